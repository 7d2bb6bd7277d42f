#include "cli/commands.hpp"
#include "cli/window_traits.hpp"
#include "mutate/request.hpp"
#include "platform/subprocess.hpp"

namespace playproof {

void add_mutant_command(Subcommand& program) {
  Subcommand command =
      program.add_subcommand(mutate::request_command, "Answer the mutate that built this program");
  command.hide();
  command.action([](Invocation& invocation) {
    Project project = invocation.project_or_here();
    write_side_file(
        mutate::serve_request(project, invocation.layers, window_traits, read_file("/dev/stdin")));
    return ExitStatus::held;
  });
}

}  // namespace playproof
