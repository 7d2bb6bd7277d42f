// What is seen and heard must be what the state says.
#include "playproof/drawn.hpp"
#include "playproof/rules.hpp"

#include "checks/checks.hpp"
#include "sim/controls.hpp"
#include "sim/hero.hpp"
#include "sim/loot.hpp"
#include "sim/room.hpp"

namespace bonemaze {
namespace {

using pp::only_if;

bool shows_hud(const State& state) {
  return state.screen == Screen::play && !state.paused;
}

bool is_in_dungeon(const State& state) {
  return state.screen != Screen::heroes;
}

bool is_on_offer(const Prize& prize) {
  return is_on_pedestal(prize) && !prize.taken;
}

/// Each item of a label stands over the place of its thing.
template <class Things, class IsShown>
void claim_places(pp::Claims& claims, const pp::DrawList& list, const std::string& label,
                  const Things& things, IsShown is_shown, double leeway) {
  const std::vector<pp::DrawnItem> items = drawn_items(list, label);
  std::size_t next = 0;
  for (const auto& thing : things) {
    if (is_shown(thing) && next++ < items.size() && items[next - 1].pose) {
      const pp::Vec3 at = items[next - 1].pose.value_or(pp::Transform()).origin;
      claims.within(label + "'s way from its place", distance(Vec2{at.x, at.z}, thing.at), 0,
                    leeway);
    }
  }
  claims.equal("the count of " + label, items.size(), next);
}

pp::Problem things_stand_where_they_are(const World& /*world*/, const State& state,
                                        const pp::DrawList& list) {
  pp::Claims claims;
  if (is_in_dungeon(state)) {
    const auto always = [](const auto&) { return true; };
    claim_places(claims, list, spelling(state.hero.kind), std::array{state.hero}, always, 1);
    for (const EnemyKind kind : every<EnemyKind>()) {
      claim_places(
          claims, list, spelling(kind), state.enemies,
          [&](const Enemy& enemy) { return enemy.kind == kind; }, 1);
    }
    claim_places(
        claims, list, "corpse", state.marks,
        [](const Mark& mark) { return mark.kind == MarkKind::death; }, 2);
    claim_places(claims, list, "bolt", state.bolts, always, 0.01);
    claim_places(claims, list, "pedestal", state.prizes, is_on_pedestal, 0.01);
  }
  return claims;
}

pp::Problem buttons_are_where_they_are_pressed(const World& /*world*/, const State& state,
                                               const pp::DrawList& list) {
  const pp::Window window = list.view().window;
  pp::Claims claims;
  for (const auto& [label, button] : {std::pair("hud.roll", roll_button(window)),
                                      {"hud.skill", skill_button(window)},
                                      {"hud.pause", Button{pause_button(window).centre(), 11}}}) {
    const std::vector<pp::DrawnItem> items = drawn_items(list, label);
    claims.equal(std::string("the count of ") + label, items.size(), shows_hud(state));
    for (const pp::DrawnItem& item : items) {
      claims.within(item.label + "'s way from where it is pressed",
                    distance(item.box.centre(), button.centre), 0, button.radius / 3);
    }
  }
  return claims;
}

void declare_pictures(Checks& checks) {
  figure_rule(checks, "hud.health", [](const World&, const State& state) {
    return only_if(shows_hud(state), {state.hp, state.max_hp});
  });
  figure_rule(checks, "hud.gold", [](const World&, const State& state) {
    return only_if(shows_hud(state), {state.gold});
  });
  figure_rule(checks, "hud.map", [](const World&, const State& state) {
    return only_if(shows_hud(state), {state.floor, state.room});
  });
  figure_rule(checks, "hud.reached", [](const World&, const State& state) {
    return only_if(state.screen >= Screen::result, {state.floor, state.room});
  });
  figure_rule(checks, "hud.tally", [](const World&, const State& state) {
    return only_if(state.screen >= Screen::result,
                   {state.kills, state.clock / ticks(60), state.clock / ticks(1) % 60});
  });
  figure_rule(checks, "hud.score", [](const World&, const State& state) {
    return only_if(state.screen >= Screen::result, {state.score});
  });
  figure_rule(checks, "hud.best", [](const World&, const State& state) {
    return only_if(state.screen >= Screen::result, {state.best});
  });
  const auto count = [&](const char* label, auto in_dungeon) {
    drawn_rule(checks, label, [=](const World&, const State& state) {
      return is_in_dungeon(state) ? std::optional<std::int64_t>(in_dungeon(state)) : std::nullopt;
    });
  };
  count("warning", [](const State& state) { return state.threats.size(); });
  count("door", [](const State& state) { return state.doors.size(); });
  count("door.icon",
        [](const State& state) { return state.screen == Screen::title ? 0 : state.doors.size(); });
  count("ware",
        [](const State& state) { return std::ranges::count_if(state.prizes, is_on_offer); });
  count("chest", [](const State& state) {
    return std::ranges::count(state.prizes, PrizeKind::chest, &Prize::kind);
  });
  count("fountain", [](const State& state) {
    return std::ranges::count(state.prizes, PrizeKind::fountain, &Prize::kind);
  });
  count("torches", [](const State&) { return 1; });
  count("stall", [](const State& state) { return state.layout == Layout::market; });
  count("coins", [](const State& state) { return !state.coins.empty(); });
  count("hud.boss",
        [](const State& state) { return shows_hud(state) && boss_in(state) != nullptr; });
  count("hud.relic", [](const State& state) {
    return state.paused ? std::ranges::count_if(state.relics, [](int held) { return held > 0; })
                        : 0;
  });
  count("hud.culprit", [](const State& state) { return state.screen == Screen::result; });
  count("emblem", [](const State& state) { return state.screen >= Screen::result; });
  count("veil", [](const State& state) { return !shows_hud(state); });
  drawn_rule(checks, "hud.card",
             [](const World&, const State& state) { return is_in_dungeon(state) ? 0 : 4; });
  checks.picture_rule("things-stand-where-they-are", things_stand_where_they_are);
  checks.picture_rule("buttons-are-where-they-are-pressed", buttons_are_where_they_are_pressed);
}

void declare_sounds(Checks& checks) {
  const auto in_play = [&](const std::string& cue, auto happens) {
    sound_rule(checks, cue, [=](const World&, const State& before, const State& after) {
      return before.screen == Screen::play && shows_hud(after) && after.clock != before.clock &&
             happens(before, after);
    });
  };
  for (const MarkKind kind : every<MarkKind>()) {
    in_play(kind == MarkKind::heavy_blow ? "heavy-blow" : spelling(kind),
            [=](const State&, const State& after) { return fresh_marks(after, kind).count > 0; });
  }
  for (const auto& [cue, activity] : {std::pair("rise", Activity::rising),
                                      {"warning", Activity::windup},
                                      {"strike", Activity::strike},
                                      {"roar", Activity::roaring}}) {
    in_play(cue, [begun = activity](const State& before, const State& after) {
      return std::ranges::any_of(after.enemies, [&](const Enemy& enemy) {
        const Enemy* was = with_id(before.enemies, enemy.id);
        return enemy.activity == begun && (was == nullptr || was->activity != begun);
      });
    });
  }
  in_play("swing", [](const State&, const State& after) {
    return after.hero.action == Action::attack && has_just_reached(after.hero, 0.3);
  });
  in_play("roll", [](const State&, const State& after) {
    return after.hero.action == Action::roll && after.hero.ticks == 1;
  });
  in_play("skill", [](const State&, const State& after) {
    return after.hero.action == Action::skill && after.hero.ticks == 1;
  });
  in_play("coin", [](const State& before, const State& after) { return after.gold > before.gold; });
  in_play("buy", [](const State& before, const State& after) { return after.gold < before.gold; });
  in_play("door",
          [](const State& before, const State& after) { return depth(after) != depth(before); });
  in_play("doors-open", [](const State& before, const State& after) {
    return depth(after) == depth(before) && after.doors_open && !before.doors_open;
  });
  for (const auto& [cue, screen] :
       {std::pair("victory", Screen::victory), {"defeat", Screen::result}}) {
    sound_rule(checks, cue,
               [shown = screen](const World&, const State& before, const State& after) {
                 return after.screen == shown && before.screen != shown;
               });
  }
  sound_rule(checks, "select", [](const World&, const State& before, const State& after) {
    return after.screen < Screen::result &&
           (after.screen != before.screen || after.choice != before.choice);
  });
}

}  // namespace

void declare_presentation(Checks& checks) {
  declare_pictures(checks);
  declare_sounds(checks);
}

}  // namespace bonemaze
