#include "core/session.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "playproof/detail/escape.hpp"
#include "playproof/words.hpp"

#include "core/snapshot.hpp"
#include "core/stages.hpp"

namespace playproof {
namespace {

const Game& game_of(const Library& library, const TapeSetup& setup) {
  if (!setup.game.empty()) {
    return library.game(setup.game);
  }
  if (library.games().size() != 1) {
    throw BadInput("no game is chosen; begin the tape with: game NAME");
  }
  return library.games().front().game;
}

Failure broken_invariant(const std::string& name, std::string problem, std::int64_t tick) {
  return {"invariant/" + as_signature(name), fmt::format("the invariant {} to hold", name),
          std::move(problem), tick};
}

TapeSetup completed(const Library& library, const Game& game, TapeSetup setup,
                    const std::string& folder) {
  setup.game = game.name;
  setup.seed = setup.seed.value_or(game.default_seed);
  if (!setup.stage_text) {
    TapeSetup stage = setup_for(library, game, setup.stage, folder);
    setup.stage = std::move(stage.stage);
    setup.stage_text = std::move(stage.stage_text);
    setup.stage_file = std::move(stage.stage_file);
  }
  return setup;
}

}  // namespace

std::string as_signature(std::string_view text) {
  std::string line = printable(text);
  std::ranges::replace(line, '\n', ' ');
  return line;
}

bool signature_covers(std::string_view stored, std::string_view signature) {
  const bool has_functions = stored.starts_with("exception/") || stored.starts_with("exit/") ||
                             stored == "hang" || stored.starts_with("hang/") ||
                             (stored.starts_with("crash/") && std::ranges::count(stored, '/') > 1);
  return stored == signature ||
         (has_functions && signature.starts_with(stored) && signature[stored.size()] == '/');
}

std::string to_string(const Failure& failure) {
  return fmt::format("expected {}, but {} (tick {})", failure.expected, failure.happened,
                     failure.tick);
}

Failure failure_of(const std::exception& error, std::int64_t tick) {
  if (const auto* known = dynamic_cast<const GameFailure*>(&error)) {
    Failure failure = known->failure();
    failure.tick = tick;
    return failure;
  }
  return {"exception/" + abbreviated(as_signature(without_figures(error.what())), 60),
          "the game to keep running", fmt::format("it threw: {}", error.what()), tick};
}

Failure nondeterminism(std::int64_t tick, std::string_view cause) {
  return {
      std::string(nondeterminism_signature), "the same frames when the same input is played again",
      fmt::format("the program is not deterministic: it first differs at tick {}; {}", tick, cause),
      tick};
}

std::string without_figures(std::string_view text) {
  std::string plain;
  bool in_figure = false;
  for (const char c : text) {
    const bool digit = c >= '0' && c <= '9';
    if (!digit || !in_figure) {
      plain += digit ? 'N' : c;
    }
    in_figure = digit;
  }
  return plain;
}

Session::Session(const Library& library, const TapeSetup& setup, const std::string& folder)
    : library_(&library),
      game_(&game_of(library, setup)),
      setup_(completed(library, *game_, setup, folder)) {
  const StageChoice stage = choose_stage(library, *game_, setup_);
  stage_name_ = stage.chosen.name;
  instance_ = game_->open(stage, setup_.tunes);
  instance_->use_assets(library.assets(*game_));
  // Where going back means playing again from the start, no step is taken twice.
  weighs_input_ = !instance_->checks().input_rules.empty() && instance_->saved_size() > 0;
  launch();
}

void Session::rewind_input() {
  const Window window = input_.window();
  input_ = {};
  input_.apply(Event::resize(window));
  input_.end_tick();
  quiet_input_.reset();
  tick_ = 0;
  library_->beat();
}

void Session::launch() {
  rewind_input();
  instance_->init(*setup_.seed);
}

void Session::start() {
  rewind_input();
  instance_->start(*setup_.seed);
}

void Session::step_unchecked() {
  library_->beat();
  ++tick_;
  instance_->step(input_);
  input_.end_tick();
}

void Session::weigh_input() {
  weighing_.clear();
  if (!quiet_input_ || input_.events().empty() || quiet_input_->window() != input_.window()) {
    return;
  }
  for (const BoundChecks::InputRule& rule : instance_->checks().input_rules) {
    if (rule.applies(input_)) {
      weighing_.push_back(&rule);
    }
  }
  if (!weighing_.empty()) {
    instance_->keep(before_weighing_);
    instance_->step(*quiet_input_);
    const Field fields = instance_->fields();
    quiet_fields_.assign(fields.data(), fields.data() + fields.type().size);
    instance_->restore(before_weighing_);
  }
}

std::optional<Failure> Session::check_rules(const BoundChecks& checks) {
  for (const auto& [name, problem_in] : checks.step_rules) {
    if (Problem problem = problem_in(input_)) {
      return broken_invariant(name, std::move(*problem), tick_);
    }
  }
  for (const BoundChecks::InputRule* rule : weighing_) {
    const Field fields = instance_->fields();
    if (Problem problem = rule->problem(input_, {fields.type(), quiet_fields_.data()}, fields)) {
      return broken_invariant(rule->name, std::move(*problem), tick_);
    }
  }
  if (!checks.sound_rules.empty()) {
    cues_.master_gain = 1;
    cues_.started.clear();
    cues_.loops.clear();
    instance_->sound(cues_);
  }
  for (const auto& [name, problem_in] : checks.sound_rules) {
    if (Problem problem = problem_in(cues_)) {
      return broken_invariant(name, std::move(*problem), tick_);
    }
  }
  return std::nullopt;
}

std::optional<Failure> Session::check() {
  if (const std::optional<std::string> path = first_non_finite(instance_->fields())) {
    const Field field = *FieldPath(instance_->fields().type(), *path).find(instance_->fields());
    return Failure{"not-finite/" + without_figures(*path), "every number to be finite",
                   fmt::format("{} is {}", *path, field.text()), tick_};
  }
  const BoundChecks& checks = instance_->checks();
  for (const BoundChecks::Invariant& invariant : checks.invariants) {
    if (Problem problem = invariant.problem()) {
      return broken_invariant(invariant.name, std::move(*problem), tick_);
    }
  }
  return check_rules(checks);
}

std::optional<Failure> Session::step() {
  try {
    library_->beat();
    ++tick_;
    weigh_input();
    instance_->remember();
    instance_->step(input_);
    std::optional<Failure> failure = check();
    input_.end_tick();
    return failure;
  } catch (const MachineLacks&) {
    throw;
  } catch (const std::exception& error) {
    input_.end_tick();
    Failure failure = failure_of(error, tick_);
    failure.signature += game_->is_program ? "" : library_->thrower();
    return failure;
  }
}

std::optional<Failure> Session::play(const Route& route) {
  std::optional<Failure> failure;
  follow(
      route, [&](const Event& event) { send(event); },
      [&] {
        failure = step();
        return !failure;
      });
  return failure;
}

Session::Bookmark Session::save() const {
  Bookmark bookmark;
  save(bookmark);
  return bookmark;
}

void Session::save(Bookmark& bookmark) const {
  instance_->keep(bookmark.state);
  bookmark.input = input_;
  bookmark.tick = tick_;
}

void Session::load(const Bookmark& bookmark) {
  instance_->restore(bookmark.state);
  input_ = bookmark.input;
  quiet_input_.reset();
  tick_ = bookmark.tick;
}

std::string unsaved_things_clause(const Session& session) {
  const std::string things = session.instance().unsaved_things();
  return things.empty() ? "" : "; it " + things + ", which no saved state holds";
}

std::uint64_t Session::hash() const {
  return snapshot_hash(*instance_, tick_);
}

std::string Session::snapshot() const {
  return snapshot_json(*instance_, tick_);
}

}  // namespace playproof
