#include "cli/commands.hpp"

namespace playproof {

void add_witness_command(Subcommand& /*program*/) {}

}  // namespace playproof
