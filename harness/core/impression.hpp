// What a player hears and sees of one tick, in parts that have names and can be compared.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "playproof/draw_list.hpp"
#include "playproof/sound.hpp"

namespace playproof {

/// All the cues of one name, or all that is drawn directly within labels of one name.
struct Impression {
  /// One cue, shape, text or mesh.
  struct Part {
    std::uint64_t digest = 0;
    std::string words;
  };

  std::string name;
  std::uint64_t digest = 0;
  /// Only if they were asked to be described.
  std::vector<Part> parts;
};
PLAYPROOF_FIELDS(Impression::Part, digest, words)
PLAYPROOF_FIELDS(Impression, name, digest, parts)

/// The order in which labelled things are drawn. It also changes when one comes or goes.
inline constexpr const char* drawing_order_name = "(order)";

// Each is in order of name.
std::vector<Impression> impressions_of(const Cues& cues, bool described);
/// Draw into a list that is made for loading, and what the game loads is among them too.
std::vector<Impression> impressions_of(const DrawList& list, bool described);

/// As a tape spells it: 16 hex digits, or "none" if there is nothing of that name.
std::string digest_named(const std::vector<Impression>& impressions, std::string_view name);

}  // namespace playproof
