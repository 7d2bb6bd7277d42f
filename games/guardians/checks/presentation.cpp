// What is seen and heard must be what the state says.
#include <algorithm>
#include <functional>
#include <map>

#include "playproof/drawn.hpp"
#include "playproof/rules.hpp"

#include "checks/checks.hpp"
#include "sim/columns.hpp"

namespace guardians {
namespace {

using pp::Vec2;

/// Tells where the frame puts the stage's tiles, by where it puts its rock.
class Framing {
 public:
  explicit Framing(const pp::DrawList& list) : list_(&list) {
    const pp::Drawing& drawing = list.drawing();
    const auto rock =
        std::ranges::find_if(drawing.operations, [&](const pp::Drawing::Operation& operation) {
          return operation.setting.label != pp::Drawing::none &&
                 drawing.labels[operation.setting.label].name == "rock";
        });
    to_window_ = rock == drawing.operations.end() ? pp::Affine() : rock->setting.transform;
  }

  bool shows(Vec2 place) const {
    const Vec2 pixel = to_window_ * place;
    return !overlap({pixel.x, pixel.y, 1, 1}, pp::Rect::between({}, list_->view().window.size()))
                .empty();
  }

  /// Each of `places` that is in view has an item of the label over it, and each item has a place.
  void claim_at(const std::string& label, const std::vector<Vec2>& places, double most_off,
                pp::Claims& claims) const {
    const std::vector<pp::DrawnItem> items = drawn_items(*list_, label);
    const auto fits = [&](const pp::DrawnItem& item, Vec2 place) {
      return distance(to_window_.inverse() * item.box.centre(), place) <= most_off;
    };
    for (const Vec2 place : places) {
      claims.hold(!shows(place) || std::ranges::any_of(
                                       items, [&](const auto& item) { return fits(item, place); }),
                  label + " is not drawn where it is");
    }
    for (const pp::DrawnItem& item : items) {
      claims.hold(std::ranges::any_of(places, [&](Vec2 place) { return fits(item, place); }),
                  label + " is drawn where there is none");
    }
  }

