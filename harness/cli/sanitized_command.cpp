#include "cli/commands.hpp"
#include "layers/oracles/memory/memory.hpp"
#include "platform/subprocess.hpp"

namespace playproof {

void add_sanitized_command(Subcommand& program) {
  Subcommand command =
      program.add_subcommand(oracles::sanitized_command, "Play tapes for the check memory");
  command.hide();
  command.action([](Invocation& invocation) {
    write_side_file(
        oracles::answer_sanitized(invocation.project_or_here(), read_file("/dev/stdin")));
    return ExitStatus::held;
  });
}

}  // namespace playproof
