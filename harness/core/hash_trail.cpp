#include "core/hash_trail.hpp"

#include <fmt/core.h>

#include "core/interpreter.hpp"
#include "core/tape/format.hpp"

namespace playproof {

std::string hash_trail(const Library& library, const std::string& tape_text) {
  Interpreter interpreter(library, "");
  std::string trail;
  const auto note = [&](std::string_view what) {
    trail += fmt::format("{} at tick {} has the hash {}\n", what, interpreter.tick(),
                         hash_text(interpreter.session().hash()));
  };
  for_each_command(parse_tape(tape_text, "the tape"), [&](const Command& command, int /*line*/) {
    const bool fails = interpreter.execute(command).has_value();
    if (fails) {
      note("a failure");
    } else if (std::holds_alternative<command::Checkpoint>(command) ||
               std::holds_alternative<command::Shot>(command) ||
               std::holds_alternative<command::Snapshot>(command)) {
      note("the state");
    }
    return !fails;
  });
  note("the end");
  return trail;
}

}  // namespace playproof
