#include "cli/commands.hpp"
#include "layers/monkey/elsewhere.hpp"
#include "system/descriptor.hpp"

namespace playproof {

void add_elsewhere_command(Subcommand& program) {
  Subcommand command = program.add_subcommand(elsewhere_command, "Play tapes for a campaign");
  command.hide();
  command.action([](Invocation& invocation) {
    // A game may print, so the answer goes to the descriptor after stderr.
    const Descriptor side(3);
    const bool told = side.write_all(
        answer_from_elsewhere(invocation.project_or_here(), read_file("/dev/stdin")));
    return told ? ExitStatus::held : ExitStatus::bad_input;
  });
}

}  // namespace playproof
