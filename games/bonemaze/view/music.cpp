#include "view/music.hpp"

#include "sim/lookup.hpp"

namespace bonemaze {
namespace {

using pp::Decay;
using pp::Wave;

/// A triad, in semitones above the key note.
using Chord = std::array<int, 3>;

struct Piece {
  /// A MIDI note.
  int key;
  std::array<Chord, 4> bars;
};

constexpr std::array<Piece, floors_in_run> pieces{{
    {50, {{{0, 3, 7}, {-4, 0, 3}, {-2, 2, 5}, {-5, -1, 2}}}},  // D minor: i VI VII V
    {52, {{{0, 3, 7}, {1, 5, 8}, {0, 3, 7}, {-2, 1, 5}}}},     // E Phrygian: i II i vii
    {48, {{{0, 3, 7}, {5, 8, 12}, {-4, 0, 3}, {-1, 2, 7}}}},   // C minor: i iv VI V
}};

constexpr int steps_in_bar = 8;
/// Which note of the chord each step of two bars plucks, counting on into the next octave.
constexpr int rest_step = -1;
constexpr std::array<int, 16> motif{0, 2, 3, 2, 4, rest_step, 3, 2, 0, 2, 3, 5, 4, 3, rest_step, 1};

void play_drums(int step, pp::Cues& cues) {
  if (step % 4 == 0) {
    cues.play("drum", {.hz = 110, .end_hz = 45, .seconds = 0.18, .gain = 0.26});
  } else if (step % 2 == 0) {
    cues.play("drum", {.wave = Wave::noise,
                       .seconds = 0.05,
                       .gain = 0.05,
                       .filter = {.kind = pp::Filter::Kind::high_pass, .hz = 4000}});
  }
}

}  // namespace

void play_music(const State& state, pp::Cues& cues) {
  const bool playing = state.screen == Screen::play;
  const int step_ticks = playing && boss_in(state) != nullptr ? 22 : 33;
  if (state.screen_ticks < 0 || state.screen_ticks % step_ticks != 0) {
    return;
  }
  const int step = state.screen_ticks / step_ticks;
  const Piece& piece = pieces[playing ? floor_index(state) : 0];
  const Chord& chord = piece.bars[step / steps_in_bar % piece.bars.size()];
  if (step % steps_in_bar == 0) {
    cues.play("bass", {.wave = Wave::triangle,
                       .hz = pp::note_hz(piece.key + chord[0] - 12),
                       .seconds = steps_in_bar * step_ticks * tick_seconds,
                       .gain = 0.16,
                       .attack_seconds = 0.05});
  }
  if (const int place = motif[step % motif.size()]; place != rest_step) {
    const int note = piece.key + chord[place % 3] + 12 * (place / 3);
    cues.play("melody", {.wave = Wave::plucked_string,
                         .hz = pp::note_hz(note),
                         .seconds = 0.9,
                         .gain = 0.16,
                         .decay = Decay::exponential});
  }
  if (playing && !state.doors_open) {
    play_drums(step, cues);
  }
}

}  // namespace bonemaze
