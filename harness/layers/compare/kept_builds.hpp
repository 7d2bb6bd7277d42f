// Each base is built in a folder of its own, and stays there: a path that is compiled into it leads
// to its own commit's files for as long as it is kept.
#pragma once

#include <memory>

#include "platform/descriptor.hpp"
#include "platform/files.hpp"

namespace playproof::compare {

/// A build is whole once its folder has this file.
inline constexpr const char* whole_mark = "whole";

/// Marks a build as just used, and keeps other runs from clearing it away while the result lives.
std::shared_ptr<const Descriptor> lease_of(const fs::path& build);
/// Clears away those that were used longest ago, so that one more makes no more than `most`.
void make_room_among(const fs::path& builds, std::size_t most);

}  // namespace playproof::compare
