#pragma once

#include <string>
#include <vector>

#include "image/pixel_box.hpp"
#include "render/offscreen.hpp"

namespace playproof {

inline constexpr int record_format_version = 1;

/// What is kept beside a golden, so that a later difference can be explained.
struct ShotRecord {
  struct Item {
    std::string name;
    PixelBox box;
    std::string digest;

    friend bool operator==(const Item&, const Item&) = default;
  };

  RendererFingerprint renderer;
  /// A snapshot, as one line of JSON.
  std::string state;
  /// The digest of the draw list.
  std::string drawing;
  std::vector<Item> items;
  /// For a shot with masks, `Masking::rest`.
  std::string unmasked;
  /// The digest of what is drawn with no label; a record may lack it.
  std::string unlabelled;

  friend bool operator==(const ShotRecord&, const ShotRecord&) = default;
};

ShotRecord record_of(const Layout& layout, const std::string& snapshot);

std::string format_record(const ShotRecord& record);
/// Throws BadInput that starts with `name`.
ShotRecord parse_record(std::string_view text, const std::string& name);

/// The whole pixels that a box touches.
PixelBox pixels_of(Rect box);

/// For people, and 16 hex digits for `golden.reference` in the settings.
std::string to_string(const RendererFingerprint& renderer);
std::string id_of(const RendererFingerprint& renderer);

/// Also true for the ID that it had on a processor with AVX-512, when that was part of it.
bool has_id(RendererFingerprint renderer, std::string_view id);

}  // namespace playproof
