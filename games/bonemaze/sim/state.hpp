#pragma once

#include <cstdint>

#include "playproof/double_tap.hpp"
#include "playproof/list.hpp"
#include "playproof/rng.hpp"
#include "playproof/vec2.hpp"

#include "sim/tuning.hpp"

// Places are in metres from the middle of the room. +x is right, and -y is toward the doors.
namespace bonemaze {

using pp::Vec2;

PLAYPROOF_ENUM(Mode, demo, play, over)
PLAYPROOF_ENUM(Screen, title, heroes, play, result, victory)
PLAYPROOF_ENUM(Action, ready, attack, roll, skill, dead)

struct Hero {
  HeroKind kind = HeroKind::knight;
  Action action = Action::ready;
  bool walking = false;
  /// The next blow follows a roll.
  bool poised = false;
  /// Ticks into the action, and how many it lasts.
  int ticks = 0;
  int length = 0;
  Vec2 at;
  Vec2 facing{0, -1};
  /// The way covered on each tick of a roll or skill.
  Vec2 dash;
  /// Metres walked, which time the legs.
  double stride = 0;
  /// Which blow of three the present or next swing is, from 0.
  int combo = 0;
  int roll_wait = 0;
  int skill_wait = 0;
  int mercy = 0;
  int wards = 0;
  int blows = 0;
  /// Counts rolls and skills, so that each touches an enemy once.
  int dashes = 0;
};
PLAYPROOF_FIELDS(Hero, kind, action, walking, poised, ticks, length, at, facing, dash, stride,
                 combo, roll_wait, skill_wait, mercy, wards, blows, dashes)

PLAYPROOF_ENUM(Activity, rising, chasing, windup, strike, recovery, stunned, roaring)

struct Enemy {
  EnemyKind kind = EnemyKind::swordsman;
  Activity activity = Activity::rising;
  Move move = Move::slash;
  bool summoned = false;
  bool walking = false;
  int id = 0;
  int hp = 0;
  int max_hp = 0;
  int phase = 1;
  /// Ticks into the activity, and how many it lasts.
  int ticks = 0;
  int length = 0;
  int moves_made = 0;
  Vec2 at;
  Vec2 facing{0, 1};
  /// Metres covered on each tick of a rush.
  double lunge = 0;
  // Ticks left of each.
  int flinch = 0;
  int burning = 0;
  int chilled = 0;
  int skull_wait = 0;
  int last_dash = 0;
};
PLAYPROOF_FIELDS(Enemy, kind, activity, move, summoned, walking, id, hp, max_hp, phase, ticks,
                 length, moves_made, at, facing, lunge, flinch, burning, chilled, skull_wait,
                 last_dash)

/// A piece of floor. A fan and a lane begin at `origin`; a circle is centred on it.
struct Area {
  Shape shape = Shape::circle;
  Vec2 origin;
  Vec2 toward{0, 1};
  double reach = 0;
  /// A fan's angle in radians, or a lane's width.
  double width = 0;

