#pragma once

#include <span>
#include <string>
#include <string_view>

#include "core/tape/route.hpp"
#include "core/tape/tape.hpp"

// Writes tapes. Every function gives whole lines, each with its line feed.
namespace playproof {

/// The state's hash after a number of steps.
struct Checkpoint {
  std::int64_t tick = 0;
  std::uint64_t hash = 0;
};

/// The format version, then the set-up.
std::string format_setup(const TapeSetup& setup);
std::string format_event(const Event& event);
std::string format_route(const Route& route, std::span<const Checkpoint> checkpoints = {});
/// Any text, as comment lines.
std::string format_comment(std::string_view text);

/// One word of a tape, in quotes if it needs them.
std::string tape_word(std::string_view word);
/// 16 hex digits.
std::string hash_text(std::uint64_t hash);

}  // namespace playproof
