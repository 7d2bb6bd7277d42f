// Parses playproof.toml.
#include "target.hpp"

namespace playproof {

FuzzTarget make_fuzz_target(const Project& /*project*/, const FuzzFlags& /*flags*/) {
  return [](std::string_view bytes) { parse_settings(bytes, settings_file_name); };
}

}  // namespace playproof
