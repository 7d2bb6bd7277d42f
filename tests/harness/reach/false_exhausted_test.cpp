#include <cstdlib>
#include <set>

#include "playproof/rng.hpp"
#include "playproof/words.hpp"

#include "harness/reach/night_search.hpp"
#include "layers/reach/route_tape.hpp"
#include "testing/catch.hpp"

namespace playproof::reach {
namespace {

/// Small stages of rough ground, strewn with every kind of thing. Many cannot be cleared.
class StageMaker {
 public:
  explicit StageMaker(std::uint32_t seed) : rng_{seed} {}

  std::string make() {
    rows_.assign(height, std::string(width, '.'));
    shape_ground();
    for (int count = rng_.below(5); count > 0; --count) {
      add_slab();
    }
    for (const char glyph : std::string("HFME**")) {
      place(glyph, glyph != '*');
    }
    std::string devices;
    for (char letter = 'a'; letter < 'd'; ++letter) {
      devices += add_thing(letter) ? std::string(1, letter) : "";
    }
    if (!devices.empty() && rng_.below(2) == 0) {
      add_gate(rng_.pick(devices));
      place('*', false);
    }
    if (rng_.below(3) == 0) {
      place('O', true);
    }
    std::string needs;
    for (const char letter : devices) {
      needs += std::string("\"") + letter + "\",";
    }
    return stage_text(rows_, things_, "exit_needs = [" + needs + "]");
  }

 private:
  static constexpr int width = 13;
  static constexpr int height = 8;

  void shape_ground() {
    for (int x = 0; x < width;) {
      const int rise = std::max(0, rng_.below(7) - 2);
      const bool pit = x > 2 && rng_.below(6) == 0;
      for (int run = 1 + rng_.below(4); run > 0 && x < width; --run, ++x) {
        for (int up = 0; up <= (pit ? 0 : rise); ++up) {
          rows_[height - 1 - up][x] = pit ? '_' : '#';
        }
      }
    }
  }

  void add_slab() {
    const char glyph = rng_.below(3) == 0 ? '=' : '#';
    const int y = 1 + rng_.below(height - 3);
    const int from = rng_.below(width);
    for (int x = from, to = std::min(width, from + 1 + rng_.below(4)); x < to; ++x) {
      rows_[y][x] = glyph;
    }
  }

  void place(char glyph, bool on_floor) {
    for (int attempt = 0;; ++attempt) {
      const int x = rng_.below(width);
      const int y = rng_.below(height - 1);
      const bool floored = rows_[y + 1][x] == '#' || rows_[y + 1][x] == '=';
      if (rows_[y][x] == '.' && (floored || !on_floor || attempt > 500)) {
        rows_[y][x] = glyph;
        return;
      }
    }
  }

  /// Returns whether it is a device that can be active.
  bool add_thing(char letter) {
    const std::vector<std::string> kinds{"bell", "brazier", "plate", "scale", "lock",
                                         "wind", "fire",    "wisp",  "shade"};
    std::string kind = rng_.pick(kinds);
    kind = kind == "lock" && std::exchange(has_orb_, true) ? "bell" : kind;
    place(letter, true);
    if (kind == "lock") {
      place('@', true);
    }
    const bool column = kind == "wind" || kind == "fire";
    const bool prowler = kind == "wisp" || kind == "shade";
    const std::string key = column ? "height" : (prowler ? "span" : "weight");
    const bool measured = column || prowler || kind == "scale";
    things_ += std::string(1, letter) + " = { kind = \"" + kind + "\"" +
               (measured ? ", " + key + " = " + std::to_string(1 + rng_.below(5)) : "") + " }\n";
    return !column && !prowler;
  }

  void add_gate(char needs) {
    const int x = 2 + rng_.below(width - 4);
    for (std::string& row : rows_) {
      row[x] = row[x] == '.' ? 'g' : row[x];
    }
    things_ += std::string(R"(g = { kind = "gate", needs = [")") + needs + "\"] }\n";
  }

  Rng rng_;
  Rows rows_;
  std::string things_;
  bool has_orb_ = false;
};

/// Random play, restarted from moments that look new. It uses neither the game's moves nor its
/// likeness, and so shares none of their blind spots: it even switches beasts in mid-air.
class RandomPlayer {
 public:
  RandomPlayer(NightSearch& night, const SearchRequest& request, std::uint32_t seed)
      : session_(&night.session()), hints_(&night.hints()), request_(&request), rng_{seed} {}

  /// A tape that reaches one of the request's goals, if it finds one.
  std::string play(std::int64_t ticks) {
    session_->start();
    moments_.push_back({session_->save(), {}});
    for (std::int64_t played = 0; played < ticks;) {
      const Moment& from = rng_.pick(moments_);
      session_->load(from.bookmark);
      Route route = from.route;
      for (int burst = 0; burst < 12; ++burst) {
        press_at_random(route);
        const int length = 1 + rng_.below(rng_.below(2) == 0 ? 12 : 60);
        played += length;
        if (!hold(route, length)) {
          break;
        }
      }
      if (!found_.empty()) {
        break;
      }
    }
    return found_;
  }

