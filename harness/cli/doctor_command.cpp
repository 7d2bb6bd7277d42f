#include "cli/commands.hpp"

namespace playproof {

void add_doctor_command(Subcommand& /*program*/) {}

}  // namespace playproof
