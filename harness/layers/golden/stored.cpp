#include "layers/golden/stored.hpp"

#include <fmt/core.h>

#include "playproof/words.hpp"

namespace playproof {
namespace {

/// Smoothing spreads an item's edge a little past its box.
constexpr int mask_margin = 2;

std::optional<std::string> bytes_if_there(const fs::path& file) {
  std::error_code error;
  return fs::is_regular_file(file, error) ? std::optional(read_file(file)) : std::nullopt;
}

void add_label_boxes(const ShotRecord& record, const std::string& label,
                     std::vector<PixelBox>& boxes) {
  for (const ShotRecord::Item& item : record.items) {
    if (item.name == label || item.name.starts_with(label + "#")) {
      boxes.push_back(item.box.grown(mask_margin));
    }
  }
}

}  // namespace

Shot shot_from(const std::optional<std::string>& png, const std::optional<std::string>& record,
               const fs::path& name) {
  Shot shot;
  const std::string record_name = shown(fs::path(name).replace_extension(".json"));
  try {
    if (record) {
      shot.record = parse_record(*record, record_name);
    } else {
      shot.fault = fmt::format("the golden's record {} is missing", record_name);
    }
  } catch (const BadInput& error) {
    shot.fault = error.what();
  }
  try {
    if (png) {
      shot.image = decode_png(*png, shown(name));
    } else {
      shot.fault = fmt::format("the golden {} is missing", shown(name));
    }
  } catch (const BadInput& error) {
    shot.fault = fmt::format("the golden is damaged: {}", error.what());
  }
  return shot;
}

Shot read_shot(const GoldenFiles& files) {
  return shot_from(bytes_if_there(files.picture), bytes_if_there(files.record), files.picture);
}

ShotComparison compare_shots(const Settings& settings, const Shot& golden, const Shot& actual,
                             std::span<const std::string> masked_labels) {
  ShotComparison comparison;
  if (settings.golden_tolerance != "auto") {
    comparison.tolerance = tolerance_named(settings.golden_tolerance);
  } else if (golden.record && actual.record && golden.record->renderer != actual.record->renderer) {
    comparison.tolerance = Tolerance::drift;
  }
  for (const std::string& label : masked_labels) {
    const std::size_t before = comparison.masks.size();
    add_label_boxes(*actual.record, label, comparison.masks);
    if (comparison.masks.size() == before) {
      throw BadInput("mask: " + unknown_name("label", label, names_of(actual.record->items)));
    }
    if (golden.record) {
      add_label_boxes(*golden.record, label, comparison.masks);
    }
  }
  if (golden.image && actual.image) {
    comparison.difference =
        compare(*golden.image, *actual.image, comparison.tolerance, comparison.masks);
  }
  return comparison;
}

void insist_on_reference(const Settings& settings, const RendererFingerprint& renderer) {
  if (!settings.golden_reference.empty() && settings.golden_reference != id_of(renderer)) {
    throw MachineLacks(
        fmt::format("the settings insist on the renderer {}, but this one is {} ({})",
                    settings.golden_reference, id_of(renderer), to_string(renderer)));
  }
}

}  // namespace playproof
