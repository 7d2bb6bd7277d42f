// Shows that every rule of the five games can fail: their stored tapes are played, one field of a
// step's result is spoilt at a time, and each rule must object to some such step.
#include <map>
#include <set>

#include <fmt/core.h>

#include "playproof/draw_list.hpp"
#include "playproof/rng.hpp"
#include "playproof/sound.hpp"
#include "playproof/words.hpp"

#include "core/interpreter.hpp"
#include "core/tape/format.hpp"
#include "harness/support/program.hpp"
#include "project/project.hpp"
#include "testing/catch.hpp"

#define DECLARE_GAME(name) \
  namespace name {         \
  playproof::Game game();  \
  }
DECLARE_GAME(aquaris)
DECLARE_GAME(bonemaze)
DECLARE_GAME(candle)
DECLARE_GAME(guardians)
DECLARE_GAME(knot)

namespace playproof {
namespace {

using Spoils = std::vector<std::pair<std::string, std::string>>;

void add_spoils(Field field, const std::string& path, Spoils& spoils) {
  using Kind = FieldType::Kind;
  if (field.is_record()) {
    for (const FieldType::Member& member : field.type().members) {
      add_spoils(field.member(member), path + (path.empty() ? "" : ".") + member.name, spoils);
    }
  } else if (field.is_sequence()) {
    for (std::size_t i = 0; i < std::min<std::size_t>(field.length(), 3); ++i) {
      add_spoils(field.item(i), path + "[" + std::to_string(i) + "]", spoils);
    }
  } else if (field.type().kind == Kind::boolean) {
    spoils.emplace_back(path, field.number() == 0 ? "true" : "false");
  } else if (field.type().kind == Kind::enumeration) {
    for (const FieldType::Enumerator& enumerator : field.type().enumerators) {
      spoils.emplace_back(path, enumerator.name);
    }
  } else if (field.type().kind != Kind::color && std::fabs(field.number()) < 100) {
    spoils.emplace_back(path, field.type().size > 1 ? "9999" : "99");
    spoils.emplace_back(path, field.type().kind == Kind::unsigned_integer ? "0" : "-1");
    const auto whole = static_cast<int>(field.number());
    spoils.emplace_back(path, std::to_string(whole + 1));
    spoils.emplace_back(path, std::to_string(whole / 2));
  }
}

class Spoiler {
 public:
  void before_step(const Session& session) {
    input_ = session.input();
    applying_.clear();
    for (const BoundChecks::InputRule& rule : session.instance().checks().input_rules) {
      if (!input_.events().empty() && rule.applies(input_)) {
        applying_.push_back(&rule);
      }
    }
  }

  /// Now and then, and the first few times that anything of note happens.
  void after_step(Session& session) {
    const BoundChecks& checks = session.instance().checks();
    bool is_of_note = session.tick() % 500 == 1;
    for (const BoundChecks::Sometimes& sometimes : checks.sometimes) {
      is_of_note = (sometimes.happened() && ++sightings_[sometimes.name] <= 3) || is_of_note;
    }
    for (const BoundChecks::InputRule* rule : applying_) {
      is_of_note = ++sightings_[rule->name] <= 3 || is_of_note;
    }
    if (is_of_note) {
      spoil_each_field(session.instance());
    }
  }

  std::string never_failed() const {
    std::string names;
    for (const auto& [name, has_failed] : failed_) {
      names += has_failed ? "" : name + " ";
    }
    return failed_.empty() ? "no rule was tried" : names;
  }

 private:
  template <class Rule, class... Evidence>
  void judge(const std::vector<Rule>& rules, const Evidence&... evidence) {
    for (const Rule& rule : rules) {
      bool& has_failed = failed_[rule.name];
      has_failed = has_failed || rule.problem(evidence...).has_value();
    }
  }

  void judge_stray_sounds(const BoundChecks& checks, Cues cues) {
    for (const auto& rule : checks.sound_rules) {
      cues.play(std::string_view(rule.name).substr(0, rule.name.rfind("-is-heard")), {.hz = 440});
    }
    judge(checks.sound_rules, cues);
  }

