#pragma once

#include <string_view>

// A precision platformer at 30 Hz: leave each room by its top. It knows nothing of playproof.
namespace peak {

struct Pad {
  /// Each is -1, 0 or 1, with +y down.
  int x = 0;
  int y = 0;
  bool jump = false;
  bool dash = false;
};

/// In pixels, of which a tile has 8.
struct Climber {
  float x = 0;
  float y = 0;
  float speed_x = 0;
  float speed_y = 0;
  int dashes = 1;
  bool alive = true;
  bool out = false;
};

extern Climber climber;

/// Rows of `#` rock, `^` spikes, `o` crystals that give the dash back, `S` springs, `-` floors that
/// move to and fro, and `P` the start.
void load_room(std::string_view text);
void begin();
void advance(const Pad& pad);

}  // namespace peak
