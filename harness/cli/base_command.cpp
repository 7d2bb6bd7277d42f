#include <memory>

#include "cli/commands.hpp"
#include "cli/window_traits.hpp"
#include "layers/compare/base.hpp"

namespace playproof {

void add_base_command(Subcommand& program) {
  const auto words = std::make_shared<std::pair<std::string, std::string>>();
  Subcommand command =
      program.add_subcommand(compare::base_command, "Answer the compare of another build");
  command.hide();
  command.required("question", words->first, "What it asks");
  command.text("word", words->second, "About what");
  command.action([words](Invocation& invocation) {
    invocation.project_folder = fs::exists(settings_file_name) ? "." : "";
    compare::serve_as_base(invocation.project_or_here(), words->first, words->second,
                           window_traits);
    return ExitStatus::held;
  });
}

}  // namespace playproof
