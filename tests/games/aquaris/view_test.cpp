#include <set>

#include "game.hpp"
#include "testing/catch.hpp"
#include "testing/look.hpp"
#include "testing/play.hpp"
#include "view/sprites.hpp"

namespace aquaris {
namespace {

pp::Layout layout_in(pp::Play<Aquaris>& play, pp::Window window = {800, 600}) {
  return layout_of(play.instance(), {.window = window});
}

bool is_at(const pp::Layout& layout, std::string_view name, pp::Vec2 place) {
  return distance(box_of(layout, name).value().centre(), place) < 0.01;
}

std::set<std::array<int, 3>> colors_above(const pp::Image& image, int first_row, int last_row) {
  std::set<std::array<int, 3>> colors;
  for (const auto* pixel = image.pixel(0, first_row); pixel != image.pixel(0, last_row);
       pixel += 4) {
    colors.insert({pixel[0], pixel[1], pixel[2]});
  }
  return colors;
}

}  // namespace

TEST_CASE("the view follows the player at 28 pixels a tile, and a wider window shows more") {
  pp::Play<Aquaris> play;
  CHECK(is_at(layout_in(play), "enemy", {400 + 6 * 28, 300 - 5 * 28}));
  CHECK(is_at(layout_in(play, {2000, 1200}), "gem", {1000 - 5 * 56, 600 + 4 * 56}));
  play.set("player.x", "2");
  CHECK(is_at(layout_in(play), "player", {400, 300}));
  CHECK(is_at(layout_in(play), "sea", {400 - 2 * 28, 300}));
  CHECK(box_of(layout_in(play), "sea").value().width == pp::about(20 * 28, 0.01));
}

TEST_CASE("no pixel of the world is smoothed, at any size or place") {
  pp::Play<Aquaris> play;
  play.down(pp::Key::space).wait(20);
  const auto whole = colors_above(picture_of(play.instance(), {{800, 600}}).image, 85, 535);
  play.set("player.x", "0.337").set("player.y", "0.171");
  const auto odd = colors_above(picture_of(play.instance(), {{613, 411}}).image, 85, 345);
  CHECK(whole.size() < 25);
  CHECK(std::ranges::includes(whole, odd));
}

TEST_CASE("the text follows the state, and what is gone is not drawn") {
  pp::Play<Aquaris> play;
  play.set("hp", "72.9");
  CHECK(text_in(layout_in(play), "hud.hp") == "HP: 72");
  CHECK(text_in(layout_in(play), "banner").empty());
  play.set("gems", "1").set("enemy.hp", "0").set("banner_ticks", "5");
  const pp::Layout won = layout_in(play);
  CHECK(text_in(won, "hud.gems") == "Gems: 1/1");
  CHECK(text_in(won, "banner") == "Aquaris begins!\nGem collected\n+ enemy defeated");
  CHECK_FALSE(box_of(won, "gem"));
  CHECK_FALSE(box_of(won, "enemy"));
}

TEST_CASE("Aquaris keeps the picture rules in any window and language") {
  const pp::View view{GENERATE(pp::Window{320, 180}, pp::Window{180, 400}, pp::Window{900, 200}),
                      GENERATE(pp::Language::en, pp::Language::ko)};
  pp::Play<Aquaris> play;
  CHECK(broken_rules(layout_of(play.set("banner_ticks", "5").instance(), view)).empty());
}

TEST_CASE("every sprite loads, and one that does not becomes a flat square") {
  const Sprite sprite = GENERATE(Sprite::water, Sprite::player, Sprite::enemy, Sprite::gem);
  pp::DrawList list;
  list.use_assets(pp::assets_of("aquaris"));
  CHECK(texture_of(list, sprite).width() == 14);
  CHECK(texture_of(list, sprite).height() == 14);
  CHECK(list.drawing().breaches.empty());

  list.use_assets(nullptr);
  CHECK(texture_of(list, sprite).width() == 1);
  CHECK_THAT(list.drawing().breaches.at(0).message, pp::contains(".png is missing"));
  CHECK(std::ranges::equal(texture_of(list, Sprite::enemy).rgba(),
                           std::array{0xF4, 0x51, 0x2C, 0xFF}));
}

TEST_CASE("a phone has tiles of 28 pixels, and the help gives the goal and the relic's cost") {
  pp::Play<Aquaris> play;
  const pp::Layout layout = layout_in(play, GENERATE(pp::Window{390, 844}, pp::Window{844, 390}));
  CHECK(box_of(layout, "player").value().width == pp::about(28, 0.01));
  CHECK_THAT(text_in(layout, "hud.help"),
             pp::contains("defeat the enemy") && pp::contains("-7 HP"));
}

}  // namespace aquaris
