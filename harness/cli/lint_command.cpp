#include "cli/commands.hpp"

namespace playproof {

void add_lint_command(Subcommand& /*program*/) {}

}  // namespace playproof