 private:
  struct Moment {
    Session::Bookmark bookmark;
    Route route;
  };

  void press_at_random(Route& route) {
    const auto set = [&](Key key, bool down) {
      const Event event = down ? Event::key_down(key) : Event::key_up(key);
      if (session_->send(event)) {
        route.add(event);
      }
    };
    const int way = rng_.below(5);
    set(Key::left, way < 2);
    set(Key::right, way > 2);
    set(Key::up, rng_.below(3) == 0);
    set(Key::down, rng_.below(5) == 0);
    set(Key::space, rng_.below(4) == 0);
    const bool must_switch = !request_->actors.has(hints_->in_control());
    const int next = must_switch || rng_.below(8) == 0 ? rng_.below(3) : -1;
    constexpr std::array digits{Key::digit1, Key::digit2, Key::digit3};
    for (int actor = 0; actor < 3; ++actor) {
      set(digits[actor], actor == next && request_->actors.has(actor));
    }
  }

  bool hold(Route& route, int ticks) {
    for (; ticks > 0; --ticks) {
      session_->step_unchecked();
      ++route.ticks;
      if (!request_->actors.has(hints_->in_control())) {
        return false;
      }
      for (const std::size_t goal : request_->goals) {
        if (hints_->goals[goal].reached()) {
          found_ = route_tape(session_->setup(), route, hints_->goals[goal].goal.name);
          return false;
        }
      }
      if (hints_->lost()) {
        return false;
      }
    }
    keep_if_new(route);
    return true;
  }

  void keep_if_new(const Route& route) {
    Likeness look(0);
    for (const BoundSearch::BoundGoal& goal : hints_->goals) {
      look.exact(goal.at && !goal.goal.bonus && goal.reached());
    }
    for (int actor = 0; actor < 3; ++actor) {
      look.near(hints_->position(actor), request_->actors.everyone() ? 2 : 0.5);
    }
    if (seen_.insert(look.cell()).second) {
      moments_.push_back({session_->save(), route});
    }
  }

  Session* session_;
  const BoundSearch* hints_;
  const SearchRequest* request_;
  Rng rng_;
  std::vector<Moment> moments_;
  std::set<std::uint64_t> seen_;
  std::string found_;
};

std::int64_t setting(const char* variable, std::int64_t usual) {
  const char* text = std::getenv(variable);
  return text != nullptr ? to_integer(text).value_or(usual) : usual;
}

/// Returns how many verdicts of `exhausted` were challenged.
std::size_t challenge(const std::string& text, const std::vector<std::string>& only,
                      std::uint32_t seed) {
  constexpr std::int64_t challenger_ticks = 1'500'000;
  NightSearch night(text);
  SearchRequest request = night.request(only);
  request.limits.ticks = 30'000'000;
  const SearchOutcome outcome = search(night.session(), request);
  request.goals.clear();
  for (const Finding& finding : outcome.findings) {
    if (finding.verdict == Verdict::exhausted) {
      request.goals.push_back(finding.goal);
    }
  }
  if (request.goals.empty()) {
    return 0;
  }
  INFO("seed " << seed << ", only " << join(only, ","));
  {
    const std::string tape = RandomPlayer(night, request, seed).play(challenger_ticks);
    INFO(tape);
    CHECK(tape.empty());
  }
  request.first_fineness = outcome.resolutions_closed;
  request.limits.ticks = challenger_ticks;
  for (const Finding& finding : search(night.session(), request).findings) {
    INFO(route_tape(night.session().setup(), finding.route,
                    night.hints().goals[finding.goal].goal.name));
    CHECK(finding.verdict != Verdict::reached);
  }
  return request.goals.size();
}

}  // namespace

// PLAYPROOF_FIRST_STAGE and PLAYPROOF_STAGE_COUNT choose other stages, for a longer run.
TEST_CASE("nothing is exhausted that a finer search or random play reaches") {
  const std::int64_t first = setting("PLAYPROOF_FIRST_STAGE", 1);
  const std::int64_t count = setting("PLAYPROOF_STAGE_COUNT", 10);
  std::size_t challenged = 0;
  for (auto seed = static_cast<std::uint32_t>(first); seed < first + count; ++seed) {
    const std::string text = StageMaker(seed).make();
    for (const std::vector<std::string>& only :
         std::vector<std::vector<std::string>>{{}, {"haetae"}, {"fox"}, {"magpie"}}) {
      challenged += challenge(text, only, seed);
    }
  }
  CHECK(std::cmp_greater(challenged, count));
}

TEST_CASE("the random player can reach a goal, and so can contradict a search") {
  NightSearch night(stage_text({"......E", "....###", "HFM.###", "#######"}));
  CHECK_FALSE(RandomPlayer(night, night.request_for("clear", {"fox"}), 1).play(500'000).empty());
}

}  // namespace playproof::reach
