#include "image/drift.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/core.h>

#include "image/compare.hpp"

namespace playproof {
namespace {

constexpr std::int64_t faint_percent = 1;
/// Up to 1280x720. A larger picture has longer edges, so the allowance grows with its side.
constexpr double strong_allowance = 64;
constexpr double allowance_pixels = 1280 * 720;
/// More than this many strong pixels within this distance of one of them are a shape.
constexpr int largest_cluster = 4;
constexpr int cluster_reach = 3;

/// The largest range of one channel among a pixel and its eight neighbours.
int contrast_at(const Image& image, int x, int y) {
  const PixelBox near = overlap({x - 1, y - 1, 3, 3}, image.box());
  int contrast = 0;
  for (int channel = 0; channel < Image::channels; ++channel) {
    std::uint8_t lowest = 255;
    std::uint8_t highest = 0;
    for (int i = 0; i < near.width * near.height; ++i) {
      const std::uint8_t value =
          image.pixel(near.x + i % near.width, near.y + i / near.width)[channel];
      lowest = std::min(lowest, value);
      highest = std::max(highest, value);
    }
    contrast = std::max(contrast, highest - lowest);
  }
  return contrast;
}

}  // namespace

DriftEvidence::DriftEvidence(std::int64_t image_pixels)
    : image_pixels_(image_pixels),
      most_strong_(std::llround(
          strong_allowance *
          std::sqrt(std::max(1.0, static_cast<double>(image_pixels) / allowance_pixels)))) {}

void DriftEvidence::add_row(int y, std::span<const std::uint8_t> distances, int faint, int strong) {
  faint_ += faint;
  strong_ += strong;
  if (strong == 0 || strong_ > most_strong_) {
    return;
  }
  for (std::size_t x = 0; x < distances.size(); ++x) {
    if (distances[x] > faint_distance) {
      spots_.push_back({static_cast<int>(x), y, distances[x]});
    }
  }
}

std::string DriftEvidence::objection(const Image& first, const Image& second) const {
  if (strong_ > most_strong_) {
    return fmt::format("over {} pixels are off by more than {}", most_strong_, faint_distance);
  }
  if (faint_ * 100 >= image_pixels_ * faint_percent) {
    return fmt::format("{}% or more of the pixels are off by 1 or 2", faint_percent);
  }
  for (const Spot& spot : spots_) {
    const auto is_near = [&](const Spot& other) {
      return std::max(std::abs(other.x - spot.x), std::abs(other.y - spot.y)) <= cluster_reach;
    };
    if (std::ranges::count_if(spots_, is_near) > largest_cluster) {
      return fmt::format("the changes around ({}, {}) form a shape", spot.x, spot.y);
    }
    // An edge pixel is a blend, so its neighbours may show only half of the step behind it.
    const int edge =
        std::min(contrast_at(first, spot.x, spot.y), contrast_at(second, spot.x, spot.y));
    if (edge <= faint_distance || 2 * edge < spot.distance) {
      return fmt::format("the change at ({}, {}) is not on an edge", spot.x, spot.y);
    }
  }
  return "";
}

}  // namespace playproof
