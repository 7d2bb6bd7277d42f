#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "image/image.hpp"

namespace playproof {

/// Tells what another Mesa or processor does to a picture from a real change. A renderer rounds a
/// few colours the other way, and moves a few samples across the edges of shapes. It does not
/// shade whole areas, move outlines or draw where there was nothing.
class DriftEvidence {
 public:
  explicit DriftEvidence(std::int64_t image_pixels);

  void add_row(int y, std::span<const std::uint8_t> distances, int faint, int strong);
  /// Why the difference is not drift; empty if it is.
  std::string objection(const Image& first, const Image& second) const;

 private:
  struct Spot {
    int x;
    int y;
    int distance;
  };

  std::int64_t image_pixels_;
  std::int64_t most_strong_;
  std::int64_t faint_ = 0;
  std::int64_t strong_ = 0;
  /// The pixels that differ by more than a faint amount, while there are few enough to matter.
  std::vector<Spot> spots_;
};

}  // namespace playproof
