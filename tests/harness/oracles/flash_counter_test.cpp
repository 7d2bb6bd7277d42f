// The thresholds of WCAG 2.3.1, each from both sides.
#include "layers/oracles/flash/flash_counter.hpp"

#include "testing/catch.hpp"

namespace playproof::oracles {
namespace {

using Rgb = std::array<std::uint8_t, 3>;
constexpr Rgb black{};
constexpr Rgb white{255, 255, 255};

/// On half of the standard's screen each way.
std::optional<Flashing> flashing_of(const std::function<Rgb(int frame, int x, int y)>& colour_at) {
  FlashCounter counter;
  Image image(512, 384);
  for (int frame = 0; frame < 90; ++frame) {
    for (int pixel = 0; pixel < image.width * image.height; ++pixel) {
      const int x = pixel % image.width;
      const int y = pixel / image.width;
      std::ranges::copy(colour_at(frame, x, y), image.pixel(x, y));
    }
    if (const std::optional<Flashing> found = counter.add(image)) {
      return found;
    }
  }
  return std::nullopt;
}

std::optional<Flashing> blinking(Rgb on, Rgb off, int period = 10, int side = 512) {
  return flashing_of([=](int frame, int x, int y) {
    return frame % period < period / 2 && x < side && y < side ? on : off;
  });
}

TEST_CASE("three flashes a second pass, and four do not") {
  CHECK_FALSE(blinking(white, black, 20));
  CHECK(blinking(white, black, 15));
  CHECK(blinking(white, black, 2));
}

TEST_CASE("a general flash changes luminance by a tenth, from below 0.8") {
  // 88 and 90 are 0.098 and 0.102; 230 and 232 are 0.791 and 0.807.
  CHECK_FALSE(blinking({88, 88, 88}, black));
  CHECK(blinking({90, 90, 90}, black));
  CHECK(blinking(white, {230, 230, 230}));
  CHECK_FALSE(blinking(white, {232, 232, 232}));
}

TEST_CASE("a flash must cover over a quarter of a field of ten degrees") {
  // That is a square of 148 on the whole screen.
  CHECK_FALSE(blinking(white, black, 10, 72));
  CHECK(blinking(white, black, 10, 76));
}

TEST_CASE("a red flash is to or from a saturated red, and changes the chromaticity") {
  CHECK(blinking({128, 0, 0}, black).value_or(Flashing()).is_red);
  CHECK_FALSE(blinking({128, 0, 0}, {60, 0, 0}));
  CHECK_FALSE(blinking({110, 60, 60}, black));
  CHECK_FALSE(blinking({0, 0, 255}, black));
}

TEST_CASE("a fine balanced pattern may flash, and a coarse one may not") {
  const auto squares = [](int side) {
    return flashing_of([side](int frame, int x, int y) {
      return (x / side + y / side + frame / 3) % 2 == 0 ? white : black;
    });
  };
  CHECK_FALSE(squares(1));
  CHECK(squares(32));
}

TEST_CASE("a picture that fades up and down flashes, and thin bars that scroll by do not") {
  CHECK(flashing_of([](int frame, int x, int /*y*/) {
    const auto grey = static_cast<std::uint8_t>(std::abs(frame % 12 - 6) * (30 + x % 8));
    return Rgb{grey, grey, grey};
  }));
  CHECK_FALSE(flashing_of(
      [](int frame, int x, int /*y*/) { return (x + 4 * frame) % 48 < 24 ? white : black; }));
}

}  // namespace
}  // namespace playproof::oracles
