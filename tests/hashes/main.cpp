// Prints a digest of every tick's hash, for each stored tape and for seeded random play on each
// stage. Two builds that print the same lines simulate alike. Run it from the project's folder.
#include <fmt/core.h>

#include "playproof/detail/digest.hpp"
#include "playproof/rng.hpp"

#include "bundled_games.hpp"
#include "core/interpreter.hpp"
#include "core/stages.hpp"
#include "project/project.hpp"
#include "project/tape_file.hpp"

namespace playproof {
namespace {

constexpr int random_ticks = 6000;

void fold(std::uint64_t& digest, const Session& session) {
  digest = digest_values(std::array{session.hash()}, digest);
}

void print_tape(const Project& project, const Game& game, const fs::path& file) {
  std::uint64_t digest = 0;
  Interpreter interpreter(project, file.parent_path(),
                          {.stepped = [&](const Session& session) { fold(digest, session); }});
  const Tape tape = read_tape(file);
  if (tape.setup.game.empty()) {
    interpreter.execute(command::Setup(command::Game{game.name}));
  }
  play_tape(interpreter, tape);
  fmt::print("{} {} {:016x}\n", shown(file), interpreter.tick(), digest);
}

Event random_event(const Session& session, Rng& rng) {
  const Controls& controls = session.game().controls;
  if (controls.pointer && rng.chance(0.4)) {
    const Vec2 at{rng.between(0, 1280), rng.between(0, 720)};
    if (session.input().pointers().empty()) {
      return Event::pointer_down(at);
    }
    return rng.chance(0.7) ? Event::pointer_move(at) : Event::pointer_up();
  }
  const Key key = rng.pick(controls.keys);
  return session.input().held(key) ? Event::key_up(key) : Event::key_down(key);
}

void print_random_play(const Project& project, const Game& game, const std::string& stage) {
  Session session(project, setup_for(project, game, stage));
  session.start();
  Rng rng{1};
  std::uint64_t digest = 0;
  for (int tick = 0; tick < random_ticks; ++tick) {
    if (rng.chance(0.05)) {
      session.send(random_event(session, rng));
    }
    session.step_unchecked();
    fold(digest, session);
  }
  fmt::print("{} {} {:016x}\n", game.name, stage, digest);
}

void print_hashes() {
  const Project project(fs::current_path(), bundled_games());
  for (const GameEntry& entry : project.games()) {
    const Game& game = entry.game;
    for (const fs::path& folder : {project.witnesses_folder(game), project.golden_folder(game),
                                   project.corpus_folder(game)}) {
      for (const fs::path& file : files_below(folder, ".tape")) {
        print_tape(project, game, file);
      }
    }
    for (const std::string& stage : stage_names(project, game)) {
      print_random_play(project, game, stage);
    }
  }
}

}  // namespace
}  // namespace playproof

int main() {
  try {
    playproof::print_hashes();
  } catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 2;
  }
  return 0;
}