  void spoil_each_field(Instance& game) {
    const BoundChecks& checks = game.checks();
    SavedState sound;
    game.keep(sound);
    const std::vector<std::byte> fields(game.fields().data(),
                                        game.fields().data() + game.fields().type().size);
    Cues cues;
    game.sound(cues);
    judge_stray_sounds(checks, cues);
    DrawList frame(View{});
    judge(checks.picture_rules, frame);
    game.draw({}, frame);
    DrawList shifted(View{});
    shifted.translate({200, 150});
    game.draw({}, shifted);
    judge(checks.picture_rules, shifted);
    std::ranges::for_each(checks.input_rules,
                          [&](const auto& rule) { failed_.emplace(rule.name, false); });
    Spoils spoils;
    add_spoils(game.fields(), "", spoils);
    for (const auto& [path, value] : spoils) {
      game.set(path, value);
      judge(checks.invariants);
      judge(checks.step_rules, input_);
      judge(checks.sound_rules, cues);
      judge(checks.picture_rules, frame);
      for (const BoundChecks::InputRule* rule : applying_) {
        failed_[rule->name] |=
            rule->problem(input_, {game.fields().type(), fields.data()}, game.fields()).has_value();
      }
      for (const BoundChecks::Ending& ending : checks.endings) {
        failed_[ending.name] |= !ending.has_come();
      }
      game.restore(sound);
    }
  }

  Input input_;
  std::vector<const BoundChecks::InputRule*> applying_;
  std::map<std::string, int> sightings_;
  std::map<std::string, bool> failed_;
};

/// Stored tapes seldom leave the straight path, so this presses every key on every screen.
std::string wandering(const Game& game, int presses) {
  std::string text = "\n";
  Rng rng{1};
  const std::vector<Key>& keys = game.controls.keys;
  for (int press = 0; press < presses; ++press) {
    const std::string key(name_of(keys[rng.below(static_cast<int>(keys.size()))]));
    text += fmt::format("down {0}\nwait 2\nup {0}\nwait {1}\n", key, 1 + rng.below(40));
  }
  return text;
}

std::string rules_that_never_fail(const Project& project, const Game& game) {
  std::vector<Tape> tapes{parse_tape("game " + game.name + wandering(game, 3000), "wandering")};
  if (game.name == "guardians") {
    const std::string mute = "down m\nwait 1\nup m\nwait 1\n";
    tapes.push_back(
        parse_tape("game guardians\nstart\nset progress.beads[0] 2\nwait 1\ncheat clear\n" + mute +
                       "set state ending\n" + mute,
                   "late"));
  }
  for (const fs::path& folder : {source_folder() / "games" / game.name / "witnesses",
                                 source_folder() / "golden" / game.name}) {
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator(folder)) {
      const fs::path& file = entry.path();
      if (file.extension() == ".tape" && read_file(file).find("{stage}") == std::string::npos) {
        tapes.push_back(parse_tape(read_file(file) + wandering(game, 30), file));
      }
    }
  }
  Spoiler spoiler;
  for (const Tape& tape : tapes) {
    Interpreter interpreter(
        project, "",
        {.shot = [](const auto&...) {},
         .stepping = [&](const Session& session) { spoiler.before_step(session); },
         .stepped = [&](const Session&) { spoiler.after_step(interpreter.session()); }});
    TapeOutcome outcome;
    play_commands(interpreter, tape, outcome);
    CHECK((outcome.failure ? to_string(*outcome.failure) : "").empty());
  }
  return spoiler.never_failed();
}

TEST_CASE("every rule of the bundled games fails on some spoilt step") {
  const Project project(source_folder(), {{.game = aquaris::game()},
                                          {.game = bonemaze::game()},
                                          {.game = candle::game()},
                                          {.game = guardians::game()},
                                          {.game = knot::game()}});
  for (const GameEntry& entry : project.games()) {
    const Game& game = entry.game;
    const std::string never = rules_that_never_fail(project, game);
    CAPTURE(game.name, never);
    CHECK(never.empty());
  }
}

}  // namespace
}  // namespace playproof
