// Prints the state at the end of a tape.
#include <cstdio>

#include "lift_list.hpp"
#include "runner/interpreter.hpp"
#include "runner/project.hpp"
#include "tape/tape.hpp"

// NOLINTNEXTLINE(bugprone-exception-escape)
int main(int /*argc*/, char** argv) {
  const playproof::Project project(".", lift_list());
  playproof::Interpreter interpreter(project, {});
  playproof::play_tape(interpreter, playproof::read_tape(argv[1]));
  std::puts(interpreter.session().snapshot().c_str());
}
