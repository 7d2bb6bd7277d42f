#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <span>
#include <string_view>
#include <vector>

#include "playproof/color.hpp"

namespace playproof {

/// Pixels to draw with. It never changes, and copies share their pixels. Make each one once, as a
/// `static const` in the view; a game that paints its own frame buffer may make one every frame.
/// Each maker throws BadInput for data that does not fit, or a side outside 1 to `longest_side`.
class Texture {
 public:
  static constexpr int longest_side = 4096;

  /// The colour that a letter stands for in `from_rows`.
  struct Swatch {
    char letter;
    Color color;
  };

  /// No texture; drawing it draws nothing.
  Texture() = default;

  /// Four bytes a pixel, with straight alpha; the top row first.
  static Texture from_rgba(int width, int height, std::vector<std::uint8_t> rgba);
  static Texture painted(int width, int height, const std::function<Color(int x, int y)>& color_at);
  /// Pixel art, a letter to a pixel. `.` is transparent.
  static Texture from_rows(const std::vector<std::string_view>& rows,
                           const std::vector<Swatch>& palette);
  /// The bytes of a PNG file.
  static Texture from_png(std::span<const std::uint8_t> file);

  explicit operator bool() const { return pixels_ != nullptr; }
  int width() const { return width_; }
  int height() const { return height_; }
  std::span<const std::uint8_t> rgba() const;
  /// Equal for textures with equal pixels.
  std::uint64_t digest() const { return digest_; }

 private:
  /// Throws BadInput for a size that no texture may have.
  static std::size_t bytes_for(std::int64_t width, std::int64_t height);

  int width_ = 0;
  int height_ = 0;
  std::uint64_t digest_ = 0;
  std::shared_ptr<const std::vector<std::uint8_t>> pixels_;
};

}  // namespace playproof
