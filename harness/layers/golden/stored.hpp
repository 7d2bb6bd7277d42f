#pragma once

#include <optional>
#include <string>

#include "image/compare.hpp"
#include "layers/golden/masks.hpp"
#include "layers/golden/record.hpp"
#include "layers/golden/scene.hpp"

namespace playproof {

/// A picture and its record, as just taken or as stored. A stored one may lack either.
struct Shot {
  std::optional<Image> image;
  std::optional<ShotRecord> record;
  /// Why a part is lacking.
  std::string fault;
};

/// Never throws for a missing or damaged file.
Shot read_shot(const GoldenFiles& files);
/// `name` is that of the picture, for messages.
Shot shot_from(const std::optional<std::string>& png, const std::optional<std::string>& record,
               const fs::path& name);

struct ShotComparison {
  Tolerance tolerance = Tolerance::exact;
  std::vector<PixelBox> masks;
  /// Nothing unless both have pictures.
  std::optional<Difference> difference;

  bool same() const { return difference && difference->same; }
};

/// `exact` on the golden's own renderer and `drift` on another, unless the settings insist on one.
ShotComparison compare_shots(const Settings& settings, const Shot& golden, const Shot& actual,
                             const Masking& masking = {});

/// Throws MachineLacks if the settings name a reference renderer, and this is another.
void insist_on_reference(const Settings& settings, const RendererFingerprint& renderer);

}  // namespace playproof
