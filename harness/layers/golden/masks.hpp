#pragma once

#include <set>
#include <span>
#include <string>
#include <vector>

#include "layers/golden/record.hpp"

// A mask excuses a change to its item, and to nothing else that is drawn in the same place.
namespace playproof {

/// What a scene masks in one shot.
struct Masking {
  std::vector<std::string> labels;
  /// The items that change with those: the ones within them, and the ones around them.
  std::set<std::string> kin;
  /// A digest of the labels, and then one of all that is drawn outside them; empty with no label.
  std::string rest;
};

/// Throws BadInput for a label that names no item.
Masking masking_of(const Layout& layout, std::vector<std::string> labels);

/// With it in a record, a mask can be added later and still hide nothing but its item.
std::string unlabelled_digest(const Layout& layout);

/// The pixels to leave out. There are none if something else may have changed among them.
std::vector<PixelBox> masked_boxes(const Masking& masking, const std::optional<ShotRecord>& golden,
                                   const ShotRecord& actual);

/// From 0 to 1.
double share_covered(std::span<const PixelBox> boxes, int width, int height);

}  // namespace playproof
