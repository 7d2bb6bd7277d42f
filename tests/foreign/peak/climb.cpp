#include "climb.hpp"

#include <algorithm>
#include <cmath>
#include <string>
#include <vector>

namespace peak {

Climber climber;

namespace {

constexpr int tile = 8;
constexpr float half = 3;
constexpr float raft_width = 16;

struct Thing {
  char glyph = 0;
  float x = 0;
  float y = 0;
  /// For a crystal, the ticks until it is back; for a floor, its speed.
  float figure = 0;
};

struct Timers {
  int grace = 0;
  int jump_asked = 0;
  int dashing = 0;
  int frozen = 0;
  int dead = 0;
  int facing = 1;
  float dash_x = 0;
  float dash_y = 0;
};

std::vector<std::string> rows;
std::vector<Thing> things;
Timers timers;
Pad last_pad;

char glyph_at(float x, float y) {
  const int row = static_cast<int>(y) / tile;
  const int column = static_cast<int>(x) / tile;
  if (x < 0 || column >= std::ssize(rows[0])) {
    return '#';
  }
  return row >= std::ssize(rows) ? '.' : rows[std::max(row, 0)][column];
}

bool touches(char glyph, float x, float y, float reach) {
  return glyph_at(x - reach, y - reach) == glyph || glyph_at(x + reach, y - reach) == glyph ||
         glyph_at(x - reach, y + reach) == glyph || glyph_at(x + reach, y + reach) == glyph;
}

bool rock_at(float dx, float dy) {
  return touches('#', climber.x + dx, climber.y + dy, half - 0.01F);
}

const Thing* raft_below(float drop) {
  for (const Thing& raft : things) {
    const float gap = raft.y - (climber.y + half);
    if (raft.glyph == '-' && std::abs(raft.x - climber.x) < raft_width / 2 + half && gap >= 0 &&
        gap < drop) {
      return &raft;
    }
  }
  return nullptr;
}

float toward(float value, float target, float most) {
  return value + std::clamp(target - value, -most, most);
}

void slide(float dx, float dy) {
  const int parts = 1 + static_cast<int>(std::max(std::abs(dx), std::abs(dy)) * 2);
  dx /= static_cast<float>(parts);
  dy /= static_cast<float>(parts);
  for (int part = 0; part < parts; ++part) {
    if (rock_at(dx, 0)) {
      climber.speed_x = dx = 0;
    }
    climber.x += dx;
    if (rock_at(0, dy) || (dy > 0 && raft_below(dy) != nullptr)) {
      climber.speed_y = dy = 0;
    }
    climber.y += dy;
  }
}

void meet_things() {
  for (Thing& thing : things) {
    const bool near = std::abs(thing.x - climber.x) < 7 && std::abs(thing.y - climber.y) < 7;
    if (thing.glyph == '-') {
      const float prow = thing.x + std::copysign(raft_width / 2, thing.figure);
      thing.figure *= glyph_at(prow, thing.y) == '#' ? -1.0F : 1.0F;
      thing.x += thing.figure;
    } else if (thing.glyph == 'S' && near && climber.speed_y >= 0) {
      climber.speed_x /= 5;
      climber.speed_y = -3;
      climber.dashes = 1;
    } else if (thing.glyph == 'o' && --thing.figure <= 0 && near && climber.dashes == 0) {
      climber.dashes = 1;
      thing.figure = 60;
    }
  }
}

void run_and_jump(const Pad& pad, bool grounded) {
  const auto way = static_cast<float>(pad.x);
  const float grip = grounded ? 0.6F : 0.4F;
  climber.speed_x = std::abs(climber.speed_x) > 1
                        ? toward(climber.speed_x, std::copysign(1.0F, climber.speed_x), 0.15F)
                        : toward(climber.speed_x, way, grip);
  timers.facing = pad.x != 0 ? pad.x : timers.facing;
  if (!grounded) {
    const float fastest = pad.x != 0 && rock_at(way, 0) ? 0.4F : 2;
    climber.speed_y =
        toward(climber.speed_y, fastest, std::abs(climber.speed_y) <= 0.15F ? 0.105F : 0.21F);
  }
  const float wall = rock_at(-3, 0) ? -1 : static_cast<float>(rock_at(3, 0));
  if (timers.jump_asked > 0 && (timers.grace > 0 || wall != 0)) {
    climber.speed_x = timers.grace > 0 ? climber.speed_x : -2 * wall;
    climber.speed_y = -2;
    timers.jump_asked = timers.grace = 0;
  }
}

void dash(const Pad& pad) {
  const auto x = static_cast<float>(pad.x == 0 && pad.y == 0 ? timers.facing : pad.x);
  const auto y = static_cast<float>(pad.y);
  const float speed = 5 / std::hypot(x, y);
  climber.speed_x = x * speed;
  climber.speed_y = y * speed;
  climber.dashes = 0;
  timers.dash_x = 2 * x;
  timers.dash_y = y * (y < 0 ? 1.5F : 2);
  timers.dashing = 4;
  timers.frozen = 2;
}

void steer(const Pad& pad) {
  const Thing* raft = climber.speed_y >= 0 ? raft_below(1) : nullptr;
  const bool grounded = rock_at(0, 1) || raft != nullptr;
  timers.jump_asked = pad.jump && !last_pad.jump ? 4 : timers.jump_asked - 1;
  timers.grace = grounded ? 6 : timers.grace - 1;
  climber.dashes = grounded ? 1 : climber.dashes;
  if (--timers.dashing >= 0) {
    climber.speed_x = toward(climber.speed_x, timers.dash_x, 1.3F);
    climber.speed_y = toward(climber.speed_y, timers.dash_y, 1.3F);
  } else {
    run_and_jump(pad, grounded);
    if (pad.dash && !last_pad.dash && climber.dashes > 0) {
      dash(pad);
    }
  }
  if (raft != nullptr) {
    slide(raft->figure, 0);
  }
  last_pad = pad;
}

}  // namespace

void load_room(std::string_view text) {
  rows.clear();
  for (std::size_t end = 0; (end = text.find('\n')) != std::string_view::npos;) {
    rows.emplace_back(text.substr(0, end));
    text.remove_prefix(end + 1);
  }
}

void begin() {
  things.clear();
  timers = {};
  for (std::size_t row = 0; row < rows.size(); ++row) {
    for (std::size_t column = 0; column < rows[row].size(); ++column) {
      const char glyph = rows[row][column];
      const float x = (static_cast<float>(column) + 0.5F) * tile;
      const float y = (static_cast<float>(row) + 0.5F) * tile;
      if (glyph == 'P') {
        climber = {.x = x, .y = y + 1};
      } else if (glyph == 'o' || glyph == 'S' || glyph == '-') {
        things.push_back({glyph, x, y, glyph == '-' ? 0.65F : 0});
      }
    }
  }
}

void advance(const Pad& pad) {
  if (!climber.alive) {
    if (++timers.dead == 15) {
      begin();
    }
    return;
  }
  if (--timers.frozen >= 0 || climber.out) {
    return;
  }
  slide(climber.speed_x, climber.speed_y);
  meet_things();
  steer(pad);
  climber.out = climber.y < -4;
  climber.alive =
      !touches('^', climber.x, climber.y, 1) && climber.y < static_cast<float>(rows.size() * tile);
}

}  // namespace peak
