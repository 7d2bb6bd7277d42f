#include "cli/commands.hpp"
#include "cli/window_traits.hpp"
#include "mutate/errand.hpp"
#include "system/subprocess.hpp"

namespace playproof {

void add_mutant_command(Subcommand& program) {
  Subcommand command =
      program.add_subcommand(mutate::errand_command, "Answer the mutate that built this program");
  command.hide();
  command.action([](Invocation& invocation) {
    Project project = invocation.project_or_here();
    write_side_file(
        mutate::run_errand(project, invocation.layers, window_traits, read_file("/dev/stdin")));
    return ExitStatus::held;
  });
}

}  // namespace playproof
