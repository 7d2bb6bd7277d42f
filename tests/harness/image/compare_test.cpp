#include "image/compare.hpp"

#include "testing/catch.hpp"

namespace playproof {
namespace {

void paint(Image& image, PixelBox box, std::array<std::uint8_t, 4> rgba) {
  for (int y = box.y; y < box.y + box.height; ++y) {
    for (int x = box.x; x < box.x + box.width; ++x) {
      std::ranges::copy(rgba, image.pixel(x, y));
    }
  }
}

/// A bright half and a dark half, with an edge at x = 160.
Image two_halves() {
  Image image(320, 180);
  paint(image, image.box(), {20, 20, 20, 255});
  paint(image, {0, 0, 160, 180}, {200, 200, 200, 255});
  return image;
}

TEST_CASE("drift forgives a little rounding and scattered edge pixels") {
  Image drifted = two_halves();
  paint(drifted, {200, 0, 3, 180}, {22, 19, 20, 255});
  for (int y = 0; y < 180; y += 10) {
    paint(drifted, {160, y, 1, 1}, {65, 65, 65, 255});
  }
  CHECK(compare_images(two_halves(), drifted, Tolerance::drift).same);
  const Difference exact = compare_images(two_halves(), drifted, Tolerance::exact);
  CHECK_FALSE(exact.same);
  CHECK(exact.pixels == 3 * 180 + 18);
  CHECK(exact.largest == 45);
}

TEST_CASE("drift forgives nothing else, and says why") {
  const auto [box, grey, objection] = GENERATE(table<PixelBox, int, std::string>({
      {{170, 0, 100, 180}, 19, "1% or more"},
      {{160, 0, 1, 180}, 200, "pixels are off by more"},
      {{160, 50, 2, 3}, 200, "form a shape"},
      {{250, 90, 1, 1}, 255, "not on an edge"},
  }));
  Image changed = two_halves();
  const auto level = static_cast<std::uint8_t>(grey);
  paint(changed, box, {level, level, level, 255});
  const Difference difference = compare_images(two_halves(), changed, Tolerance::drift);
  CHECK_FALSE(difference.same);
  CHECK(difference.box == box);
  CHECK_THAT(difference.beyond_drift, contains(objection));
  CHECK(compare_images(two_halves(), changed, Tolerance::exact, std::array{box}).same);
}

TEST_CASE("alpha alone is a change, but the colour of the invisible is not") {
  Image faded = two_halves();
  paint(faded, {0, 0, 1, 1}, {200, 200, 200, 254});
  CHECK_FALSE(compare_images(two_halves(), faded, Tolerance::exact).same);
  Image hidden(4, 4);
  paint(hidden, hidden.box(), {255, 0, 0, 0});
  CHECK(compare_images(Image(4, 4), hidden, Tolerance::exact).same);
}

}  // namespace
}  // namespace playproof
