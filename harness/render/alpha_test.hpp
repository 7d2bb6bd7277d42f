#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <span>

#include "playproof/detail/model_surface.hpp"

#include "render/frame.hpp"

namespace playproof::render {

/// Tells where a triangle with a texture, gradient or glyph is at least so opaque. It is asked
/// about every cell of every layer of a picture, so all that is the same for a triangle is done
/// once.
class AlphaTest {
 public:
  AlphaTest(const Frame& frame, const Source& source, const FlatVertex& vertex, float least_alpha)
      : ramp_row_(vertex.texel.z) {
    if (source.kind == Source::Kind::texture) {
      use(source.texture->rgba(), source.texture->width(), source.texture->height(), 4);
      repeats_ = source.repeats;
    } else {
      const Sheet& sheet = source.kind == Source::Kind::ramps ? frame.ramps() : frame.glyphs();
      use(sheet.bytes, sheet.width, sheet.height, sheet.channels);
    }
    for (int step = 256; step > 0; step /= 2) {
      const float alpha = vertex.color.a * (static_cast<float>(least_byte_ + step - 1) / 255);
      least_byte_ += alpha >= least_alpha ? 0 : step;
    }
  }

  /// `values` are those of a point of the triangle.
  bool operator()(const glm::vec4& values) const {
    float x = values.x / values.z;
    float y = values.y / values.z;
    if (ramp_row_ > 0) {
      x = 0.5F + std::sqrt(x * x + y * y);
      y = ramp_row_;
    }
    const int column = index_within(x, width_);
    const int row = index_within(y, height_);
    return alphas_[(std::ptrdiff_t{row} * width_ + column) * channels_] >= least_byte_;
  }

 private:
  void use(std::span<const std::uint8_t> bytes, int width, int height, int channels) {
    alphas_ = bytes.data() + channels - 1;
    width_ = width;
    height_ = height;
    channels_ = channels;
  }

  int index_within(float place, int side) const {
    const auto length = static_cast<float>(side);
    const bool inside = place >= 0 && place < length - 1;
    if (repeats_ && !inside) {
      place -= length * std::floor(place / length);
    }
    return place > 0 ? static_cast<int>(std::min(place, length - 1)) : 0;
  }

  const std::uint8_t* alphas_ = nullptr;
  int width_ = 0;
  int height_ = 0;
  int channels_ = 0;
  bool repeats_ = false;
  /// Above 0 for a round gradient.
  float ramp_row_;
  int least_byte_ = 0;
};

/// The alpha of a model's texture at a point of a triangle.
inline float texture_alpha(const ModelSurface::Look& look, const glm::vec4& values) {
  constexpr int clamps = 0x812F;
  constexpr int mirrors = 0x8370;
  const auto index_of = [](float place, int wrap, int side) {
    if (wrap == mirrors) {
      place = std::fabs(place - 2 * std::round(place / 2));
    } else if (wrap != clamps) {
      place -= std::floor(place);
    }
    return place > 0 ? std::min(static_cast<int>(std::min(place, 1.F) * static_cast<float>(side)),
                                side - 1)
                     : 0;
  };
  const Texture& texture = look.texture;
  if (!texture) {
    return 1;
  }
  const std::size_t column = index_of(values.x / values.z, look.wrap[0], texture.width());
  const std::size_t row = index_of(values.y / values.z, look.wrap[1], texture.height());
  return static_cast<float>(texture.rgba()[4 * (row * texture.width() + column) + 3]) / 255;
}

}  // namespace playproof::render
