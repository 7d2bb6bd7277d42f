#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <vector>

#include "playproof/double_tap.hpp"
#include "playproof/list.hpp"
#include "playproof/vec2.hpp"

#include "sim/stage.hpp"

// A body's x is its middle and its y is its underside, in tiles; +y is down. One that stands in
// row r therefore has y = r + 1.
namespace guardians {

inline constexpr int max_nights = 64;

PLAYPROOF_ENUM(Mode, title, picker, play, cleared, ending)
/// What last took a beast out of the player's hands.
PLAYPROOF_ENUM(Push, none, fire, night_thing, pit)
PLAYPROOF_ENUM(OrbState, absent, loose, carried, used)

struct Beast {
  double x = 0;
  double y = 0;
  /// The speed it is trying for: a wall stops the beast, but not its legs.
  double vx = 0;
  double vy = 0;
  /// Where a pit sets it back to.
  Tile firm;
  /// -1 for left, 1 for right.
  std::int8_t facing = 1;
  bool grounded = false;
  bool in_wind = false;
  Push pushed_by = Push::none;
  /// These count down.
  std::uint8_t pushed_ticks = 0;
  std::uint8_t coyote_ticks = 0;
};
PLAYPROOF_FIELDS(Beast, x, y, vx, vy, firm, facing, grounded, in_wind, pushed_by, pushed_ticks,
                 coyote_ticks)

/// A stone moves a whole tile at a time, so one at rest is always on the grid.
struct Stone {
  double x = 0;
  double y = 0;
  float vy = 0;
  /// -1 or 1 while it slides to the next tile.
  std::int8_t slide = 0;
  /// It has filled a pit, and is floor for good.
  bool sunk = false;
};
PLAYPROOF_FIELDS(Stone, x, y, vy, slide, sunk)

struct Orb {
  double x = 0;
  double y = 0;
  float vy = 0;
  OrbState state = OrbState::absent;
  bool grounded = false;
};
PLAYPROOF_FIELDS(Orb, x, y, vy, state, grounded)

inline constexpr int paces_per_tile = 2 * ticks_per_second;

/// A wisp or a shade, on the Beat with the same index.
struct Prowler {
  /// How far it is to the right of its start.
  std::uint16_t paces = 0;
  std::uint16_t flee_ticks = 0;
  std::int8_t facing = 1;
};
PLAYPROOF_FIELDS(Prowler, paces, flee_ticks, facing)

/// What outlasts a night, by index into `World::nights`.
struct Progress {
  /// A bit for each night.
  std::uint64_t cleared = 0;
  /// The most moon beads with which each night has been cleared.
  std::array<std::uint8_t, max_nights> beads{};

  constexpr bool has_cleared(int night) const { return ((cleared >> night) & 1) != 0; }
  friend constexpr bool operator==(const Progress&, const Progress&) = default;
};
PLAYPROOF_FIELDS(Progress, cleared, beads)

struct State {
  Mode state = Mode::title;
  Who controlled = Who::haetae;
  /// Into `World::nights`: the one being played, or under the picker's cursor.
  std::uint8_t night = 0;
  bool muted = false;
  /// Moon beads collected on this attempt.
  int score = 0;
  /// Ticks since the night or the menu was opened; it runs on once a night is cleared.
  std::uint32_t ticks = 0;
  std::uint16_t cleared_ticks = 0;
  /// Changes whenever a night is begun afresh.
  std::uint16_t attempt = 0;
  /// Trails the beast under control.
  pp::Vec2 camera;

  Beast haetae;
  Beast fox;
  Beast magpie;
  std::uint16_t dash_ticks = 0;
  bool dash_ready = true;
  /// How much longer a jump that was asked for is remembered.
  std::uint8_t jump_ticks = 0;
  /// How long Haetae has been leaning on a stone.
  std::uint8_t lean_ticks = 0;
  /// -1 or 1 while Haetae backs away with a stone.
  std::int8_t pulling = 0;
  /// Where the stick last pointed in a menu.
  std::int8_t stick_x = 0;
  std::int8_t stick_y = 0;

  /// Rung, lit, unlocked, pressed or balanced, and the gates whose needs are met.
  ThingSet active = 0;
  /// The gates that are not solid: the active ones, and those that a body keeps from closing.
  ThingSet open = 0;
  /// A bit for each of `Stage::beads`.
  std::uint64_t beads = 0;
  Orb orb;
  pp::List<Stone, max_stones> stones;
  pp::List<Prowler, max_prowlers> prowlers;
  Progress progress;
  /// This attempt has cleared the night for the first time.
  bool is_first_clear = false;
  bool paused = false;
  std::uint8_t pause_option = 0;
  /// The player has asked to see the whole night, and the ticks for which the camera has drawn
  /// back.
  bool looking = false;
  std::uint8_t look_ticks = 0;
  pp::TapGuard tap_guard;

  constexpr Beast& beast(Who who) {
    return who == Who::haetae ? haetae : (who == Who::fox ? fox : magpie);
  }
  constexpr const Beast& beast(Who who) const {
    return who == Who::haetae ? haetae : (who == Who::fox ? fox : magpie);
  }
};
PLAYPROOF_FIELDS(State, state, controlled, night, muted, score, ticks, cleared_ticks, attempt,
                 camera, haetae, fox, magpie, dash_ticks, dash_ready, jump_ticks, lean_ticks,
                 pulling, stick_x, stick_y, active, open, beads, orb, stones, prowlers, progress,
                 is_first_clear, paused, pause_option, looking, look_ticks, tap_guard)

struct World {
  Tuning tuning;
  /// Never empty. When a stage was asked for, it is the only one.
  std::vector<Stage> nights;
  /// The night that `start` opens.
  int chosen = 0;
  /// No stage was asked for: there are menus, and one night leads to the next.
  bool campaign = false;
  /// The chosen night is one of the game's own, not a file from elsewhere.
  bool own_night = false;
  /// The take-off speeds that give the tuned heights.
  double haetae_jump_speed = 0;
  double fox_jump_speed = 0;
};

inline const Stage& stage_of(const World& world, const State& state) {
  return state.night < world.nights.size() ? world.nights[state.night] : world.nights.back();
}

/// Differs from one screen to the next.
constexpr int screen_of(const State& state) {
  return state.paused ? -1 : static_cast<int>(state.state);
}

/// Whether a night is on screen, rather than a menu.
constexpr bool in_a_night(const State& state) {
  return state.state == Mode::play || state.state == Mode::cleared;
}

}  // namespace guardians
