#include "cli/commands.hpp"
#include "layers/monkey/elsewhere.hpp"
#include "platform/subprocess.hpp"

namespace playproof {

void add_elsewhere_command(Subcommand& program) {
  Subcommand command = program.add_subcommand(elsewhere_command, "Play tapes for a campaign");
  command.hide();
  command.action([](Invocation& invocation) {
    // A game may print, so the answer does not go to stdout.
    write_side_file(answer_from_elsewhere(invocation.project_or_here(), read_file("/dev/stdin")));
    return ExitStatus::held;
  });
}

}  // namespace playproof
