#include "cli/commands.hpp"

namespace playproof {

void add_golden_command(Subcommand& /*program*/) {}

}  // namespace playproof
