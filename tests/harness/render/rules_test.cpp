#include "harness/render/canvas.hpp"
#include "render/rules_layout.hpp"
#include "testing/look.hpp"

namespace playproof {
namespace {

std::string problems_of(const DrawList& list, const DrawList& loading = DrawList()) {
  std::string problems = broken_rules(layout_of(list, loading));
  CHECK(broken_rules(layout_for_rules(list, loading)) == problems);
  return problems;
}

void draw_box(DrawList& list, std::string_view name, Rect box, const Paint& paint,
              Visibility visibility = {}) {
  const auto item = list.label(name, visibility);
  list.fill_rect(box, paint);
}

/// A card at the origin, and a wall whose right edge is at `wall_edge`.
DrawList icon_and_wall(double wall_depth, double wall_edge, DebugCamera camera = {}) {
  DrawList list = canvas(camera);
  list.begin_scene({});
  {
    const auto item = list.label("wall");
    list.mesh(glowing_cube(blue),
              Transform::at({wall_edge - 2, 0, wall_depth}).stretched({4, 4, 0.1}));
  }
  const auto card = list.facing_camera({});
  draw_box(list, "icon", Rect::around({}, {1, 1}), red, {.at_least = 0.9});
  return list;
}

}  // namespace

TEST_CASE("two HUD texts may not overlap") {
  DrawList list = canvas();
  list.text("hud.score", "12", {4, 10}, {});
  list.text("hud.lives", "3", {30, 10}, {});
  list.text("sign", "34", {6, 12}, {});
  CHECK(problems_of(list).empty());
  list.text("hud.time", "59", {12, 14}, {});
  CHECK_THAT(problems_of(list), contains(R"(hud-overlap: hud.score ("12") overlaps hud.time)"));
}

TEST_CASE("text keeps in the window, unless it is in the world or may hide") {
  DrawList list = canvas();
  {
    const auto world = list.look_at({}, 1);
    list.text("far too long a sign", {}, {});
  }
  {
    const auto item = list.label("ticker", {.may_hide = true});
    list.text("far too long a ticker", {0, 8}, {});
  }
  CHECK(problems_of(list).empty());
  list.text("hud.name", "far too long a name", {0, 50}, {});
  CHECK_THAT(problems_of(list), contains("text-in-window: hud.name"));
  CHECK_THAT(problems_of(list), contains("past the right edge of a 64x64 window"));
}

TEST_CASE("a missing glyph is named, as are bytes that are not UTF-8") {
  DrawList list = canvas();
  list.text("똠 — é", {2, 10}, {.size = 10});
  CHECK(problems_of(list).empty());
  list.text("a\U0001F600\xFF", {2, 30}, {.size = 10});
  CHECK_THAT(problems_of(list),
             contains("missing-glyph: the font has no glyph for U+1F600, U+FFFD"));
}

TEST_CASE("Hangul that is spelled letter by letter is set as syllables") {
  const auto width_of = [](const std::string& text) {
    DrawList list = canvas();
    list.text(text, {2, 10}, {.size = 10});
    return layout_of(list, DrawList()).texts.at(0).box.width;
  };
  CHECK(width_of("\u1112\u1161\u11AB\u1100\u1173") == width_of("한그"));
}

TEST_CASE("a labelled item may not be wholly hidden") {
  DrawList list = canvas();
  draw_box(list, "gem", {10, 10, 8, 8}, green);
  draw_box(list, "secret", {20, 10, 8, 8}, green, {.may_hide = true});
  draw_box(list, "away", {100, 10, 8, 8}, green);
  draw_box(list, "veil", whole_canvas, faded(blue, 0.5), {.may_hide = true});
  CHECK(problems_of(list).empty());
  draw_box(list, "panel", whole_canvas, blue);
  CHECK(problems_of(list) == "hidden-item: gem is hidden: it is behind panel\n");
}

TEST_CASE("the visible share counts covers, holes, clips and the window's edge") {
  DrawList list = canvas();
  draw_box(list, "half-out", {-8, 0, 16, 8}, green);
  draw_box(list, "under-sprite", {16, 0, 16, 16}, green);
  list.sprite(Texture::from_rows({"r.", ".."}, {{'r', red}}), {16, 0, 16, 16});
  draw_box(list, "under-clip", {0, 32, 20, 20}, green);
  list.clip(Path().rect({0, 32, 2, 20}));
  list.fill_rect(whole_canvas, red);
  const Layout layout = layout_of(list);
  CHECK(layout.items.at(0).visible_share == about(0.5, 1e-6));
  CHECK(layout.items.at(1).visible_share == about(0.75, 1e-6));
  CHECK(layout.items.at(2).visible_share == about(0.9, 1e-6));
}

TEST_CASE("an icon behind a wall fails by its share, which matches what GL shows") {
  CHECK(problems_of(icon_and_wall(-1, 2)).empty());
  const DrawList half_hidden = icon_and_wall(1, 0);
  CHECK(problems_of(half_hidden) ==
        "hidden-item: icon is 50% visible, but must be at least 90%: it is behind wall\n");
  const Picture picture = picture_of(half_hidden);
  CHECK(picture.layout.items.at(1).visible_pixels == about(red_area(picture.image), 12));
  CHECK(problems_of(icon_and_wall(1, 2, SpaceCamera{{0, 0, 6}, {}})).empty());
}

TEST_CASE("a pipeline that loading did not use is late") {
  const auto list_for = [](DrawList::Purpose purpose, Blend loaded) {
    DrawList list(View{.window = {64, 64}}, purpose);
    list.begin_scene({});
    list.on_loading([&] { list.mesh(glowing_cube(red), {}, {.blend = loaded}); });
    list.mesh(glowing_cube(red), {}, {.blend = Blend::add});
    return list;
  };
  const DrawList frame = list_for(DrawList::Purpose::frame, Blend::add);
  CHECK(problems_of(frame, list_for(DrawList::Purpose::loading, Blend::add)).empty());
  CHECK_THAT(problems_of(frame, list_for(DrawList::Purpose::loading, Blend::screen)),
             contains("late-shader: the shader built-in (added) is compiled after loading"));
}

TEST_CASE("a game's own rule and a NaN are problems too") {
  DrawList list = canvas();
  list.require("upright", true, "unused");
  list.require("in-hand", false, "the sword floats");
  draw_box(list, "bar", {0, 0, std::nan(""), 4}, red);
  CHECK(problems_of(list) ==
        "in-hand: the sword floats\nnot-finite: bar is drawn with a NaN or an infinity\n");
  CHECK(red_area(drawn(list)) == 0);
}

TEST_CASE("only the items that changed get new digests") {
  const auto layout_with = [](Color second) {
    DrawList list = canvas();
    draw_box(list, "coin", {1, 2, 3, 4}, red);
    draw_box(list, "coin", {9, 2, 3, 4}, second);
    return layout_of(list);
  };
  const Layout before = layout_with(red);
  const Layout after = layout_with(blue);
  CHECK(before.items.at(1).name == "coin#2");
  CHECK(before.items.at(0).box.right() == about(4, 1e-4));
  CHECK(before.items.at(0).digest == after.items.at(0).digest);
  CHECK(before.items.at(1).digest != after.items.at(1).digest);
  CHECK(before.digest != after.digest);
}

}  // namespace playproof
