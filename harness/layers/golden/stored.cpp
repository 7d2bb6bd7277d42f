#include "layers/golden/stored.hpp"

#include <fmt/core.h>

#include "playproof/words.hpp"

namespace playproof {
namespace {

std::optional<std::string> bytes_if_there(const fs::path& file) {
  std::error_code error;
  return fs::is_regular_file(file, error) ? std::optional(read_file(file)) : std::nullopt;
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
                             const Masking& masking) {
  ShotComparison comparison;
  if (settings.golden_tolerance != "auto") {
    comparison.tolerance = tolerance_named(settings.golden_tolerance);
  } else if (golden.record && actual.record && golden.record->renderer != actual.record->renderer) {
    comparison.tolerance = Tolerance::drift;
  }
  if (actual.record) {
    comparison.masks = masked_boxes(masking, golden.record, *actual.record);
  }
  if (golden.image && actual.image) {
    comparison.difference =
        compare_images(*golden.image, *actual.image, comparison.tolerance, comparison.masks);
  }
  return comparison;
}

void insist_on_reference(const Settings& settings, const RendererFingerprint& renderer) {
  if (!settings.golden_reference.empty() && !has_id(renderer, settings.golden_reference)) {
    throw MachineLacks(
        fmt::format("the settings insist on the renderer {}, but this one is {} ({})",
                    settings.golden_reference, id_of(renderer), to_string(renderer)));
  }
}

}  // namespace playproof
