#pragma once

#include <optional>
#include <string_view>

#include "core/sizes.hpp"
#include "core/tape/command.hpp"

namespace playproof {

/// A line of a stage that a tape carries may be as long as a whole stage.
inline constexpr std::size_t max_line_bytes = 2 * megabyte;

/// The command on one line of a tape; nothing for a blank line or a comment. Throws BadInput, to
/// which the caller adds the file and line.
std::optional<Command> parse_line(std::string_view line);

/// "1280" and "720" as a window, within the limits. Throws BadInput.
Window parse_window(std::string_view width, std::string_view height);

/// 16 hex digits. Throws BadInput.
std::uint64_t parse_hash(std::string_view text);

}  // namespace playproof
