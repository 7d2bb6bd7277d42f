#include "playproof/rng.hpp"

#include "harness/render/canvas.hpp"
#include "render/triangulate.hpp"

namespace playproof {
namespace {

int winding_at(std::span<const Vec2> ring, Vec2 point) {
  int winding = 0;
  for (std::size_t i = 0; i < ring.size(); ++i) {
    const Vec2 a = ring[i] - point;
    const Vec2 b = ring[(i + 1) % ring.size()] - point;
    winding += a.y <= 0 && b.y > 0 && cross(a, b) > 0 ? 1 : 0;
    winding -= a.y > 0 && b.y <= 0 && cross(a, b) < 0 ? 1 : 0;
  }
  return winding;
}

int triangles_over(std::span<const Vec2> triangles, Vec2 point) {
  int count = 0;
  for (std::size_t i = 0; i < triangles.size(); i += 3) {
    count += std::abs(winding_at(triangles.subspan(i, 3), point));
  }
  return count;
}

}  // namespace

TEST_CASE("triangles cover the inside of any tangled polygon exactly once") {
  const FillRule rule = GENERATE(FillRule::non_zero, FillRule::even_odd);
  Rng rng{5};
  int wrong = 0;
  for (int trial = 0; trial < 300; ++trial) {
    std::vector<Vec2> ring(3 + rng.below(9));
    for (Vec2& corner : ring) {
      corner = {1.0 * rng.below(9), 1.0 * rng.below(9)};
    }
    std::vector<Vec2> triangles;
    const Contour whole{0, static_cast<std::uint32_t>(ring.size())};
    render::triangulate(ring, {&whole, 1}, rule, triangles);
    for (int probe = 0; probe < 40; ++probe) {
      const Vec2 point{rng.between(0, 8), rng.between(0, 8)};
      const int winding = winding_at(ring, point);
      const bool inside = rule == FillRule::non_zero ? winding != 0 : winding % 2 != 0;
      wrong += triangles_over(triangles, point) == static_cast<int>(inside) ? 0 : 1;
    }
  }
  CHECK(wrong == 0);
}

TEST_CASE("a picture is opaque, and its first row is the top") {
  DrawList list = canvas();
  list.clear(faded(blue, 0.2));
  list.fill_rect({0, 0, 64, 8}, red);
  list.fill_rect({0, 20, 64, 8}, faded(green, 0.5));
  const Image image = drawn(list);
  CHECK(at(image, 5, 7) == is_red);
  CHECK(at(image, 5, 8) == is_blue);
  CHECK(at(image, 5, 24)[1] == about(128, 1));
  CHECK(image.pixel(5, 24)[3] == 255);
}

TEST_CASE("a smooth texture that is drawn small shows its average") {
  const int height = GENERATE(1, 5, 256);
  const Texture stripes =
      Texture::painted(256, height, [](int x, int /*y*/) { return x % 8 < 2 ? red : blue; });
  DrawList list = canvas();
  list.sprite(stripes, {0, 0, 16, 16}, {.sampling = Sampling::smooth});
  CHECK(at(drawn(list), 8, 8) == Rgb{64, 0, 192});
}

TEST_CASE("curves keep their area, and their edges are smoothed") {
  DrawList list = canvas();
  list.fill(Path().circle({32, 32}, 28).circle({32, 32}, 14), red, FillRule::even_odd);
  const Image image = drawn(list);
  CHECK(red_area(image) == about(pi * (28 * 28 - 14 * 14), 12));
  CHECK(at(image, 32, 32) == is_black);
  CHECK(std::ranges::count_if(image.rgba, [](int level) { return level % 255 != 0; }) > 80);
}

TEST_CASE("caps and joins add the area that they should") {
  const auto area_of = [](const Path& path, Stroke style) {
    DrawList list = canvas();
    style.width = 12;
    list.stroke(path, red, style);
    return red_area(drawn(list));
  };
  const Path line = Path().move_to({16, 32}).line_to({46, 32});
  CHECK(area_of(line, {.cap = Cap::butt}) == about(360, 1));
  CHECK(area_of(line, {.cap = Cap::square}) == about(360 + 144, 1));
  CHECK(area_of(line, {.cap = Cap::round}) == about(360 + pi * 36, 5));
  const Path corner = Path().move_to({10, 10}).line_to({40, 10}).line_to({40, 40});
  CHECK(area_of(corner, {.join = Join::miter}) == about(720, 1));
  CHECK(area_of(corner, {.join = Join::bevel}) == about(720 - 18, 1));
  CHECK(area_of(corner, {.join = Join::round}) == about(720 - 36 + pi * 9, 2));
}

TEST_CASE("a translucent stroke is blended once where it crosses itself") {
  const bool on_a_plane = GENERATE(false, true);
  DrawList list = canvas();
  list.begin_scene({});
  const auto place = on_a_plane ? list.facing_camera({}) : list.look_at({}, 16);
  const Path cross = Path().move_to({-1, 0}).line_to({1, 0}).move_to({0, -1}).line_to({0, 1});
  list.stroke(cross, faded(red, 0.5), {.width = 0.5});
  CHECK(at(drawn(list), 32, 32)[0] == about(128, 1));
  list.stroke(cross, faded(red, 0.5), {.width = 0.5});
  CHECK(at(drawn(list), 32, 32)[0] == about(192, 1));
}

TEST_CASE("gradients run between their stops") {
  DrawList list = canvas();
  list.fill_rect({0, 0, 64, 8}, Paint::linear({16, 0}, {48, 0}, {{0, red}, {1, blue}}));
  list.fill_rect({0, 8, 64, 56}, Paint::radial({32.5, 40.5}, 20, {{0, green}, {1, {1, 0, 0, 0}}}));
  const Image image = drawn(list);
  CHECK(at(image, 2, 4) == is_red);
  CHECK(at(image, 60, 4) == is_blue);
  CHECK(at(image, 32, 4)[2] == about(131, 2));
  CHECK(at(image, 32, 40) == is_green);
  CHECK(at(image, 42, 40)[1] == about(128, 2));
  CHECK(at(image, 42, 40)[0] == 0);
}

TEST_CASE("each blend mode gives its own mix") {
  const auto [blend, level] =
      GENERATE(std::pair{Blend::normal, 102}, std::pair{Blend::add, 230},
               std::pair{Blend::multiply, 51}, std::pair{Blend::screen, 179});
  DrawList list = canvas();
  list.clear(rgb(0x800000));
  list.blend(blend);
  list.fill_rect(whole_canvas, rgb(0x660000));
  CHECK(at(drawn(list), 9, 9)[0] == about(level, 1));
}

TEST_CASE("clips nest, and end with their scope") {
  DrawList list = canvas();
  {
    const auto clipped = list.save();
    list.clip(Path().rect({0, 0, 32, 64}));
    list.clip(Path().rect({0, 0, 64, 16}));
    list.fill_rect(whole_canvas, red);
  }
  list.fill_rect({60, 60, 4, 4}, red);
  CHECK(red_area(drawn(list)) == about(32 * 16 + 16, 0.01));
}

TEST_CASE("a sprite keeps hard pixels, and its part of a sheet keeps out the rest") {
  const Texture sheet = Texture::from_rows({"rg", "b."}, {{'r', red}, {'g', green}, {'b', blue}});
  DrawList list = canvas();
  list.clear(white);
  list.sprite(sheet, {0, 0, 32, 32});
  list.sprite(sheet, {32, 32, 32, 32}, {.sampling = Sampling::smooth, .part = {0, 0, 1, 1}});
  list.fill_rect({32, 0, 32, 32}, Paint::pattern(sheet, {0, 0, 2, 2}, Sampling::nearest));
  const Image image = drawn(list);
  CHECK(at(image, 15, 15) == is_red);
  CHECK(at(image, 16, 15) == is_green);
  CHECK(at(image, 15, 16) == is_blue);
  CHECK(at(image, 16, 16) == is_white);
  CHECK(at(image, 63, 63) == is_red);
  CHECK(at(image, 41, 10) == is_green);
}

TEST_CASE("Latin and Hangul text is inked within the box that the layout gives") {
  const char* words = GENERATE("Agj", "촛불");
  const Font font = GENERATE(Font::sans, Font::bold, Font::mono);
  DrawList list = canvas();
  list.text(words, {32, 32}, {.size = 24, .font = font, .align = Align::centre});
  const Picture picture = picture_of(list);
  CHECK(red_area(picture.image) > 80);
  CHECK(picture.layout.texts.at(0).box.centre().x == about(32, 2));
  list.fill_rect(picture.layout.texts.at(0).box.grown(2), Color{});
  CHECK(red_area(drawn(list)) == 0);
}

TEST_CASE("text shrinks or wraps to its width") {
  DrawList list = canvas();
  list.text("one two three", {0, 10}, {.size = 20, .max_width = 50});
  list.text("one two three", {0, 10}, {.size = 20, .wrap_width = 50});
  const Layout layout = layout_of(list);
  CHECK(layout.texts.at(0).box.width == about(49, 1));
  CHECK(layout.texts.at(1).box.width < 50);
  CHECK(layout.texts.at(1).box.height > 2 * 26);
}

TEST_CASE("the 2D debug camera moves the world and leaves the HUD") {
  DrawList list = canvas(FlatCamera{{10, 0}, 2});
  {
    const auto world = list.look_at({}, 4);
    list.fill_rect(Rect::around({10, 0}, {2, 2}), red);
  }
  list.fill_rect({0, 0, 4, 4}, green);
  const Image image = drawn(list);
  CHECK(red_area(image) == about(16 * 16, 0.01));
  CHECK(at(image, 32, 32) == is_red);
  CHECK(at(image, 3, 3) == is_green);
}

}  // namespace playproof
