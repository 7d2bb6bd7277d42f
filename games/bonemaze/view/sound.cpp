#include "view/sound.hpp"

#include "sim/hero.hpp"
#include "view/music.hpp"

namespace bonemaze {
namespace {

using pp::Voice;
using pp::Wave;

constexpr double master_gain = 0.6;

constexpr Voice tone(Wave wave, double hz, double end_hz, double seconds, double gain) {
  return {.wave = wave, .hz = hz, .end_hz = end_hz, .seconds = seconds, .gain = gain};
}

/// Noise through a band that slides.
constexpr Voice rush(double hz, double end_hz, double seconds, double gain) {
  return {.wave = Wave::noise,
          .seconds = seconds,
          .gain = gain,
          .attack_seconds = 0.01,
          .filter = {.kind = pp::Filter::Kind::band_pass, .hz = hz, .end_hz = end_hz, .q = 1.2}};
}

constexpr std::array<pp::Cues::Cue, count_of<MarkKind>> mark_cues{{
    {"blow", tone(Wave::square, 240, 90, 0.07, 0.13)},
    {"heavy-blow", tone(Wave::square, 190, 50, 0.14, 0.2)},
    {"blocked", tone(Wave::triangle, 1500, 1350, 0.1, 0.18)},
    {"wound", tone(Wave::triangle, 320, 180, 0.05, 0.1)},
    {"hurt", tone(Wave::sawtooth, 200, 60, 0.24, 0.3)},
    {"warded", tone(Wave::sine, 1200, 600, 0.25, 0.25)},
    {"healed", tone(Wave::sine, 520, 1040, 0.35, 0.2)},
    {"death", rush(2600, 700, 0.2, 0.45)},
    {"blast", rush(420, 60, 0.55, 1.4)},
    {"slam", tone(Wave::sine, 130, 35, 0.35, 0.55)},
    {"frost", rush(6000, 2200, 0.5, 0.35)},
    {"blink", tone(Wave::sine, 400, 1600, 0.12, 0.18)},
    {"lightning", tone(Wave::sawtooth, 1900, 300, 0.12, 0.1)},
    {"relic", tone(Wave::triangle, 660, 1320, 0.45, 0.25)},
    {"revived", tone(Wave::triangle, 220, 1320, 0.8, 0.3)},
}};

void play_run(pp::Cues& cues, std::string_view name, std::initializer_list<int> notes, double gap) {
  Voice voice = tone(Wave::triangle, 0, 0, 3 * gap, 0.2);
  for (const int note : notes) {
    voice.hz = pp::note_hz(note);
    cues.play(name, voice);
    voice.delay_seconds += gap;
  }
}

/// One sound for each kind, however many enemies a blow has struck.
void sound_marks(const State& state, pp::Cues& cues) {
  for (const MarkKind kind : every<MarkKind>()) {
    if (std::ranges::any_of(state.marks, [&](const Mark& mark) {
          return mark.kind == kind && mark.born == state.clock;
        })) {
      cues.started.push_back(mark_cues[index_of(kind)]);
    }
  }
}

void sound_hero(const Hero& hero, pp::Cues& cues) {
  constexpr double swish_at = 0.3;
  if (hero.action == Action::attack && has_just_reached(hero, swish_at)) {
    cues.play("swing", hero.kind == HeroKind::mage ? tone(Wave::sine, 1100, 420, 0.18, 0.14)
                                                   : rush(900, 2600, 0.12, 0.3));
  } else if (hero.action == Action::roll && hero.ticks == 1) {
    cues.play("roll", rush(700, 250, 0.28, 0.4));
  } else if (hero.action == Action::skill && hero.ticks == 1) {
    cues.play("skill", rush(300, 1800, 0.3, 0.5));
  }
}

void sound_enemies(const State& before, const State& after, pp::Cues& cues) {
  const auto one_begins = [&](Activity activity) {
    return std::ranges::any_of(after.enemies, [&](const Enemy& enemy) {
      const Enemy* earlier = with_id(before.enemies, enemy.id);
      return enemy.activity == activity && (earlier == nullptr || earlier->activity != activity);
    });
  };
  if (one_begins(Activity::rising)) {
    cues.play("rise", rush(120, 500, 0.7, 0.6));
  }
  if (one_begins(Activity::windup)) {
    cues.play("warning", tone(Wave::triangle, 300, 420, 0.16, 0.1));
  }
  if (one_begins(Activity::strike)) {
    cues.play("strike", rush(1500, 400, 0.15, 0.35));
  }
  if (one_begins(Activity::roaring)) {
    cues.play("roar", {.wave = Wave::sawtooth,
                       .hz = 95,
                       .end_hz = 55,
                       .seconds = 1.1,
                       .gain = 0.35,
                       .attack_seconds = 0.1,
                       .vibrato_depth = 0.12,
                       .vibrato_hz = 24});
  }
}

void sound_room(const State& before, const State& after, pp::Cues& cues) {
  if (after.gold > before.gold) {
    play_run(cues, "coin", {88, 95}, 0.04);
  } else if (after.gold < before.gold) {
    play_run(cues, "buy", {84, 79, 91}, 0.06);
  }
  if (depth(after) != depth(before)) {
    cues.play("door", rush(300, 100, 0.35, 0.7));
  } else if (after.doors_open && !before.doors_open) {
    play_run(cues, "doors-open", {62, 69, 74}, 0.12);
  }
}

void sound_screens(const State& before, const State& after, pp::Cues& cues) {
  if (after.screen == before.screen && after.choice == before.choice) {
    return;
  }
  if (after.screen == Screen::victory) {
    play_run(cues, "victory", {60, 64, 67, 72, 67, 72, 76, 84}, 0.16);
  } else if (after.screen == Screen::result) {
    play_run(cues, "defeat", {62, 58, 55, 50}, 0.3);
  } else {
    cues.play("select", tone(Wave::triangle, 660, 0, 0.08, 0.2));
  }
}

}  // namespace

void sound(const World& /*world*/, const State& before, const State& after, pp::Cues& cues) {
  cues.master_gain = after.muted ? 0 : master_gain;
  if (after.muted || after.paused) {
    return;
  }
  sound_screens(before, after, cues);
  if (after.state != Mode::over) {
    play_music(after, cues);
  }
  if (after.screen == Screen::play && before.screen == Screen::play &&
      after.clock != before.clock) {
    sound_marks(after, cues);
    sound_hero(after.hero, cues);
    sound_enemies(before, after, cues);
    sound_room(before, after, cues);
  }
}

}  // namespace bonemaze