 private:
  const pp::DrawList* list_;
  pp::Affine to_window_;
};

Vec2 middle(const Box& box) {
  return {(box.left + box.right) / 2, (box.top + box.bottom) / 2};
}

pp::Problem things_are_where_they_are(const World& world, const State& state,
                                      const pp::DrawList& list) {
  if (!in_a_night(state)) {
    return {};
  }
  const Stage& stage = stage_of(world, state);
  std::map<std::string, std::vector<Vec2>> places{
      {"bead", {}}, {"stone", {}}, {"orb", {}}, {"exit", {middle(box_of(stage.exit))}}};
  for (const char* kind : {"wisp", "shade", "wisp.fleeing", "shade.fleeing", "wind", "fire"}) {
    places[kind];
  }
  for (const Who who : everyone) {
    places[name_of(who)] = {middle(box_of(state, who))};
  }
  for (std::size_t i = 0; i < stage.beads.size(); ++i) {
    if ((state.beads >> i & 1U) == 0) {
      places["bead"].push_back(middle(box_of(stage.beads[i])));
    }
  }
  for (const Stone& stone : state.stones) {
    places["stone"].push_back(middle(box_of(stone)));
  }
  if (state.orb.state == OrbState::loose || state.orb.state == OrbState::carried) {
    places["orb"] = {middle(box_of(state.orb)) +
                     Vec2{state.orb.state == OrbState::carried ? 0.6 * state.magpie.facing : 0, 0}};
  }
  for (int i = 0; i < std::min<int>(state.prowlers.size(), static_cast<int>(stage.beats.size()));
       ++i) {
    places[std::string(name_of(stage.beats[i].kind)) +
           (state.prowlers[i].flee_ticks > 0 ? ".fleeing" : "")]
        .push_back(middle(box_of(stage.beats[i], state.prowlers[i])));
  }
  for (const Column& column : stage.columns) {
    if (!is_stilled(state, column)) {
      places[name_of(column.kind)].push_back(
          {column.base.x + 0.5, column.base.y + 1 - column.height / 2.0});
    }
  }
  for (const Thing& thing : stage.things) {
    if (thing.tiles.size() == 1 && thing.kind >= Kind::bell && thing.kind <= Kind::scale) {
      places[std::string(name_of(thing.kind)) + "." + thing.letter] = {
          middle(box_of(thing.tiles[0]))};
    }
  }
  const Framing framing(list);
  const std::map<std::string, double> snug{{"bead", 0.1}, {"stone", 0.1}, {"orb", 0.3}};
  pp::Claims claims;
  for (const auto& [label, where] : places) {
    framing.claim_at(label, where, snug.contains(label) ? snug.at(label) : 1, claims);
  }
  return claims;
}

bool shows_hud(const State& state) {
  return in_a_night(state) && !state.paused;
}

pp::Problem hud_suits_keys_or_fingers(const World& /*world*/, const State& state,
                                      const pp::DrawList& list) {
  const bool by_keys = shows_hud(state) && !list.view().touch;
  pp::Claims claims;
  claims.equal("the lines of keys", drawn_items(list, "hud.keys").size(), by_keys);
  claims.equal("the words for no sound", drawn_items(list, "hud.muted").size(),
               by_keys && state.muted);
  for (const Who who : everyone) {
    const auto keys = drawn_items(list, std::string("hud.key.") + name_of(who));
    claims.hold(by_keys
                    ? keys.size() == 1 && keys[0].text == std::to_string(static_cast<int>(who) + 1)
                    : keys.empty(),
                "a portrait has the wrong key");
  }
  for (const auto& [name, box, key] : touch_pad(list.view().window)) {
    const auto drawn = drawn_items(list, name);
    claims
        .hold(drawn.size() == (shows_hud(state) && !by_keys ? 1 : 0),
              "the pad is not drawn just when a finger plays")
        .hold(drawn.empty() || distance(drawn[0].box.centre(), box.centre()) < box.width / 8,
              "a button is drawn away from its place");
  }
  return claims;
}

void declare_pictures(Checks& checks) {
  figure_rule(checks, "hud.beads", [](const World& world, const State& state) {
    const std::int64_t all = std::ssize(stage_of(world, state).beads);
    return pp::only_if(shows_hud(state) && all > 0, {state.score, all});
  });
  checks.picture_rule("hud-suits-keys-or-fingers", hud_suits_keys_or_fingers);
  for (const char* label : {"hud.night", "hud.lesson", "rock"}) {
    drawn_rule(checks, label, [](const World&, const State& state) {
      return shows_hud(state) ? std::optional(1) : std::nullopt;
    });
  }
  for (const char* label : {"moon", "mountains.far", "mountains.near", "scenery"}) {
    drawn_rule(checks, label, [](const World&, const State&) { return true; });
  }
  drawn_rule(checks, "hud.cleared", [](const World&, const State& state) {
    return state.state == Mode::cleared && state.cleared_ticks > 0 && !state.paused;
  });
  drawn_rule(checks, "hud.night-*", [](const World& world, const State& state) {
    return state.state == Mode::picker ? std::ssize(world.nights) : 0;
  });
  drawn_rule(checks, "hud.subtitle",
             [](const World&, const State& state) { return state.state == Mode::title; });
  checks.picture_rule("things-are-where-they-are", things_are_where_they_are);
}

/// `happens(stage, before, after)` in a step in which a night ran.
template <class Happens>
void night_sound(Checks& checks, const char* cue, Happens happens) {
  sound_rule(checks, cue, [happens](const World& world, const State& before, const State& after) {
    return night_ran(before, after) && happens(stage_of(world, after), before, after);
  });
}

template <class Happens>
void beast_sound(Checks& checks, const char* cue, Happens happens) {
  night_sound(checks, cue, [happens](const Stage&, const State& before, const State& after) {
    return std::ranges::any_of(everyone, [&](Who who) {
      const Beast& is = after.beast(who);
      return happens(before.beast(who), is,
                     is.pushed_ticks > 0 && before.beast(who).pushed_ticks == 0);
    });
  });
}

template <class Items, class Happens>
bool any_pair(const Items& before, const Items& after, Happens happens) {
  return !std::equal(before.begin(), before.begin() + std::min(before.size(), after.size()),
                     after.begin(), std::not_fn(happens));
}

void declare_device_sounds(Checks& checks) {
  for (const Kind kind : {Kind::bell, Kind::brazier, Kind::lock}) {
    night_sound(checks, name_of(kind),
                [kind](const Stage& stage, const State& before, const State& after) {
                  return (after.active & ~before.active & stage.all(kind)) != 0;
                });
  }
  const auto newly_weighed = [](const Stage& stage, const State& from, const State& to) {
    return (to.active & ~from.active & (stage.all(Kind::plate) | stage.all(Kind::scale))) != 0;
  };
  night_sound(checks, "press", newly_weighed);
  night_sound(checks, "release", [=](const Stage& stage, const State& before, const State& after) {
    return newly_weighed(stage, after, before);
  });
  night_sound(checks, "gate-opens", [](const Stage&, const State& before, const State& after) {
    return (after.open & ~before.open) != 0;
  });
  night_sound(checks, "gate-closes", [](const Stage&, const State& before, const State& after) {
    return (before.open & ~after.open) != 0;
  });
}

void declare_sounds(Checks& checks) {
  night_sound(checks, "bead", [](const Stage&, const State& before, const State& after) {
    return after.score > before.score;
  });
  night_sound(checks, "switch", [](const Stage&, const State& before, const State& after) {
    return after.controlled != before.controlled;
  });
  night_sound(checks, "dash", [](const Stage&, const State& before, const State& after) {
    return after.dash_ticks > before.dash_ticks;
  });
  night_sound(checks, "cleared", [](const Stage&, const State&, const State& after) {
    return after.state == Mode::cleared;
  });
  night_sound(checks, "orb", [](const Stage&, const State& before, const State& after) {
    return after.orb.state != before.orb.state && after.orb.state != OrbState::used;
  });
  night_sound(checks, "scrape", [](const Stage&, const State& before, const State& after) {
    return any_pair(before.stones, after.stones, [](const Stone& was, const Stone& is) {
      return was.slide == 0 && is.slide != 0;
    });
  });
  night_sound(checks, "thud", [](const Stage&, const State& before, const State& after) {
    return any_pair(before.stones, after.stones,
                    [](const Stone& was, const Stone& is) { return was.vy > 0 && is.vy == 0; });
  });
  night_sound(checks, "flee", [](const Stage&, const State& before, const State& after) {
    return any_pair(before.prowlers, after.prowlers, [](const Prowler& was, const Prowler& is) {
      return is.flee_ticks > was.flee_ticks;
    });
  });
  beast_sound(checks, "splash", [](const Beast&, const Beast& is, bool thrown) {
    return thrown && is.pushed_by == Push::pit;
  });
  beast_sound(checks, "pushed", [](const Beast&, const Beast& is, bool thrown) {
    return thrown && is.pushed_by != Push::pit;
  });
  beast_sound(checks, "jump", [](const Beast& was, const Beast& is, bool thrown) {
    return !thrown && was.grounded && !is.grounded && is.vy < 0;
  });
  beast_sound(checks, "land", [](const Beast& was, const Beast& is, bool thrown) {
    return !thrown && !was.grounded && is.grounded && was.vy > 4;
  });
  sound_rule(checks, "choose", [](const World&, const State& before, const State& after) {
    return after.state == Mode::picker && after.night != before.night;
  });
  checks.sound_rule(
      "sound-is-on-unless-muted",
      [](const World&, const State&, const State& after, const pp::Cues& cues) -> pp::Problem {
        return pp::Claims().equal(
            "whether there is sound", cues.master_gain > 0,
            !after.muted && (after.state != Mode::title || after.attempt > 0));
      });
}

}  // namespace

void declare_presentation(Checks& checks) {
  declare_pictures(checks);
  declare_device_sounds(checks);
  declare_sounds(checks);
}

}  // namespace guardians
