#include "playproof/sound.hpp"

#include "playproof/math.hpp"

namespace playproof {

double note_hz(double midi_note) {
  return 440 * pow(2, (midi_note - 69) / 12);
}

}  // namespace playproof
