#include <map>

#include "player.hpp"
#include "sim/tie.hpp"
#include "view/figure.hpp"
#include "view/silk.hpp"
#include "view/strings.hpp"

namespace knot {
namespace {

using pp::Drawing;
using pp::Rect;

/// What was drawn under one label, in window pixels.
struct Item {
  /// Around the shapes but not their shadows, and around text as wide as its limit lets it be.
  Rect box;
  std::string text;
  double opacity = 0;
  std::vector<Drawing::Shape> shapes;
};

void add_text_box(pp::Extent& extent, const Drawing::Text& text, const pp::Affine& transform) {
  const double width = text.style.max_width;
  const Vec2 corner =
      text.at - Vec2{width * static_cast<int>(text.style.align), text.style.size} / 2;
  extent.add(transform * corner);
  extent.add(transform * (corner + Vec2{width, text.style.size}));
}

void add_shape_box(pp::Extent& extent, const Drawing& drawing, const Drawing::Shape& shape,
                   const pp::Affine& transform) {
  if (shape.paint.color == shadow_color) {
    return;
  }
  for (const pp::Contour& contour :
       std::span(drawing.contours).subspan(shape.outline.first, shape.outline.count)) {
    for (const Vec2 point : std::span(drawing.points).subspan(contour.first, contour.count)) {
      extent.add(transform * point);
    }
  }
}

std::map<std::string, Item> items_of(const Play& play, const pp::View& view = {}) {
  pp::DrawList list(view);
  draw(play.world(), play.state(), view, list);
  const Drawing& drawing = list.drawing();
  std::map<std::string, Item> items;
  std::map<std::string, pp::Extent> extents;
  for (const auto& [setting, what] : drawing.operations) {
    const std::string& name = drawing.labels.at(setting.label).name;
    Item& item = items[name];
    if (const auto* text = std::get_if<Drawing::Text>(&what)) {
      add_text_box(extents[name], *text, setting.transform);
      item.text = text->text;
    } else {
      item.shapes.push_back(std::get<Drawing::Shape>(what));
      add_shape_box(extents[name], drawing, item.shapes.back(), setting.transform);
    }
    item.box = extents[name].rect();
    item.opacity = setting.opacity;
  }
  return items;
}

void check_hud_is_apart(const std::map<std::string, Item>& items) {
  for (const auto& [name, item] : items) {
    for (const auto& [other_name, other] : items) {
      if (name < other_name && name.starts_with("hud.") && other_name.starts_with("hud.")) {
        INFO(name << " and " << other_name);
        CHECK(overlap(item.box.grown(-1e-6), other.box).empty());
      }
    }
  }
}

Figure tied_figure(const World& world, int knot) {
  const Shape& shape = shape_of_knot(world, knot);
  return make_figure(shape, shape.home, 1, 1);
}

}  // namespace

TEST_CASE("no two HUD items overlap at their width limits") {
  const pp::View view{.window = GENERATE(pp::Window{390, 844}, pp::Window{720, 720},
                                         pp::Window{1280, 720}, pp::Window{1440, 900}),
                      .language = GENERATE(pp::Language::en, pp::Language::ko)};
  check_hud_is_apart(items_of(Play({.start = false}), view));
  Play play;
  cheat(play, "knot", {"9999"});
  cheat(play, "score", {"999999999"});
  check_hud_is_apart(items_of(play, view));
  const auto tying = items_of(start_tie(play).wait(tie::naming.to), view);
  check_hud_is_apart(tying);
  const double used = tying.at("hud.bonus").box.right() - tying.at("hud.score").box.x;
  CHECK(used == about(0.36 * view.window.short_side(), 1e-6));
  play.until([](const State& state) { return state.state == Mode::over; });
  check_hud_is_apart(items_of(play, view));
}

TEST_CASE("the HUD has its known places on a phone") {
  const auto items = items_of(Play(), {.window = {390, 844}});
  for (const auto& [name, left, right] : {std::tuple{"hud.score", 15.6, 156.0},
                                          {"hud.crossings", 226.2, 343.2},
                                          {"hud.title", 54.6, 335.4}}) {
    CHECK(items.at(name).box.x == about(left, 0.05));
    CHECK(items.at(name).box.right() == about(right, 0.05));
  }
  CHECK(items.at("hud.hint").box.y == about(797.2, 0.05));
  CHECK(items.at("hud.hint").box.bottom() == about(832.3, 0.05));
}

TEST_CASE("the tassel takes the place of the hint button, and is never seen with it") {
  Play play;
  const Rect button = items_of(play).at("hud.hint").box;
  CHECK(button.y == about(633.6, 0.05));
  CHECK(button.bottom() == about(698.4, 0.05));
  start_tie(play);
  for (int tick = 0; tick < tie::unravel.to; tick += 6, play.wait(6)) {
    const auto items = items_of(play);
    INFO(tick);
    CHECK(items.contains("tassel") == (tick > 180 && tick < 420));
    CHECK(items.contains("hud.hint") == (tick < 180 || tick > 456));
    CHECK(items.contains("hud.bonus") == (tick >= 192 && tick < 312));
    CHECK(items.contains("next-knot.cords") == (tick > 384 && tick < 420));
    CHECK(items.at("hud.title").text == (tick < 192 ? "Knot 1 · Dorae knot" : "Dorae knot"));
  }
}

TEST_CASE("the dorae's tassel rests with its end at 686.9") {
  Play play;
  const Item tassel = items_of(start_tie(play).wait(300)).at("tassel");
  CHECK(tassel.box.bottom() == about(686.9, 0.1));
}

TEST_CASE("the tassel hangs from a bead or, with six or eight petals, from a cord") {
  const World world = make_world({});
  for (const int knot : {1, 2, 4}) {
    CHECK(foot_of(tied_figure(world, knot)).y == about(0.8, 1e-9));
  }
  // The bottom of the dip between two petals.
  CHECK(foot_of(tied_figure(world, 3)).y == about(0.5660, 0.001));
  CHECK(foot_of(tied_figure(world, 5)).y == about(0.6352, 0.001));
}

TEST_CASE("a chrysanthemum has round petals and a round heart, within the promised circle") {
  const World world = make_world({});
  const Figure figure = tied_figure(world, GENERATE(2, 3, 4, 5));
  const int petals = figure.shape->petals;
  for (const Cord& cord : figure.shape->net.cords) {
    const std::vector<Vec2> curve = curve_of(figure, cord);
    CHECK(std::ranges::all_of(curve, [](Vec2 point) { return length(point) < 0.8 + 1e-9; }));
    if (cord.from > petals) {
      // It leaves the tip square to the petal's axis, so that two sides meet with no point.
      const Vec2 tip = figure.beads[cord.from];
      const Vec2 next = distance(curve.front(), tip) < 1e-9 ? curve[1] : curve[curve.size() - 2];
      CHECK(std::fabs(dot(normalized(next - tip), normalized(tip))) < 0.1);
    } else if (cord.from > 0) {
      CHECK(length(curve[9]) == about(0.34, 1e-9));
    }
    if (cord.to > petals) {
      CHECK(length(curve[curve.size() / 2]) < 0.66);
    }
  }
}

TEST_CASE("every cord has its twist, and is grey while it is tangled") {
  Play play;
  const Tuning& tuning = play.world().tuning;
  const auto items = items_of(play);
  const auto& tangled = items.at("cords.tangled").shapes;
  const auto& free = items.at("cords.free").shapes;
  REQUIRE(tangled.size() + free.size() == 4 * 12);
  CHECK(tangled[1].paint.color == tuning.tangled_color);
  CHECK(free[1].paint.color == tuning.cord_color);
  for (std::size_t twist = 2; twist < free.size(); twist += 4) {
    CHECK(free[twist].paint.color == tuning.cord_dark);
    CHECK(free[twist].outline.count > 8);
  }
  CHECK(items.at("crossings").shapes.size() == 7);

  play.tap(Key::h).until([](const State& state) { return state.phase == Phase::tie; });
  const auto sliding = items_of(play.wait(100));
  CHECK_FALSE(sliding.contains("cords.tangled"));
  CHECK_FALSE(sliding.contains("crossings"));
}

TEST_CASE("titles count in both languages") {
  const World world = make_world({});
  const auto title = [&](pp::Language language, int knot) {
    return knot_title({.language = language}, knot, shape_of_knot(world, knot));
  };
  CHECK(title(pp::Language::en, 3) == "Knot 3 · Chrysanthemum, 6 petals");
  CHECK(title(pp::Language::ko, 1) == "첫째 매듭 · 도래매듭");
  CHECK(title(pp::Language::ko, 5) == "다섯째 매듭 · 국화매듭 여덟 잎");
  CHECK(title(pp::Language::ko, 6) == "6번째 매듭 · 국화매듭 여덟 잎");
}

}  // namespace knot
