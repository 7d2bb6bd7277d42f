#pragma once

#include <optional>

#include "platform/files.hpp"

namespace playproof {

/// How many processors this process may use: those it may run on, within its container's quota.
int processor_count();

/// The tightest quota of this process's control groups, in whole processors and rounded up. `root`
/// holds proc/ and sys/.
std::optional<int> processor_quota(const fs::path& root);

}  // namespace playproof
