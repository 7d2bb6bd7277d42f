#include "cli/commands.hpp"

namespace playproof {

void add_monkey_command(Subcommand& /*program*/) {}

}  // namespace playproof
