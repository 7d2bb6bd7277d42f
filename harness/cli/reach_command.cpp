#include "cli/commands.hpp"

namespace playproof {

void add_reach_command(Subcommand& /*program*/) {}

}  // namespace playproof
