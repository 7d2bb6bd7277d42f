#pragma once

#include <string>
#include <vector>

#include "layers/golden/record.hpp"

namespace playproof {

/// Why two shots differ, as far as their records tell.
struct Changes {
  struct FieldChange {
    std::string path;
    std::string before;
    std::string after;
  };
  struct ItemChange {
    std::string label;
    /// "appeared", "vanished", "moved", "resized" or "changed".
    std::string change;
    std::string detail;
    PixelBox before;
    PixelBox after;
  };

  std::vector<FieldChange> fields;
  std::vector<ItemChange> items;
  /// "simulation", "drawing", "renderer" or "picture": the earliest step that changed.
  std::string cause;
  /// One line, the same for shots that changed in the same way.
  std::string reason;
};

/// "bead" for the item "bead#2".
std::string label_of(const std::string& item);

Changes changes_between(const ShotRecord& before, const ShotRecord& after);

}  // namespace playproof
