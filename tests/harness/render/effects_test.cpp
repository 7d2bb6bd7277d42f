#include "harness/render/canvas.hpp"

namespace playproof {

TEST_CASE("bloom spreads bright things and not dim ones") {
  const auto glow_beside = [](Color color) {
    DrawList list = canvas();
    list.fill_rect({24, 24, 16, 16}, color);
    list.apply({.bloom = 1});
    return at(drawn(list), 41, 32)[0];
  };
  CHECK(glow_beside(white) > 20);
  CHECK(glow_beside(rgb(0x808080)) == 0);
}

TEST_CASE("grading changes what came before it and nothing after") {
  DrawList list = canvas();
  list.fill_rect({0, 0, 8, 8}, red);
  list.apply({.saturation = 0, .shadows = rgb(0x000020)});
  list.fill_rect({8, 0, 8, 8}, red);
  const Image image = drawn(list);
  CHECK(at(image, 4, 4)[0] == about(54, 1));
  CHECK(at(image, 4, 4)[1] == about(54, 1));
  CHECK(at(image, 40, 40) == Rgb{0, 0, 32});
  CHECK(at(image, 12, 4) == is_red);
}

TEST_CASE("grain keeps to its strength, and moves only with its seed") {
  const auto grainy = [](std::uint32_t seed) {
    DrawList list = canvas();
    list.clear(rgb(0x808080));
    list.apply({.grain = 0.02, .grain_seed = seed});
    return drawn(list);
  };
  CHECK(grainy(1) == grainy(1));
  CHECK(grainy(1) != grainy(2));
  CHECK(std::ranges::min(grainy(1).rgba) == 123);
}

TEST_CASE("a blurred layer keeps its light, softens its edge and leaves later things sharp") {
  const double radius = GENERATE(2.0, 7.0);
  DrawList list = canvas();
  {
    const auto far = list.blurred(radius);
    list.fill_rect({16, 16, 32, 32}, red);
  }
  list.fill_rect({0, 0, 4, 4}, green);
  const Image image = drawn(list);
  CHECK(red_area(image) == about(32 * 32, 20));
  CHECK(at(image, 15, 32)[0] == about(100, 40));
  CHECK(at(image, 3, 3) == is_green);
  CHECK(at(image, 4, 3) == is_black);
}

}  // namespace playproof
