#include "view/draw.hpp"

#include "sim/controls.hpp"
#include "view/sprites.hpp"

namespace aquaris {
namespace {

using pp::Rect;
using pp::Vec2;

// In pixels of the logical view.
constexpr Vec2 logical_size{800, 600};
constexpr double tile_pixels = 28;
constexpr double text_margin = 14;
constexpr double status_size = 24;
constexpr double help_size = 18;
constexpr double touch_help_size = 26;
constexpr double banner_size = 28;
constexpr double banner_row = 120;

constexpr double shot_tiles = 2.0 / 7;

constexpr pp::Color deep_color = pp::rgb(0x001A33);
constexpr pp::Color shot_color = pp::rgb(0x55AAFF);
constexpr pp::Color status_color = pp::rgb(0x1FE0CB);
constexpr pp::Color help_color = pp::rgb(0x6FB4FF);
constexpr pp::Color banner_color = pp::rgb(0xFFE14D);

/// The game has no walls, so anything may swim behind anything else.
constexpr pp::Visibility may_hide{.may_hide = true};

/// A box of the world, moved and sized to whole window pixels so that no edge is smoothed.
Rect on_pixels(const pp::DrawList& list, Vec2 centre, Vec2 size) {
  const Vec2 origin = list.to_window({});
  const double scale = list.to_window({1, 0}).x - origin.x;
  const auto whole = [](Vec2 v) { return Vec2{std::round(v.x), std::round(v.y)}; };
  const Vec2 pixels = whole(size * scale);
  const Vec2 corner = whole(list.to_window(centre) - pixels / 2 + Vec2{1e-6, 1e-6});
  return Rect::between((corner - origin) / scale, (corner + pixels - origin) / scale);
}

void draw_sea(pp::DrawList& list) {
  const auto item = list.label("sea");
  const Rect sea = on_pixels(list, {}, Vec2{sea_half_width, sea_half_height} * 2);
  const Rect tile{sea.x, sea.y, sea.width / (2 * sea_half_width),
                  sea.height / (2 * sea_half_height)};
  list.fill_rect(sea,
                 pp::Paint::pattern(texture_of(list, Sprite::water), tile, pp::Sampling::nearest));
}

void draw_figure(pp::DrawList& list, std::string_view name, Sprite sprite, Vec2 at, bool faces_left,
                 pp::Visibility visibility) {
  const auto item = list.label(name, visibility);
  list.sprite(texture_of(list, sprite), on_pixels(list, at, {1, 1}), {.mirrored = faces_left});
}

void draw_world(pp::DrawList& list, const World& world, const State& state, double scale) {
  const auto camera = list.look_at(state.player, tile_pixels * scale);
  draw_sea(list);
  if (state.gems == 0) {
    draw_figure(list, "gem", Sprite::gem, gem_position(world.tuning), false, may_hide);
  }
  if (state.enemy.alive()) {
    draw_figure(list, "enemy", Sprite::enemy, state.enemy.position(),
                state.player.x < state.enemy.x, may_hide);
  }
  for (const Shot& shot : state.shots) {
    const auto item = list.label("shot", may_hide);
    list.fill_rect(on_pixels(list, shot.position, {shot_tiles, shot_tiles}), shot_color);
  }
  draw_figure(list, "player", Sprite::player, state.player, state.facing.x < 0, {});
}

void draw_hud(pp::DrawList& list, const State& state, double scale) {
  const pp::View& view = list.view();
  const auto logical = list.save();
  list.scale(scale);
  const Vec2 size = view.window.size() / scale;
  const auto style = [&](double em, pp::Color color, pp::Baseline baseline) {
    return pp::TextStyle{.size = em,
                         .color = color,
                         .font = pp::Font::mono,
                         .baseline = baseline,
                         .max_width = size.x - 2 * text_margin,
                         .shadow = pp::rgb(0x000000),
                         .shadow_offset = {2, 2}};
  };
  const pp::TextStyle status = style(status_size, status_color, pp::Baseline::top);
  const auto hp = static_cast<int>(std::clamp(std::floor(state.hp), 0.0, 1e9));
  list.text("hud.hp", std::string(view.say("HP: ", "체력: ")) + std::to_string(hp),
            {text_margin, text_margin}, status);
  list.text("hud.gems",
            std::string(view.say("Gems: ", "보석: ")) + std::to_string(state.gems) + "/1",
            {text_margin, text_margin + 1.3 * status_size}, status);
  list.text("hud.help",
            view.touch ? view.say("Drag to move | Right half attacks | Collect the gem",
                                  "끌어서 이동 | 오른쪽 터치 공격 | 보석 수집")
                       : view.say("WASD move | SPACE attack | E relic skill | Collect the gem",
                                  "WASD 이동 | SPACE 공격 | E 성물 스킬 | 보석 수집"),
            {text_margin, size.y - text_margin},
            style(view.touch ? touch_help_size : help_size, help_color, pp::Baseline::bottom));
  if (state.banner_ticks > 0) {
    pp::TextStyle banner = style(banner_size, banner_color, pp::Baseline::middle);
    banner.align = pp::Align::centre;
    list.text("hud.banner",
              view.say("Aquaris begins! Gem collected + enemy defeated",
                       "아쿠아리스 시작! 보석 + 적 처치 성공"),
              {size.x / 2, banner_row}, banner);
  }
}

void draw_relic_button(pp::DrawList& list, const State& state) {
  const auto [name, box, key] = touch_buttons(list.view().window)[0];
  list.touch_target(name, box);
  const auto item = list.label(name);
  list.fade(state.relic_cooldown_ticks > 0 ? 0.35 : 0.9);
  list.fill_rect(box, faded(deep_color, 0.7));
  list.stroke(pp::Path().rect(box), status_color, {.width = 2});
  list.text(
      list.view().say("RELIC", "성물"), box.centre(),
      {.size = 18, .color = status_color, .font = pp::Font::mono, .align = pp::Align::centre});
}

}  // namespace

void draw(const World& world, const State& state, const pp::View& view, pp::DrawList& list) {
  const double scale =
      std::min(view.window.width / logical_size.x, view.window.height / logical_size.y);
  list.clear(deep_color);
  draw_world(list, world, state, scale);
  draw_hud(list, state, scale);
  if (view.touch) {
    draw_relic_button(list, state);
  }
}

}  // namespace aquaris
