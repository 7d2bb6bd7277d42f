#include "layers/golden/masks.hpp"

#include "playproof/detail/digest.hpp"
#include "playproof/words.hpp"

#include "core/tape/format.hpp"
#include "layers/golden/changes.hpp"

namespace playproof {
namespace {

/// Smoothing spreads an item's edge a little past its box.
constexpr int mask_margin = 2;
constexpr std::size_t digest_digits = 16;

bool is_masked(const std::string& item, std::span<const std::string> labels) {
  return std::ranges::count(labels, item) + std::ranges::count(labels, label_of(item)) > 0;
}

/// Whether anything but the masked items is drawn otherwise, at a place that may lie under a mask.
bool hides_other_change(const Masking& masking, const ShotRecord& golden, const ShotRecord& actual,
                        std::span<const PixelBox> boxes) {
  const bool knows_rest = golden.unmasked.starts_with(masking.rest.substr(0, digest_digits));
  if (knows_rest ? golden.unmasked == masking.rest : golden.drawing == actual.drawing) {
    return false;
  }
  // What has no label may be anywhere.
  if (golden.unlabelled != actual.unlabelled) {
    return true;
  }
  const auto is_under_mask = [&](PixelBox box) {
    return std::ranges::any_of(boxes, [&](PixelBox mask) { return !overlap(mask, box).empty(); });
  };
  bool mask_changed = false;
  bool other_changed = false;
  for (const Changes::ItemChange& item : changes_between(golden, actual).items) {
    const bool is_kin =
        is_masked(item.label, masking.labels) || masking.kin.contains(label_of(item.label));
    if (!is_kin && (is_under_mask(item.before) || is_under_mask(item.after))) {
      return true;
    }
    (is_kin ? mask_changed : other_changed) = true;
  }
  return !other_changed && (knows_rest || !mask_changed);
}

}  // namespace

Masking masking_of(const Layout& layout, std::vector<std::string> labels) {
  Masking masking{.labels = std::move(labels)};
  for (const std::string& label : masking.labels) {
    const auto bears_it = [&](const Layout::Item& item) {
      return is_masked(item.name, {&label, 1});
    };
    if (std::ranges::none_of(layout.items, bears_it)) {
      throw BadInput("mask: " + unknown_name("label", label, names_of(layout.items)));
    }
  }
  std::vector<bool> within;
  for (const auto& [name, parent] : layout.labels) {
    within.push_back(is_masked(name, masking.labels) ||
                     (parent != Drawing::none && within[parent]));
    for (int kin = static_cast<int>(within.size()) - 1; within.back() && kin != Drawing::none;
         kin = layout.labels[kin].parent) {
      masking.kin.insert(label_of(layout.labels[kin].name));
    }
  }
  std::vector<std::uint64_t> digests;
  for (const auto& [label, digest] : layout.operations) {
    if (label == Drawing::none || !within[label]) {
      digests.push_back(digest);
    }
  }
  if (!masking.labels.empty()) {
    masking.rest =
        hash_text(digest_values(join(masking.labels, "\n"))) + hash_text(digest_values(digests));
  }
  return masking;
}

std::string unlabelled_digest(const Layout& layout) {
  std::vector<std::uint64_t> digests;
  for (const auto& [label, digest] : layout.operations) {
    if (label == Drawing::none) {
      digests.push_back(digest);
    }
  }
  return hash_text(digest_values(digests));
}

std::vector<PixelBox> masked_boxes(const Masking& masking, const std::optional<ShotRecord>& golden,
                                   const ShotRecord& actual) {
  std::vector<PixelBox> boxes;
  for (const ShotRecord* record : {&actual, golden ? &*golden : &actual}) {
    for (const ShotRecord::Item& item : record->items) {
      if (is_masked(item.name, masking.labels)) {
        boxes.push_back(item.box.grown(mask_margin));
      }
    }
  }
  if (!boxes.empty() && (!golden || hides_other_change(masking, *golden, actual, boxes))) {
    boxes.clear();
  }
  return boxes;
}

double share_covered(std::span<const PixelBox> boxes, int width, int height) {
  std::vector<bool> covered(static_cast<std::size_t>(width) * height);
  for (const PixelBox whole : boxes) {
    const PixelBox box = overlap(whole, {0, 0, width, height});
    for (int y = box.y; y < box.y + box.height; ++y) {
      std::fill_n(covered.begin() + std::ptrdiff_t{y} * width + box.x, box.width, true);
    }
  }
  return static_cast<double>(std::count(covered.begin(), covered.end(), true)) /
         static_cast<double>(covered.size());
}

}  // namespace playproof
