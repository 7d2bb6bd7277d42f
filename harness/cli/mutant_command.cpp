#include <fcntl.h>

#include "cli/commands.hpp"
#include "cli/window_traits.hpp"
#include "mutate/errand.hpp"
#include "system/descriptor.hpp"
#include "system/subprocess.hpp"

namespace playproof {

void add_mutant_command(Subcommand& program) {
  Subcommand command =
      program.add_subcommand(mutate::errand_command, "Answer the mutate that built this program");
  command.hide();
  command.action([](Invocation& invocation) {
    Project project = invocation.project_or_here();
    const std::string answer =
        mutate::run_errand(project, invocation.layers, window_traits, read_file("/dev/stdin"));
    Descriptor(open(side_file, O_WRONLY | O_CLOEXEC)).write_all(answer);
    return ExitStatus::held;
  });
}

}  // namespace playproof
