#include "clips.hpp"

#include "view/cast.hpp"

namespace bonemaze {
namespace {

using pp::Bend;
using pp::Clip;
using Track = Clip::Track;

// Turns are {pitch, yaw, roll}. An arm's pitch below 0 lifts it forward, and its yaw below 0 takes
// it to the figure's right. The pitches of arm and hand add up to the weapon's lean from upright,
// however the elbow is bent.
constexpr double carrying_angle = 0.95;
constexpr Vec3 carried_arm{-carrying_angle, -0.25, 0};
constexpr Vec3 carried_hand{carrying_angle + 0.1, 0, 0};
constexpr Vec3 carried_left{-carrying_angle, 0.1, 0};
constexpr Vec3 carried_elbow{-0.8, 0, 0};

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

Part elbow(double back, double through) {
  return {"right-forearm", carried_elbow, {{-back, 0, 0}}, {{-through, 0, 0}}};
}

Part wrist(double back, double through) {
  return {"hand", carried_hand, {{back, 0, 0}}, {{through, 0, 0}}};
}

Part trunk(Vec3 back, Vec3 through) {
  return {"chest", {}, {back}, {through}};
}

/// The weapon is drawn back, held, swept, held and brought home. The sweep is by far the fastest
/// part, as the game finds it by its speed.
Clip gesture(const std::vector<Part>& parts, double sweep_seconds = 0.2) {
  constexpr double from = 0.6;
  const double to = from + sweep_seconds;
  Clip clip{.seconds = to + 0.68};
  for (const Part& part : parts) {
    clip.tracks.push_back({part.joint,
                           {{0, part.rest},
                            {from - 0.08, part.back.turn, part.back.shift},
                            {from, part.back.turn, part.back.shift},
                            {to, part.through.turn, part.through.shift},
                            {to + 0.08, part.through.turn, part.through.shift},
                            {clip.seconds, part.rest}}});
  }
  return clip;
}

Clip slash_clip() {
  return gesture({arm({-1.6, -1.5, 0}, {-1.35, 1.1, 0}), elbow(0.9, 0.2), wrist(2.5, 2.9),
                  trunk({0, -0.5, 0}, {0.1, 0.6, 0})});
}

Clip backhand_clip() {
  return gesture({arm({-1.6, 1.2, 0}, {-1.35, -1.3, 0}), elbow(0.9, 0.2), wrist(2.5, 2.9),
                  trunk({0, 0.6, 0}, {0.1, -0.5, 0})});
}

Clip chop_clip() {
  return gesture({arm({-2.7, 0, 0}, {-1, 0.35, 0}), elbow(0.9, 0.2), wrist(2.4, 2.7),
                  trunk({-0.25, 0, 0}, {0.4, 0, 0})});
}

Clip spin_clip() {
  Clip spin =
      gesture({arm({-1.4, -1.5, 0}, {-1.4, -0.6, 0}), elbow(0.3, 0.3), wrist(2.7, 2.9)}, 0.48);
  spin.tracks.push_back({"hips", {{0, {}}, {0.6, {0, -0.8, 0}}, {1.08, {0, pp::tau, 0}}}});
  return spin;
}

Clip stab_clip() {
  return gesture({arm({0.1, 0, 0}, {-1.6, -0.3, 0}), elbow(1.3, 0.1), wrist(1.4, 3),
                  trunk({0, -0.5, 0}, {0.2, 0.6, 0})});
}

Clip cast_clip() {
  return gesture({arm({-2.5, -0.3, 0}, {-1.3, 0.2, 0}), elbow(0.8, 0.2), wrist(2.3, 2.2),
                  trunk({-0.15, 0, 0}, {0.2, 0, 0})});
}

Clip shoot_clip() {
  return gesture({arm({-1.45, 0, 0}, {-1.85, 0, 0}),
                  elbow(0.2, 0.5),
                  wrist(1.45, 1.6),
                  trunk({0.05, 0.3, 0}, {-0.15, 0.1, 0}),
                  {"left-arm", carried_left, {{-1.5, -0.9, 0}}, {{-1.2, 0.8, 0}}}});
}

Clip lunge_clip() {
  return gesture({{"hips", {}, {{-0.3, 0, 0}, {0, 0, -0.3}}, {{0.3, 0, 0}, {0, 0.05, 0.55}}}});
}

Track held(const char* joint, Vec3 turn) {
  return {joint, {{0, turn}}};
}

Clip run_clip() {
  constexpr double lap = 0.64;
  constexpr Vec3 bounce{0, 0.06, 0};
  Clip clip{.seconds = lap,
            .loops = true,
            .tracks = {
                {"hips", {{0, {}}, {lap / 4, {}, bounce}, {lap / 2, {}}, {0.75 * lap, {}, bounce}}},
                {"chest", {{0, {0.1, -0.14, 0}}, {lap / 2, {0.1, 0.14, 0}}}}}};
  for (const auto& [leg, swing] : {std::pair<std::string, double>("right-leg", 0.7),
                                   {"left-leg", -0.7},
                                   {"right-hind", -0.7},
                                   {"left-hind", 0.7}}) {
    // The knee bends while the leg comes forward.
    const double early = swing > 0 ? 0.9 : 0.1;
    clip.tracks.push_back({leg, {{0, {swing, 0, 0}}, {lap / 2, {-swing, 0, 0}}}});
    clip.tracks.push_back(
        {leg + "-shin", {{lap / 8, {early, 0, 0}}, {5 * lap / 8, {1 - early, 0, 0}}}});
  }
  return clip;
}

Clip dodge_clip() {
  Clip clip{
      .seconds = 0.8,
      .eased = false,
      .tracks = {{"hips", {{0, {}}, {0.4, {pp::pi, 0, 0}, {0, 0.2, 0}}, {0.8, {pp::tau, 0, 0}}}}}};
  for (const auto& [joint, tuck] : {std::pair("chest", 0.9),
                                    {"head", 0.4},
                                    {"right-leg", -1.6},
                                    {"left-leg", -1.6},
                                    {"right-leg-shin", 1.3},
                                    {"left-leg-shin", 1.3}}) {
    clip.tracks.push_back(
        {joint, {{0, {}}, {0.16, {tuck, 0, 0}}, {0.64, {tuck, 0, 0}}, {0.8, {}}}});
  }
  return clip;
}

Clip hit_clip() {
  return {.seconds = 0.48,
          .tracks = {{"head", {{0, {}}, {0.08, {-0.5, 0, 0}, {0, 0, -0.06}}, {0.48, {}}}},
                     {"chest", {{0, {}}, {0.08, {-0.22, 0, 0}}, {0.48, {}}}}}};
}

Clip death_clip() {
  return {.tracks = {{"hips",
                      {{0, {}},
                       {0.16, {-0.4, 0, 0}, {0, 0.1, -0.1}},
                       {0.44, {-1.5, 0, 0.1}, {0, -0.22, -0.3}}}},
                     {"right-arm", {{0, carried_arm}, {0.44, {0, 0, -1.3}}}},
                     {"right-forearm", {{0, carried_elbow}, {0.44, {}}}},
                     {"hand", {{0, carried_hand}, {0.44, {}}}},
                     {"left-arm", {{0, carried_left}, {0.44, {0, 0, 1.3}}}},
                     {"left-forearm", {{0, carried_elbow}, {0.44, {}}}},
                     {"left-leg", {{0, {}}, {0.44, {-0.6, 0, 0}}}},
                     {"left-leg-shin", {{0, {}}, {0.44, {1, 0, 0}}}},
                     {"head", {{0, {}}, {0.6, {0, 0.7, 0}}}}}};
}

/// For what walks on more legs than two.
Clip keeling_clip() {
  return {.tracks = {
              {"hips",
               {{0, {}}, {0.16, {0, 0, 0.3}, {0, 0.1, 0}}, {0.44, {0, 0, 1.6}, {-0.3, -0.2, 0}}}},
              {"left-leg", {{0, {}}, {0.44, {-0.6, 0, 0}}}},
              {"head", {{0, {}}, {0.6, {0.4, 0, 0}}}}}};
}

Clip leap_clip() {
  return {
      .tracks = {
          {"hips",
           {{0, {}}, {0.38, {-0.2, 0, 0}, {0, 1.3, 0}}, {0.7, {0.5, 0, 0}, {0, -0.1, 0}}, {1, {}}}},
          {"right-leg-shin", {{0, {}}, {0.38, {1.1, 0, 0}}, {0.7, {}}}},
          {"left-leg-shin", {{0, {}}, {0.38, {0.7, 0, 0}}, {0.7, {}}}},
          {"right-arm",
           {{0, carried_arm}, {0.55, {-3, 0, 0}}, {0.74, {-1.2, 0.3, 0}}, {1, carried_arm}}},
          {"hand",
           {{0, carried_hand}, {0.55, {2, 0, 0}}, {0.74, {2.5, 0, 0}}, {1, carried_hand}}}}};
}

Clip guard_clip() {
  return {.seconds = 0.4,
          .tracks = {{"chest", {{0, {0.2, -0.4, 0}}, {0.4, {0.35, -0.6, 0}}}},
                     held("left-arm", {-1.4, 0, 0})}};
}

Clip cheer_clip() {
  return {.loops = true,
          .tracks = {{"right-arm", {{0, {-2.5, -0.5, 0}}, {0.5, {-2.8, -0.5, 0}}}},
                     held("hand", {2.7, 0, 0}),
                     held("left-arm", {-2.2, 0.9, 0}),
                     {"head", {{0, {-0.25, 0, 0}}, {0.5, {-0.35, 0, 0}}}}}};
}

Clip dazed_clip() {
  return {.loops = true,
          .tracks = {{"head", {{0, {0.4, 0, 0.3}}, {0.5, {0.4, 0, -0.3}}}},
                     held("chest", {0.3, 0, 0})}};
}

Clip clip_for(Move move) {
  switch (move) {
    case Move::slash:
    case Move::cleave:
    case Move::shovel:
    case Move::sentence:
      return slash_clip();
    case Move::bash:
    case Move::pound:
      return chop_clip();
    case Move::whirl:
      return spin_clip();
    case Move::arrow:
      return shoot_clip();
    case Move::rush:
    case Move::stampede:
    case Move::bite:
    case Move::blast:
      return lunge_clip();
    default:
      return cast_clip();
  }
}

std::vector<NamedClip> clips_with(const std::vector<Clip>& attacks,
                                  const std::vector<NamedClip>& others,
                                  const Clip& death = death_clip()) {
  std::vector<NamedClip> clips{{"idle", idle_clip()},
                               {"run", run_clip()},
                               {"dodge", dodge_clip()},
                               {"hit", hit_clip()},
                               {"death", death}};
  for (std::size_t index = 0; index < attacks.size(); ++index) {
    clips.push_back({attack_clip(index), attacks[index]});
  }
  clips.insert(clips.end(), others.begin(), others.end());
  return clips;
}

}  // namespace

Clip idle_clip() {
  constexpr double breath = 1.84;
  return {.seconds = breath,
          .loops = true,
          .tracks = {held("right-arm", carried_arm),
                     held("right-forearm", carried_elbow),
                     held("hand", carried_hand),
                     held("left-arm", carried_left),
                     held("left-forearm", carried_elbow),
                     held("left-hand", {carrying_angle, 0, 0}),
                     held("right-leg", {0, -0.15, 0}),
                     held("left-leg", {0, 0.15, 0}),
                     {"head", {{0, {0.04, 0, 0}}, {breath / 2, {-0.04, 0, 0}}}},
                     {"chest", {{0, {}}, {breath / 2, {0.03, 0, 0}, {0, -0.025, 0}}}}}};
}

std::vector<NamedClip> clips_of(HeroKind hero) {
  switch (hero) {
    case HeroKind::knight:
      return clips_with({slash_clip(), backhand_clip(), chop_clip()}, {{"skill", guard_clip()}});
    case HeroKind::barbarian:
      return clips_with({spin_clip()}, {{"skill", leap_clip()}});
    case HeroKind::rogue:
      return clips_with({stab_clip()}, {});
    case HeroKind::mage:
      break;
  }
  return clips_with({cast_clip()}, {{"skill", cheer_clip()}});
}

std::vector<NamedClip> clips_of(EnemyKind enemy) {
  std::vector<Clip> attacks;
  std::ranges::transform(moves_of(enemy), std::back_inserter(attacks), clip_for);
  return clips_with(
      attacks, {{"dazed", dazed_clip()}, {"roar", cheer_clip()}},
      enemy == EnemyKind::charger || enemy == EnemyKind::swarm ? keeling_clip() : death_clip());
}

}  // namespace bonemaze