  friend bool operator==(const Area&, const Area&) = default;
};
PLAYPROOF_FIELDS(Area, shape, origin, toward, reach, width)

/// An announced attack.
struct Threat {
  Area area;
  Move move = Move::slash;
  /// It can do no more harm.
  bool spent = false;
  int id = 0;
  int owner = 0;
  /// Ticks since it was announced. The strike follows the wind-up.
  int age = 0;
  int windup = 0;
  int strike = 0;
};
PLAYPROOF_FIELDS(Threat, area, move, spent, id, owner, age, windup, strike)

struct Bolt {
  Vec2 at;
  Vec2 toward;
  int damage = 0;
  int ticks_left = 0;
};
PLAYPROOF_FIELDS(Bolt, at, toward, damage, ticks_left)

struct Coin {
  Vec2 at;
  int worth = 0;
  int age = 0;
};
PLAYPROOF_FIELDS(Coin, at, worth, age)

PLAYPROOF_ENUM(PrizeKind, relic, potion, chest, fountain)

/// Something to walk up to. Relics and potions are on pedestals.
struct Prize {
  PrizeKind kind = PrizeKind::relic;
  Relic relic = Relic::whetstone;
  bool taken = false;
  /// It rose beside the hero, who must step away before standing at it counts.
  bool shy = false;
  int price = 0;
  int stood_ticks = 0;
  Vec2 at;
};
PLAYPROOF_FIELDS(Prize, kind, relic, taken, shy, price, stood_ticks, at)

// `blow` is the hero's weapon striking; `wound` is any other damage to an enemy.
PLAYPROOF_ENUM(MarkKind, blow, heavy_blow, blocked, wound, hurt, warded, healed, death, blast, slam,
               frost, blink, lightning, relic, revived)

/// Something that has just happened, for the picture and the sound. No rule reads it.
struct Mark {
  MarkKind kind = MarkKind::blow;
  /// Damage or health; the kind of enemy or relic; a radius in centimetres.
  int amount = 0;
  Vec2 at;
  Vec2 toward;
  int born = 0;
};
PLAYPROOF_FIELDS(Mark, kind, amount, at, toward, born)

/// What the ordinary rooms still to come on this floor hold.
struct RewardsLeft {
  int relics = 2;
  int shops = 1;
  int healings = 1;
  /// Gold, a chest or an elite.
  int others = 1;
};
PLAYPROOF_FIELDS(RewardsLeft, relics, shops, healings, others)

/// Enough to set a run up again at the way into its room. A fight is fought again from its start.
struct SavedRun {
  bool exists = false;
  bool is_cleared = false;
  HeroKind hero = HeroKind::knight;
  Reward reward = Reward::entrance;
  std::uint32_t seed = 0;
  int floor = 1;
  int room = 1;
  RewardsLeft left;
  std::array<Reward, rooms_on_floor> path{};
  int hp = 0;
  int max_hp = 0;
  int gold = 0;
  int kills = 0;
  int score = 0;
  int clock = 0;
  std::array<std::uint8_t, count_of<Relic>> relics{};
  int prize_count = 0;
  std::array<Prize, 3> prizes{};
};
PLAYPROOF_FIELDS(SavedRun, exists, is_cleared, hero, reward, seed, floor, room, left, path, hp,
                 max_hp, gold, kills, score, clock, relics, prize_count, prizes)

/// What outlasts a visit.
struct Progress {
  int best = 0;
  SavedRun run;
};
PLAYPROOF_FIELDS(Progress, best, run)

/// The pointer that steers, in window pixels. Its base trails it, so that turning back acts at
/// once.
struct Stick {
  bool is_held = false;
  Vec2 pressed_at;
  Vec2 base;
  Vec2 at;
};
PLAYPROOF_FIELDS(Stick, is_held, pressed_at, base, at)

/// The attack that last hurt the hero.
struct Culprit {
  EnemyKind kind = EnemyKind::swordsman;
  Move move = Move::slash;
};
PLAYPROOF_FIELDS(Culprit, kind, move)

inline constexpr int most_enemies = 12;

struct State {
  Mode state = Mode::demo;
  Screen screen = Screen::title;
  /// The hero that the choice screen points at.
  HeroKind choice = HeroKind::knight;
  bool paused = false;
  bool muted = false;
  bool god = false;
  int score = 0;
  int best = 0;
  std::uint32_t seed = 0;
  std::uint32_t next_seed = 0;
  /// Ticks since the run began, the screen opened, the room was entered and it was cleared.
  int clock = 0;
  int screen_ticks = 0;
  int room_ticks = 0;
  int clear_ticks = 0;

  int floor = 1;
  int room = 1;
  Reward reward = Reward::entrance;
  Layout layout = Layout::hall;
  bool doors_open = false;
  pp::List<Reward, 3> doors;
  RewardsLeft left;
  /// The rooms of this floor so far.
  pp::List<Reward, rooms_on_floor> path;
  int waves_left = 0;
  int wave_wait = 0;

  int hp = 0;
  int max_hp = 0;
  int gold = 0;
  int kills = 0;
  std::array<std::uint8_t, count_of<Relic>> relics{};
  Hero hero;

  pp::Rng rng;
  int last_id = 0;
  pp::List<Enemy, most_enemies> enemies;
  pp::List<Threat, 16> threats;
  pp::List<Bolt, 4> bolts;
  pp::List<Coin, 20> coins;
  pp::List<Prize, 3> prizes;
  pp::List<Mark, 24> marks;
  Culprit culprit;

  Stick stick;
  std::uint8_t pause_option = 0;
  pp::TapGuard tap_guard;
  Progress progress;
};
PLAYPROOF_FIELDS(State, state, screen, choice, paused, muted, god, score, best, seed, next_seed,
                 clock, screen_ticks, room_ticks, clear_ticks, floor, room, reward, layout,
                 doors_open, doors, left, path, waves_left, wave_wait, hp, max_hp, gold, kills,
                 relics, hero, rng, last_id, enemies, threats, bolts, coins, prizes, marks, culprit,
                 stick, pause_option, tap_guard, progress)

/// Differs from one screen to the next.
inline int screen_of(const State& state) {
  return state.paused ? -1 : static_cast<int>(state.screen);
}

struct World {
  Tuning tuning;
  /// The stage's hero.
  HeroKind hero = HeroKind::knight;
};

}  // namespace bonemaze
