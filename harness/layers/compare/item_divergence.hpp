#pragma once

#include <string>

#include "playproof/describe.hpp"

namespace playproof::compare {

/// One field, cue or labelled thing in which two builds differ at one tick.
struct ItemDivergence {
  /// What makes two of these the same one: a name, or a path without its indices.
  std::string key;

  // The rest only when it is described.
  std::string path;
  std::string before;
  std::string after;
  /// The lines of a tape that expect each side; empty where no line can.
  std::string expects_before;
  std::string expects_after;
};
PLAYPROOF_FIELDS(ItemDivergence, key, path, before, after, expects_before, expects_after)

/// The key for when one build throws, crashes or hangs, and the other does not.
inline constexpr const char* ending_key = "(ending)";

}  // namespace playproof::compare
