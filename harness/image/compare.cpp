#include "image/compare.hpp"

#include <algorithm>
#include <array>

#include <fmt/core.h>

#include "playproof/error.hpp"
#include "playproof/words.hpp"

#include "image/distance.hpp"
#include "image/drift.hpp"

namespace playproof {
namespace {

struct RowCounts {
  int differing = 0;
  int strong = 0;
  std::uint8_t largest = 0;
};

RowCounts count_row(std::span<const std::uint8_t> distances) {
  // A row is at most 16384 wide, and narrow sums let the compiler do more pixels at once.
  std::uint16_t differing = 0;
  std::uint16_t strong = 0;
  std::uint8_t largest = 0;
  for (const std::uint8_t distance : distances) {
    differing = static_cast<std::uint16_t>(differing + (distance > 0 ? 1 : 0));
    strong = static_cast<std::uint16_t>(strong + (distance > faint_distance ? 1 : 0));
    largest = std::max(largest, distance);
  }
  return {differing, strong, largest};
}

PixelBox differing_span(std::span<const std::uint8_t> distances, int y) {
  const auto differs = [](std::uint8_t distance) { return distance > 0; };
  const auto left = std::ranges::find_if(distances, differs);
  const auto right = std::find_if(distances.rbegin(), distances.rend(), differs).base();
  return {static_cast<int>(left - distances.begin()), y, static_cast<int>(right - left), 1};
}

}  // namespace

std::string_view name_of(Tolerance tolerance) {
  return tolerance == Tolerance::exact ? "exact" : "drift";
}

Tolerance tolerance_named(std::string_view name) {
  for (const Tolerance tolerance : {Tolerance::exact, Tolerance::drift}) {
    if (same_name(name, name_of(tolerance))) {
      return tolerance;
    }
  }
  throw BadInput(unknown_name("tolerance", name, std::array<std::string, 2>{"exact", "drift"}));
}

Difference compare_images(const Image& first, const Image& second, Tolerance tolerance,
                          std::span<const PixelBox> masks) {
  const int width = std::max(first.width, second.width);
  const int height = std::max(first.height, second.height);
  Difference difference{.same_size = first.width == second.width && first.height == second.height,
                        .compared_pixels = std::int64_t{width} * height};
  DriftEvidence evidence(difference.compared_pixels);
  std::vector<std::uint8_t> distances(width);
  for (int y = 0; y < height; ++y) {
    const RowCounts row =
        row_distances(first, second, y, masks, distances) ? count_row(distances) : RowCounts{};
    if (row.differing > 0) {
      difference.pixels += row.differing;
      difference.largest = std::max<int>(difference.largest, row.largest);
      difference.box = around(difference.box, differing_span(distances, y));
      evidence.add_row(y, distances, row.differing - row.strong, row.strong);
    }
  }
  difference.same = difference.pixels == 0;
  if (!difference.same && difference.same_size && tolerance == Tolerance::drift) {
    difference.beyond_drift = evidence.objection(first, second);
    difference.same = difference.beyond_drift.empty();
  }
  return difference;
}

std::string to_string(const Difference& difference) {
  if (difference.pixels == 0) {
    return "no pixel differs";
  }
  const double percent = 100 * static_cast<double>(difference.pixels) /
                         static_cast<double>(difference.compared_pixels);
  const PixelBox& box = difference.box;
  const std::string text =
      fmt::format("{} {} ({}%), by up to {}, within {}x{} at ({}, {})", difference.pixels,
                  difference.pixels == 1 ? "pixel differs" : "pixels differ",
                  percent < 0.01 ? "under 0.01" : fmt::format("{:.2f}", percent),
                  difference.largest, box.width, box.height, box.x, box.y);
  return difference.beyond_drift.empty()
             ? text
             : fmt::format("{}; more than drift, as {}", text, difference.beyond_drift);
}

}  // namespace playproof
