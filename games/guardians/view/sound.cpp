#include "view/sound.hpp"

#include "sim/columns.hpp"
#include "view/music.hpp"

namespace guardians {
namespace {

using pp::Cues;
using pp::Decay;
using pp::Wave;

constexpr double master_volume = 0.6;
/// How many tiles away wind and fire can be heard.
constexpr double earshot = 8;

pp::Voice rustle(double from_hz, double to_hz, double seconds, double gain) {
  return {
      .wave = Wave::noise,
      .seconds = seconds,
      .gain = gain,
      .attack_seconds = seconds / 6,
      .filter = {.kind = pp::Filter::Kind::band_pass, .hz = from_hz, .end_hz = to_hz, .q = 1.5}};
}

pp::Voice glide(double from_hz, double to_hz, double seconds, double gain) {
  return {.wave = Wave::triangle, .hz = from_hz, .end_hz = to_hz, .seconds = seconds, .gain = gain};
}

void strum(Cues& cues, std::string_view name, const Pass& pass,
           std::initializer_list<int> degrees) {
  double delay_seconds = 0;
  for (const int degree : degrees) {
    cues.play(name, gayageum(degree_hz(pass, degree), 0.9, 0.35, delay_seconds));
    delay_seconds += 0.08;
  }
}

/// A temple bell: two partials that beat against each other, and two that are out of tune.
void ring_bell(Cues& cues, double hz) {
  for (const auto& [ratio, gain] : {std::pair{1.0, 0.3}, {1.008, 0.2}, {2.76, 0.12}, {5.4, 0.05}}) {
    cues.play("bell", {.hz = hz * ratio,
                       .seconds = 3 / std::sqrt(ratio),
                       .gain = gain,
                       .decay = Decay::exponential});
  }
}

void sound_devices(const Stage& stage, const State& before, const State& after, Cues& cues) {
  const Pass& pass = pass_of(stage);
  const ThingSet woken = after.active & ~before.active;
  const ThingSet weighing = stage.all(Kind::plate) | stage.all(Kind::scale);
  if ((woken & stage.all(Kind::bell)) != 0) {
    ring_bell(cues, degree_hz(pass, 0));
  }
  if ((woken & stage.all(Kind::brazier)) != 0) {
    cues.play("brazier", rustle(300, 1800, 0.5, 0.6));
  }
  if ((woken & stage.all(Kind::lock)) != 0) {
    strum(cues, "lock", pass, {5, 8, 10});
  }
  if ((woken & weighing) != 0) {
    cues.play("press", glide(260, 390, 0.08, 0.3));
  }
  if ((before.active & ~after.active & weighing) != 0) {
    cues.play("release", glide(330, 220, 0.08, 0.25));
  }
  if ((after.open & ~before.open) != 0) {
    cues.play("gate-opens", rustle(200, 700, 0.35, 0.6));
  }
  if ((before.open & ~after.open) != 0) {
    cues.play("gate-closes", glide(130, 60, 0.18, 0.45));
  }
  if (after.score > before.score) {
    strum(cues, "bead", pass, {8 + after.score % 4, 10 + after.score % 4});
  }
}

void sound_beast(const Beast& before, const Beast& after, Who who, Cues& cues) {
  const double voice_hz = who == Who::haetae ? 130 : 300;
  if (after.pushed_ticks > 0 && before.pushed_ticks == 0) {
    cues.play(after.pushed_by == Push::pit ? "splash" : "pushed", after.pushed_by == Push::pit
                                                                      ? rustle(1600, 400, 0.35, 0.6)
                                                                      : glide(420, 180, 0.15, 0.3));
  } else if (before.grounded && !after.grounded && after.vy < 0) {
    cues.play("jump", who == Who::magpie ? rustle(900, 1500, 0.1, 0.3)
                                         : glide(voice_hz, 1.7 * voice_hz, 0.11, 0.2));
  } else if (!before.grounded && after.grounded && before.vy > 4) {
    cues.play("land", glide(0.6 * voice_hz, 0.35 * voice_hz, 0.08, 0.25));
  }
}

void sound_bodies(const Pass& pass, const State& before, const State& after, Cues& cues) {
  for (const Who who : everyone) {
    sound_beast(before.beast(who), after.beast(who), who, cues);
  }
  if (after.controlled != before.controlled) {
    strum(cues, "switch", pass, {3 * static_cast<int>(after.controlled)});
  }
  if (after.dash_ticks > before.dash_ticks) {
    cues.play("dash", rustle(700, 3000, 0.2, 0.5));
  }
  if (after.orb.state != before.orb.state && after.orb.state != OrbState::used) {
    strum(cues, "orb", pass, {7, after.orb.state == OrbState::carried ? 10 : 5});
  }
  for (int i = 0; i < std::min(before.stones.size(), after.stones.size()); ++i) {
    if (after.stones[i].slide != 0 && before.stones[i].slide == 0) {
      cues.play("scrape", rustle(180, 260, 0.35, 0.7));
    } else if (before.stones[i].vy > 0 && after.stones[i].vy == 0) {
      cues.play("thud", glide(90, 45, 0.25, 0.6));
    }
  }
  for (int i = 0; i < std::min(before.prowlers.size(), after.prowlers.size()); ++i) {
    if (after.prowlers[i].flee_ticks > before.prowlers[i].flee_ticks) {
      cues.play("flee", glide(500, 1400, 0.3, 0.2));
    }
  }
}

/// The nearest column of a kind that Haetae has not stilled.
void sound_columns(const Stage& stage, const State& state, Kind kind, Cues& cues) {
  const Beast& listener = state.beast(state.controlled);
  double nearness = 0;
  for (const Column& column : stage.columns) {
    if (column.kind == kind && !is_stilled(state, column)) {
      const double foot = column.base.y + 1;
      const pp::Vec2 nearest{column.base.x + 0.5,
                             std::clamp(listener.y, foot - column.height, foot)};
      nearness = std::max(nearness, 1 - distance(nearest, {listener.x, listener.y}) / earshot);
    }
  }
  if (nearness > 0) {
    cues.loop(name_of(kind), rustle(kind == Kind::wind ? 750 : 220, 0, 2, 0.25 * nearness));
  }
}

}  // namespace

void sound(const World& world, const State& before, const State& after, Cues& cues) {
  // The game launches in silence.
  const bool silent = after.muted || (after.state == Mode::title && after.attempt == 0);
  cues.master_gain = silent ? 0 : master_volume;
  if (silent || after.paused || before.paused) {
    return;
  }
  const Stage& stage = stage_of(world, after);
  const Pass& pass = pass_of(stage);
  if (after.state != Mode::cleared && after.ticks > 0) {
    play_music(pass, after.ticks - 1, cues);
  }
  if (after.state == Mode::picker && after.night != before.night) {
    strum(cues, "choose", pass, {5 + after.night % nights_per_pass});
  }
  if (before.state != Mode::play || !in_a_night(after) || before.attempt != after.attempt) {
    return;
  }
  sound_devices(stage, before, after, cues);
  sound_bodies(pass, before, after, cues);
  sound_columns(stage, after, Kind::wind, cues);
  sound_columns(stage, after, Kind::fire, cues);
  if (after.state == Mode::cleared) {
    strum(cues, "cleared", pass, {0, 2, 3, 5, 7, 8, 10});
  }
}

}  // namespace guardians
