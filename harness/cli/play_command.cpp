#include "cli/commands.hpp"

namespace playproof {

void add_play_command(Subcommand& /*program*/) {}

}  // namespace playproof
