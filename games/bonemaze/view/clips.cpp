#include "view/clips.hpp"

namespace bonemaze {
namespace {

using pp::Bend;
using pp::Clip;
using pp::Vec3;
using Track = Clip::Track;

// Turns are {pitch, yaw, roll}. An arm's pitch below 0 lifts it forward, and its yaw below 0 takes
// it to the figure's right. The pitches of arm and hand add up to the weapon's lean from upright.
constexpr Vec3 carried_arm{-carrying_angle, -0.25, 0};
constexpr Vec3 carried_hand{carrying_angle + 0.1, 0, 0};
constexpr Vec3 carried_left{-carrying_angle, 0.1, 0};

/// One joint's part in an attack.
struct Part {
  const char* joint;
  Vec3 rest;
  Bend back;
  Bend through;
};

Part arm(Vec3 back, Vec3 through) {
  return {"right-arm", carried_arm, {back}, {through}};
}

Part wrist(double back, double through) {
  return {"hand", carried_hand, {{back, 0, 0}}, {{through, 0, 0}}};
}

Part trunk(Vec3 back, Vec3 through) {
  return {"chest", {}, {back}, {through}};
}

Gesture gesture(const std::vector<Part>& parts, double from = 0.35, double to = 0.55) {
  Gesture made{.from = from, .to = to};
  for (const Part& part : parts) {
    made.clip.tracks.push_back({part.joint,
                                {{0, part.rest},
                                 {0.7 * from, part.back.turn, part.back.shift},
                                 {from, part.back.turn, part.back.shift},
                                 {to, part.through.turn, part.through.shift},
                                 {to + 0.1, part.through.turn, part.through.shift},
                                 {1, part.rest}}});
  }
  return made;
}

Gesture spin_gesture() {
  Gesture spin = gesture({arm({-1.4, -1.5, 0}, {-1.4, -0.6, 0}), wrist(2.7, 2.9)}, 0.25, 0.65);
  spin.clip.tracks.push_back({"hips", {{0, {}}, {0.25, {0, -0.8, 0}}, {0.65, {0, pp::tau, 0}}}});
  return spin;
}

Track swinging(const char* joint, double angle) {
  return {joint, {{0, {angle, 0, 0}}, {0.5, {-angle, 0, 0}}}};
}

Track held(const char* joint, Vec3 turn) {
  return {joint, {{0, turn}}};
}

Clip idle_clip() {
  return {.loops = true,
          .tracks = {held("right-arm", carried_arm),
                     held("hand", carried_hand),
                     held("left-arm", carried_left),
                     swinging("head", 0.04),
                     {"chest", {{0, {}}, {0.5, {0.03, 0, 0}, {0, -0.025, 0}}}}}};
}

Clip run_clip() {
  constexpr Vec3 bounce{0, 0.06, 0};
  return {.loops = true,
          .tracks = {swinging("right-leg", 0.8),
                     swinging("left-leg", -0.8),
                     swinging("right-hind", -0.7),
                     swinging("left-hind", 0.7),
                     {"hips", {{0, {}}, {0.25, {}, bounce}, {0.5, {}}, {0.75, {}, bounce}}},
                     {"chest", {{0, {0.1, -0.14, 0}}, {0.5, {0.1, 0.14, 0}}}}}};
}

Clip roll_clip() {
  constexpr Vec3 tucked{-1.5, 0, 0};
  return {.eased = false,
          .tracks = {{"hips", {{0, {}}, {0.5, {pp::pi, 0, 0}, {0, 0.4, 0}}, {1, {pp::tau, 0, 0}}}},
                     {"chest", {{0, {}}, {0.2, {0.9, 0, 0}}, {0.8, {0.9, 0, 0}}, {1, {}}}},
                     held("right-leg", tucked),
                     held("left-leg", tucked)}};
}

Clip death_clip() {
  return {.tracks = {{"hips",
                      {{0, {}},
                       {0.15, {-0.4, 0, 0}, {0, 0.1, -0.1}},
                       {0.45, {-1.5, 0, 0.1}, {0, -0.22, -0.3}}}},
                     {"right-arm", {{0, carried_arm}, {0.45, {0, 0, -1.3}}}},
                     {"hand", {{0, carried_hand}, {0.45, {0, 0, 0}}}},
                     {"left-arm", {{0, carried_left}, {0.45, {0, 0, 1.3}}}},
                     {"head", {{0, {}}, {0.6, {0, 0.7, 0}}}}}};
}

Clip leap_clip() {
  return {
      .tracks = {
          {"hips",
           {{0, {}}, {0.38, {-0.2, 0, 0}, {0, 1.3, 0}}, {0.7, {0.5, 0, 0}, {0, -0.1, 0}}, {1, {}}}},
          {"right-arm",
           {{0, carried_arm}, {0.55, {-3, 0, 0}}, {0.74, {-1.2, 0.3, 0}}, {1, carried_arm}}},
          {"hand",
           {{0, carried_hand}, {0.55, {2, 0, 0}}, {0.74, {2.5, 0, 0}}, {1, carried_hand}}}}};
}

Clips make_clips() {
  return {.idle = idle_clip(),
          .run = run_clip(),
          .roll = roll_clip(),
          .hit = {.tracks = {{"head", {{0, {-0.5, 0, 0}, {0, 0, -0.06}}, {1, {}}}}}},
          .death = death_clip(),
          .dazed = {.loops = true,
                    .tracks = {{"head", {{0, {0.4, 0, 0.3}}, {0.5, {0.4, 0, -0.3}}}},
                               held("chest", {0.3, 0, 0})}},
          .cheer = {.loops = true,
                    .tracks = {{"right-arm", {{0, {-2.5, -0.5, 0}}, {0.5, {-2.8, -0.5, 0}}}},
                               held("hand", {2.7, 0, 0}),
                               held("left-arm", {-2.2, 0.9, 0}),
                               held("head", {-0.3, 0, 0})}},
          .guard = {.tracks = {held("chest", {0.35, -0.6, 0}), held("left-arm", {-1.4, 0, 0})}},
          .leap = leap_clip(),
          .slash = gesture({arm({-1.6, -1.5, 0}, {-1.35, 1.1, 0}), wrist(2.5, 2.9),
                            trunk({0, -0.5, 0}, {0.1, 0.6, 0})}),
          .backhand = gesture({arm({-1.6, 1.2, 0}, {-1.35, -1.3, 0}), wrist(2.5, 2.9),
                               trunk({0, 0.6, 0}, {0.1, -0.5, 0})}),
          .chop = gesture({arm({-2.7, 0, 0}, {-1, 0.35, 0}), wrist(2.4, 2.7),
                           trunk({-0.25, 0, 0}, {0.4, 0, 0})}),
          .spin = spin_gesture(),
          .stab = gesture({arm({0.4, 0, 0}, {-1.6, -0.3, 0}), wrist(1.1, 3),
                           trunk({0, -0.5, 0}, {0.2, 0.6, 0})}),
          .cast = gesture({arm({-2.5, -0.3, 0}, {-1.3, 0.2, 0}), wrist(2.3, 2.2),
                           trunk({-0.15, 0, 0}, {0.2, 0, 0})}),
          .shoot = gesture({arm({-1.55, 0, 0}, {-1.7, 0, 0}),
                            wrist(1.55, 1.55),
                            trunk({0, 0.3, 0}, {-0.1, 0.2, 0}),
                            {"left-arm", carried_left, {{-1.5, -0.9, 0}}, {{-1.2, 0.8, 0}}}}),
          .lunge = gesture(
              {{"hips", {}, {{-0.3, 0, 0}, {0, 0, -0.25}}, {{0.3, 0, 0}, {0, 0.05, 0.45}}}})};
}

}  // namespace

const Clips& clips() {
  static const Clips all = make_clips();
  return all;
}

const Gesture& gesture_of(HeroKind hero, int combo) {
  switch (hero) {
    case HeroKind::knight:
      if (combo == 2) {
        return clips().chop;
      }
      return combo == 1 ? clips().backhand : clips().slash;
    case HeroKind::barbarian:
      return clips().spin;
    case HeroKind::rogue:
      return clips().stab;
    case HeroKind::mage:
      break;
  }
  return clips().cast;
}

const Gesture& gesture_of(Move move) {
  switch (move) {
    case Move::slash:
    case Move::cleave:
    case Move::shovel:
    case Move::sentence:
      return clips().slash;
    case Move::bash:
    case Move::pound:
      return clips().chop;
    case Move::whirl:
      return clips().spin;
    case Move::arrow:
      return clips().shoot;
    case Move::rush:
    case Move::stampede:
    case Move::bite:
    case Move::blast:
      return clips().lunge;
    default:
      return clips().cast;
  }
}

}  // namespace bonemaze
