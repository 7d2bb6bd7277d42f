#include "cli/commands.hpp"

namespace playproof {

void add_diff_command(Subcommand& /*program*/) {}

}  // namespace playproof
