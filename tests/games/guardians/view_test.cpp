#include "sketch.hpp"
#include "testing/look.hpp"
#include "view/passes.hpp"

namespace guardians {
namespace {

pp::Layout picture_of(Night& night, const pp::View& view = {.window = {640, 360}}) {
  return layout_of(night.instance(), view);
}

bool pictures(Night& night, std::string_view item) {
  return pp::box_of(picture_of(night), item).has_value();
}

/// A campaign of two small nights, as it launches.
Night::Options short_campaign() {
  const std::string text = sketch({"HFM.*.E"});
  const pp::StageSource first{.name = "night-01", .text = text};
  return {.start = false,
          .stage = {.chosen = first, .all = {first, {.name = "night-08", .text = text}}}};
}

}  // namespace

TEST_CASE("a wire runs from a plate to its gate, and is live while the plate is pressed") {
  Night night(
      night_of({"MFH.p.....g.E"}, "p = {kind = 'plate'}\ng = {kind = 'gate', needs = ['p']}"));
  const pp::Layout layout = picture_of(night);
  const pp::Rect wire = pp::box_of(layout, "wire").value();
  CHECK(wire.x == about(pp::box_of(layout, "plate.p")->centre().x, 5));
  CHECK(wire.right() == about(pp::box_of(layout, "gate.g")->centre().x, 10));
  CHECK_FALSE(pictures(night, "wire.live"));
  walk_to(night, 4);
  CHECK(pictures(night, "wire.live"));
  CHECK_FALSE(pictures(night, "wire"));
}

TEST_CASE("wind and fire are drawn stilled while Haetae stands on them") {
  const std::string kind = GENERATE("wind", "fire");
  Night night(night_of({".......", "MFH.c.E"}, "c = {kind = '" + kind + "'}"));
  CHECK(pictures(night, kind));
  walk_to(night, 4);
  CHECK(pictures(night, kind + ".stilled"));
  CHECK_FALSE(pictures(night, kind));
}

TEST_CASE("a scale shows both figures, and a bead moves from the night to the HUD") {
  Night night(night_of({"MFH*s.E"}, "s = {kind = 'scale', weight = 5}"));
  CHECK(text_in(picture_of(night), "sign.s") == "0 / 5");
  CHECK(pictures(night, "bead"));
  walk_to(night, 4);
  CHECK(text_in(picture_of(night), "sign.s") == "3 / 5");
  CHECK(text_in(picture_of(night), "hud.beads") == "1 / 1");
  CHECK_FALSE(pictures(night, "bead"));
}

TEST_CASE("the beast under control is in the window in every corner of the largest stage") {
  Rows rows(max_rows, std::string(max_columns, '.'));
  rows.back().replace(0, 5, "HFM.E");
  Night night(night_of(rows));
  for (const pp::Window window : {pp::Window{320, 180}, {180, 390}, {900, 120}}) {
    for (const auto& [x, y] : {std::pair{0, 0}, {255, 0}, {128, 64}, {255, 127}}) {
      cheat(night, "place", {"haetae", std::to_string(x), std::to_string(y)});
      const pp::Layout layout = picture_of(night, {.window = window});
      const pp::Rect middle = pp::Rect::around(pp::box_of(layout, "haetae")->centre(), {1, 1});
      CHECK_FALSE(overlap(middle, pp::Rect::between({}, window.size())).empty());
      CHECK(broken_rules(layout).empty());
    }
  }
}

TEST_CASE("post effects are shed one at a time") {
  const Night night(night_of({"HFM.E"}));
  for (int shed = 0; shed <= 5; ++shed) {
    pp::DrawList list({.effects_shed = shed});
    draw(night.world(), night.state(), list.view(), list);
    pp::Effects effects;
    bool blurs = false;
    for (const auto& [setting, what] : list.drawing().operations) {
      effects = std::holds_alternative<pp::Effects>(what) ? std::get<pp::Effects>(what) : effects;
      blurs = blurs || setting.blur != pp::Drawing::none;
    }
    CHECK((effects.grain > 0) == (shed < 1));
    CHECK(blurs == (shed < 2));
    CHECK((effects.bloom > 0) == (shed < 3));
    CHECK((effects != pp::Effects{}) == (shed < 4));
  }
}

TEST_CASE("seven nights share a pass, and any other stage lies in the first") {
  const auto pass_named = [](const std::string& id) { return pass_of({.id = id}).name; };
  CHECK(pass_named("night-07") == "Pine Pass");
  CHECK(pass_named("night-08") == "Stone Pass");
  CHECK(pass_named("night-35") == "Moon Pass");
  for (const char* id : {"night-36", "night--9", "night-99999999999", "mine", ""}) {
    CHECK(pass_named(id) == "Pine Pass");
  }
}

TEST_CASE("the title leads to a picker that names the night and its pass") {
  Night night(short_campaign());
  CHECK(text_in(picture_of(night), "hud.title") == "Three Guardians");
  night.tap(Key::enter).tap(Key::right);
  CHECK(text_in(picture_of(night), "hud.title") == "Night 8 · Sketch");
  const pp::Layout korean = picture_of(night, {.language = pp::Language::ko});
  CHECK(text_in(korean, "hud.title") == "8번째 밤 · Sketch");
  CHECK(text_in(korean, "hud.pass") == "돌고개");

  night.set("progress.cleared", "1").tap(Key::enter).down(Key::right).until([](const State& state) {
    return state.state == Mode::ending;
  });
  CHECK(text_in(picture_of(night), "hud.tally") == "Nights 2 / 2 · Moon beads 1 / 2");
}

TEST_CASE("the lesson is the goal at first, and then of whatever is near") {
  const auto [thing, words] = GENERATE(
      std::pair("kind = 'fire'", "Haetae blocks fire"),
      std::pair("kind = 'wind'", "Haetae blocks it"), std::pair("kind = 'brazier'", "Only the fox"),
      std::pair("kind = 'scale', weight = 2", "Haetae 3, fox 2, magpie 1"));
  Night night(night_of({"MFH........t......E"}, std::string("t = {") + thing + "}"));
  CHECK_THAT(text_in(picture_of(night), "hud.lesson"), contains("shrine"));
  CHECK_THAT(text_in(picture_of(night.wait_seconds(6)), "hud.lesson"), contains("another beast"));
  walk_to(night, 10);
  CHECK_THAT(text_in(picture_of(night.wait_seconds(2)), "hud.lesson"), contains(words));
}

TEST_CASE("a night opens on the whole of it, and shows that again when asked") {
  Night night(night_of({"HFM" + std::string(50, '.') + "E"}));
  const auto shows_exit = [&] {
    return pp::box_of(picture_of(night, {.window = {390, 844}, .touch = true}), "exit").has_value();
  };
  CHECK(shows_exit());
  night.wait_seconds(3);
  CHECK_FALSE(shows_exit());
  night.tap(Key::l).wait_seconds(1);
  CHECK(shows_exit());
}

}  // namespace guardians
