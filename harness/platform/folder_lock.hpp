#pragma once

#include "platform/descriptor.hpp"
#include "platform/files.hpp"

namespace playproof {

/// Makes the folder, waits for any other run that has locked it, and holds it for as long as the
/// result lives. Throws BadInput, which says that it cannot hold `what`.
Descriptor lock_folder(const fs::path& folder, std::string_view what);

}  // namespace playproof
