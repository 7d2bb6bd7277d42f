#include "view/draw.hpp"

#include "sim/framing.hpp"
#include "view/cast.hpp"
#include "view/columns.hpp"
#include "view/devices.hpp"
#include "view/ground.hpp"
#include "view/hud.hpp"
#include "view/landscape.hpp"
#include "view/rock.hpp"
#include "view/screens.hpp"
#include "view/treasures.hpp"
#include "view/wiring.hpp"

namespace guardians {
namespace {

/// In the order in which they are shed.
enum class PostEffect : std::uint8_t { grain, depth_blur, bloom, grading };

bool keeps(const pp::View& view, PostEffect effect) {
  return view.effects_shed <= static_cast<int>(effect);
}

void apply_post_effects(DrawList& list, const Pass& pass, const State& state) {
  constexpr int ticks_a_grain = 5;
  const pp::View& view = list.view();
  if (keeps(view, PostEffect::grading)) {
    list.apply({.bloom = keeps(view, PostEffect::bloom) ? 0.3 : 0,
                .bloom_threshold = 0.88,
                .grain = keeps(view, PostEffect::grain) ? 0.014 : 0,
                .grain_seed = state.ticks / ticks_a_grain,
                .saturation = 0.92,
                .contrast = 1.04,
                .shadows = shaded(pass.zenith, 0.2),
                .highlights = mix(rgb(0xFFFFFF), pass.moon, 0.35)});
  }
}

/// The night closes in, but for where the led beast is. Things that matter are drawn over it.
void draw_gloom(DrawList& list, const Sight& sight) {
  const Beast& led = sight.state.beast(sight.state.controlled);
  const Vec2 light = pp::lerp(sight.state.camera, {led.x, led.y}, 0.5) - Vec2{0, 1};
  const Color dark = mix(sight.pass.zenith, rgb(0x000000), 0.6);
  const double breath = 0.3 * pp::sin(0.9 * sight.seconds);
  const auto item = list.label("gloom", {.may_hide = true});
  list.fill_rect(
      sight.area,
      Paint::radial(light, 11 + breath,
                    {{0.2, faded(dark, 0)}, {0.6, faded(dark, 0.18)}, {1, faded(dark, 0.26)}}));
}

/// Whatever of these is within the view.
void keep_puzzle_clear(DrawList& list, const Stage& stage, const State& state,
                       const Framing& framing) {
  const auto keep = [&](std::string_view name, Vec2 foot) {
    const Rect box = Rect::between(framing.to_window(foot - Vec2{0.5, 1}),
                                   framing.to_window(foot + Vec2{0.5, 0}));
    if (const Rect seen = overlap(box, framing.view); !seen.empty()) {
      list.keep_clear(name, seen);
    }
  };
  keep("the exit", foot_of(stage.exit));
  for (const Who who : everyone) {
    keep(name_of(who), {state.beast(who).x, state.beast(who).y});
  }
  for (const Thing& thing : stage.things) {
    for (const Tile tile : thing.tiles) {
      keep(name_of(thing.kind), foot_of(tile));
    }
  }
}

void draw_night(DrawList& list, const Stage& stage, const State& state, Outlook outlook) {
  const pp::Window window = list.view().window;
  const Pass& pass = pass_of(stage);
  const Framing framing = frame_night(stage, state, window, list.view().touch);
  const double scale = framing.pixels_per_tile;
  const Vec2 centre = framing.centre + (window.centre() - framing.view.centre()) / scale;
  const double floor = framing.to_window({0, stage.height - 1.0}).y;
  outlook.scrolled = (centre.x - stage.width / 2.0) * scale;
  outlook.horizon = std::min(floor, pp::lerp(framing.view.bottom(), floor, 0.2));
  // The moon crosses the sky in the course of each pass.
  outlook.moon.x = 0.22 + 0.09 * ((night_number(stage) + nights_per_pass - 1) % nights_per_pass);
  outlook.moon.y = 0.4;
  outlook.place = night_number(stage);
  draw_landscape(list, pass, outlook);

  const auto camera = list.look_at(centre, scale);
  const Sight sight{stage, state, pass, list.visible_area(), outlook.seconds, scale};
  draw_pits(list, sight);
  draw_rock(list, sight);
  draw_ledges(list, sight);
  draw_gloom(list, sight);
  draw_columns(list, sight);
  draw_devices(list, sight);
  draw_wiring(list, sight);
  draw_stones(list, sight);
  draw_night_things(list, sight);
  draw_scale_signs(list, sight);
  draw_beasts(list, sight);
  draw_treasures(list, sight);
  if (state.state == Mode::play && !state.paused) {
    keep_puzzle_clear(list, stage, state, framing);
  }
}

}  // namespace

void draw(const World& world, const State& state, const pp::View& view, pp::DrawList& list) {
  const Stage& stage = stage_of(world, state);
  const Pass& pass = pass_of(stage);
  const double seconds = state.ticks * tick_seconds;
  const Outlook outlook{.scrolled = 0.04 * view.window.short_side() * pp::sin(0.1 * seconds),
                        .horizon = 0.95 * view.window.height,
                        .seconds = seconds,
                        .blurs = keeps(view, PostEffect::depth_blur),
                        .moon = {0.8, 0.33}};
  if (in_a_night(state)) {
    draw_night(list, stage, state, outlook);
  } else {
    draw_landscape(list, pass, outlook);
  }
  if (state.state == Mode::title || state.state == Mode::ending) {
    draw_cliff(list, pass, seconds);
  }
  draw_paper(list);
  apply_post_effects(list, pass, state);
  (in_a_night(state) ? draw_hud : draw_menu)(list, world, state);
}

}  // namespace guardians
