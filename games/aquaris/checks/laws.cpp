// What each step must do.
#include <algorithm>

#include "playproof/rules.hpp"
#include "playproof/search_moves.hpp"

#include "checks/checks.hpp"
#include "sim/controls.hpp"
#include "sim/step.hpp"

namespace aquaris {
namespace {

using pp::Claims;
using pp::Key;
using pp::Problem;
using pp::Vec2;

constexpr pp::Keys fire_keys{Key::space, Key::pad_a, Key::mouse_left};
constexpr pp::Keys relic_buttons{Key::e, Key::pad_b};

/// Keys and the stick come before the first finger of the left half that has left its place.
Vec2 asked_way(const pp::Input& input) {
  Vec2 way = steering(input);
  for (const pp::Pointer& pointer : input.pointers()) {
    if (way == Vec2{} &&
        (pointer.id == pp::mouse_pointer || 2 * pointer.pressed_at.x < input.window().width) &&
        distance(pointer.at, pointer.pressed_at) > 0.02 * input.window().short_side()) {
      way = pointer.at - pointer.pressed_at;
    }
  }
  return normalized(way);
}

bool asks_to_fire(const pp::Input& input) {
  const double middle = input.window().width / 2.0;
  const auto is_shot = [&](const pp::Event& event) {
    return event.kind == pp::Event::Kind::pointer_down &&
           (event.pointer == pp::mouse_pointer || event.at.x >= middle);
  };
  const auto rests_right = [&](const pp::Pointer& pointer) {
    return pointer.id != pp::mouse_pointer && pointer.pressed_at.x >= middle;
  };
  return input.pressed(fire_keys) || input.held(fire_keys.without(Key::mouse_left)) ||
         std::ranges::any_of(input.events(), is_shot) ||
         std::ranges::any_of(input.pointers(), rests_right);
}

double stride(double pixels_per_second) {
  return pixels_per_second / (world_pixels_per_tile * ticks_per_second);
}

Vec2 place_after_swimming(const Tuning& tuning, const State& before, const pp::Input& input) {
  const Vec2 free = before.player + asked_way(input) * stride(tuning.player_speed);
  return {std::min(std::max(free.x, -tuning.player_limit_x), tuning.player_limit_x),
          std::min(std::max(free.y, -tuning.player_limit_y), tuning.player_limit_y)};
}

Problem diver_goes_where_asked(const World& world, const State& before, const State& after,
                               const pp::Input& input) {
  const Tuning& tuning = world.tuning;
  const Vec2 way = asked_way(input);
  return Claims()
      .equal("the diver's place", after.player,
             died(before, after) ? Vec2{tuning.player_x, tuning.player_y}
                                 : place_after_swimming(tuning, before, input))
      .equal("the diver's facing", after.facing, way == Vec2{} ? before.facing : way);
}

Problem shots_fly_straight(const World& world, const State& before, const State& after,
                           const pp::Input& input) {
  const Tuning& tuning = world.tuning;
  const bool fires = asks_to_fire(input) && before.shot_cooldown_ticks <= 1 && !before.shots.full();
  auto flying = before.shots;
  if (fires) {
    flying.push_back(
        {place_after_swimming(tuning, before, input), after.facing, tuning.shot_life_ticks});
  }
  Claims claims;
  claims.equal("the wait for a shot", after.shot_cooldown_ticks,
               fires ? tuning.shot_cooldown_ticks : std::max(0, before.shot_cooldown_ticks - 1));
  int next = 0;
  for (const Shot& shot : flying) {
    const Vec2 at = shot.position + shot.heading * stride(tuning.shot_speed);
    const bool goes_on =
        next < after.shots.size() && after.shots[next].ticks_left == shot.ticks_left - 1;
    const bool is_at_enemy =
        before.enemy.hp > 0 && distance(at, after.enemy.position()) < tuning.shot_range;
    if (goes_on) {
      claims.equal("a shot's place", after.shots[next++].position, at)
          .hold(shot.ticks_left > 1, "a spent shot flies on")
          .hold(!is_at_enemy || after.enemy.hp == 0 || died(before, after),
                "a shot has passed through the enemy");
    } else if (!died(before, after)) {
      claims.hold(shot.ticks_left <= 1 || (is_at_enemy && after.enemy.hp < before.enemy.hp),
                  "a shot has vanished in flight");
    }
  }
  return claims.equal("the count of shots", after.shots.size(), next);
}

Problem blows_cost_what_they_should(const World& world, const State& before, const State& after,
                                    const pp::Input& input) {
  const Tuning& tuning = world.tuning;
  const Vec2 player = place_after_swimming(tuning, before, input);
  const double gap = distance(player, before.enemy.position());
  const bool strikes = input.active(relic_buttons) && before.relic_cooldown_ticks <= 1 &&
                       before.enemy.hp > 0 && gap < tuning.relic_range;
  const int enemy_hp = std::max(0, before.enemy.hp - (strikes ? tuning.relic_damage : 0));
  const bool chases = enemy_hp > 0 && gap > tuning.chase_nearest && gap < tuning.chase_farthest;
  const Vec2 enemy = before.enemy.position() + normalized(player - before.enemy.position()) *
                                                   (chases ? stride(tuning.enemy_speed) : 0);
  const bool touches = enemy_hp > 0 && distance(player, enemy) < tuning.contact_range;
  const double hp = before.hp - (strikes ? tuning.relic_cost : 0) -
                    (touches ? tuning.contact_damage * tick_seconds : 0);
  Claims claims;
  claims
      .equal("the wait for the relic", after.relic_cooldown_ticks,
             strikes ? tuning.relic_cooldown_ticks : std::max(0, before.relic_cooldown_ticks - 1))
      .equal("the count of deaths", after.deaths, before.deaths + (hp <= 0 ? 1 : 0))
      .equal("hp", after.hp, hp <= 0 ? tuning.player_hp : hp);
  if (hp > 0) {
    claims.equal("the enemy's place", after.enemy.position(), enemy)
        .within("the enemy's hp", after.enemy.hp,
                enemy_hp - (before.shots.size() + 1 - after.shots.size()) * tuning.shot_damage,
                enemy_hp)
        .equal("the count of kills", after.kills,
               before.kills + (before.enemy.hp > 0 && after.enemy.hp == 0 ? 1 : 0));
  } else if (after.kills > before.kills || before.enemy.hp == 0) {
    claims
        .equal("the new enemy's place", after.enemy.position(),
               Vec2{tuning.enemy_x, tuning.enemy_y})
        .equal("its hp", after.enemy.hp, tuning.enemy_hp);
  } else {
    claims.equal("the enemy's place", after.enemy.position(), enemy);
  }
  return claims;
}

Problem gem_and_kill_win(const World& world, const State& before, const State& after) {
  const Tuning& tuning = world.tuning;
  Claims claims;
  claims.equal("the score", after.score, after.gems + (after.kills > 0 ? 1 : 0))
      .equal("the banner's time", after.banner_ticks,
             after.won && !before.won ? tuning.banner_ticks : std::max(0, before.banner_ticks - 1))
      .equal("whether the gem is marked", after.marks.gem == gem_mark_ticks,
             after.gems > before.gems)
      .equal("whether a death is marked", after.marks.death == death_mark_ticks,
             died(before, after))
      .hold(after.marks.hit == hit_mark_ticks || after.enemy.hp >= before.enemy.hp,
            "a hit is not marked");
  if (!died(before, after)) {
    claims
        .equal("the count of gems", after.gems,
               distance(after.player, Vec2{tuning.gem_x, tuning.gem_y}) <= tuning.gem_range
                   ? 1
                   : before.gems)
        .equal("won", after.won, before.won || (after.gems > 0 && after.enemy.hp == 0));
  }
  return claims;
}

}  // namespace

void declare_laws(Checks& checks) {
  const auto law = [&](const char* name, auto rule) {
    checks.step_rule(name, [rule](const World& world, const State& before, const State& after,
                                  const pp::Input& input) {
      return with_touch_buttons(input, touch_buttons, [&](const pp::Input& keyed) {
        return rule(world, before, after, keyed);
      });
    });
  };
  law("diver-goes-where-asked", diver_goes_where_asked);
  law("shots-fly-straight", shots_fly_straight);
  law("blows-cost-what-they-should", blows_cost_what_they_should);
  checks.invariant("gem-and-kill-win", gem_and_kill_win);
  // All else goes on through a death, and may change in its tick.
  restart_rule(
      checks, "death-resets-only-the-diver",
      [](const World&, const State& before, const State& after) { return died(before, after); },
      [](const World& world, const State&) { return init(world, 0); },
      {.keeps = {"state"},
       .resets = {"hp", "player"},
       .varies = {"score", "gems", "facing", "enemy", "shots", "shot_cooldown_ticks",
                  "relic_cooldown_ticks", "won", "banner_ticks", "kills", "deaths", "marks",
                  "paused", "pause_option", "tap_guard"}});
  const auto is_far_from_harm = [](const World& world, const State& state) {
    return state.enemy.hp == 0 ||
           distance(state.player, state.enemy.position()) > world.tuning.relic_range + 1;
  };
  const std::vector<std::string> swimming{"player", "facing", "enemy",        "gems",
                                          "score",  "won",    "banner_ticks", "shots",
                                          "kills",  "marks",  "tap_guard"};
  const std::vector<std::string> firing{"shots", "shot_cooldown_ticks"};
  input_rule(
      checks, "far-from-harm-input-only-swims-and-fires", is_far_from_harm,
      {{.keys = joined(joined(pp::left_keys, pp::right_keys), joined(pp::up_keys, pp::down_keys)),
        .pointer = true,
        .stick = true,
        .changes = swimming},
       {.keys = fire_keys, .pointer = true, .changes = firing}});
  earned_rule(checks, "score-is-never-lost", [](const World&, const State& state) {
    return std::array{state.gems, state.kills};
  });
  checks.ending("a-win-or-a-death", 120,
                [](const World&, const State& state) { return state.won || state.deaths > 0; });
}

}  // namespace aquaris
