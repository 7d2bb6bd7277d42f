#include "layers/reach/witness.hpp"

#include <fmt/core.h>

#include "layers/reach/fall_back.hpp"
#include "platform/codec.hpp"
#include "project/jobs/replay.hpp"
#include "project/tape_file.hpp"

namespace playproof::reach {
namespace {

std::optional<Failure> confirm_here(const Project& project, const Tape& tape, std::size_t goal,
                                    ActorSet actors) {
  bool barred = false;
  const auto referee = [&](const Session& session) {
    return Referee(session.instance().search(), goal, actors);
  };
  const auto watch = [&](const Session& session) { barred = barred || referee(session).barred(); };
  Interpreter interpreter(project, {}, {.stepped = watch});
  if (std::optional<Failure> failure = play_tape(interpreter, tape).failure) {
    return failure;
  }
  if (barred || !referee(interpreter.session()).reached()) {
    return Failure{
        std::string(unfaithful_signature), "the route to reach the goal again in a fresh process",
        "it did not, so save and load miss some of the game's state", interpreter.tick()};
  }
  return std::nullopt;
}

}  // namespace

fs::path witness_path(std::string_view stage, std::string_view goal, Author author) {
  const std::string file =
      safe_file_name(goal) + (author == Author::designer ? ".designer.tape" : ".tape");
  return stage == default_stage_name ? fs::path(file) : fs::path(safe_file_name(stage)) / file;
}

Recording recording_of(const Project& project, const Tape& tape) {
  if (tape.cheats) {
    throw BadInput({.file = tape.file},
                   "a tape with set, cheat or tune proves nothing about what can be reached");
  }
  Interpreter interpreter(project, folder_of(tape));
  std::optional<Failure> failure = play_tape(interpreter, tape).failure;
  if (failure &&
      (failure->signature.starts_with("expect/") || failure->signature.starts_with("until/"))) {
    failure.reset();
  }
  return {interpreter.setup(), interpreter.route(), interpreter.started(), failure,
          interpreter.diverged_at()};
}

TapeSetup setup_of_goal(TapeSetup setup, const Goal& goal) {
  setup.seed = goal.seed ? goal.seed : setup.seed;
  return setup;
}

std::optional<Failure> confirm(const Project& project, const std::string& tape, std::size_t goal,
                               ActorSet actors) {
  const auto [failure, death] = ask_worker(
      [&] { return confirm_here(project, parse_tape(tape, "route.tape"), goal, actors); },
      project.settings().hang_seconds);
  if (death) {
    rethrow_refusal(*death);
    return failure_of(*death, 0);
  }
  return failure;
}

}  // namespace playproof::reach
