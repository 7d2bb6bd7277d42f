#pragma once

#include "playproof/rng.hpp"

#include "harness/reach/night_search.hpp"

namespace playproof::reach {

/// A night in a form that is easy to change.
struct Sketch {
  Rows rows;
  std::string things;
  /// The letters of the devices that the exit needs.
  std::string needs;

  std::string text() const {
    std::string list;
    for (const char letter : needs) {
      list += std::string("\"") + letter + "\",";
    }
    return stage_text(rows, things, "exit_needs = [" + list + "]");
  }
};

/// Small stages of rough ground, strewn with every kind of thing. Many cannot be cleared.
class StageMaker {
 public:
  explicit StageMaker(std::uint32_t seed) : rng_{seed} {}

  Sketch make() {
    rows_.assign(height, std::string(width, '.'));
    shape_ground();
    for (int count = rng_.below(5); count > 0; --count) {
      add_slab();
    }
    for (const char glyph : std::string("HFME**")) {
      place(glyph, glyph != '*');
    }
    std::string devices;
    for (char letter = 'a'; letter < 'd'; ++letter) {
      devices += add_thing(letter) ? std::string(1, letter) : "";
    }
    if (!devices.empty() && rng_.below(2) == 0) {
      add_gate(rng_.pick(devices));
      place('*', false);
    }
    if (rng_.below(3) == 0) {
      place('O', true);
    }
    return {rows_, things_, devices};
  }

 private:
  static constexpr int width = 13;
  static constexpr int height = 8;

  void shape_ground() {
    for (int x = 0; x < width;) {
      const int rise = std::max(0, rng_.below(7) - 2);
      const bool pit = x > 2 && rng_.below(6) == 0;
      for (int run = 1 + rng_.below(4); run > 0 && x < width; --run, ++x) {
        for (int up = 0; up <= (pit ? 0 : rise); ++up) {
          rows_[height - 1 - up][x] = pit ? '_' : '#';
        }
      }
    }
  }

  void add_slab() {
    const char glyph = rng_.below(3) == 0 ? '=' : '#';
    const int y = 1 + rng_.below(height - 3);
    const int from = rng_.below(width);
    for (int x = from, to = std::min(width, from + 1 + rng_.below(4)); x < to; ++x) {
      rows_[y][x] = glyph;
    }
  }

  void place(char glyph, bool on_floor) {
    for (int attempt = 0;; ++attempt) {
      const int x = rng_.below(width);
      const int y = rng_.below(height - 1);
      const bool floored = rows_[y + 1][x] == '#' || rows_[y + 1][x] == '=';
      if (rows_[y][x] == '.' && (floored || !on_floor || attempt > 500)) {
        rows_[y][x] = glyph;
        return;
      }
    }
  }

  /// Returns whether it is a device that can be active.
  bool add_thing(char letter) {
    const std::vector<std::string> kinds{"bell", "brazier", "plate", "scale", "lock",
                                         "wind", "fire",    "wisp",  "shade"};
    std::string kind = rng_.pick(kinds);
    kind = kind == "lock" && std::exchange(has_orb_, true) ? "bell" : kind;
    place(letter, true);
    if (kind == "lock") {
      place('@', true);
    }
    const bool column = kind == "wind" || kind == "fire";
    const bool prowler = kind == "wisp" || kind == "shade";
    const std::string key = column ? "height" : (prowler ? "span" : "weight");
    const bool measured = column || prowler || kind == "scale";
    things_ += std::string(1, letter) + " = { kind = \"" + kind + "\"" +
               (measured ? ", " + key + " = " + std::to_string(1 + rng_.below(5)) : "") + " }\n";
    return !column && !prowler;
  }

  void add_gate(char needs) {
    const int x = 2 + rng_.below(width - 4);
    for (std::string& row : rows_) {
      row[x] = row[x] == '.' ? 'g' : row[x];
    }
    things_ += std::string(R"(g = { kind = "gate", needs = [")") + needs + "\"] }\n";
  }

  Rng rng_;
  Rows rows_;
  std::string things_;
  bool has_orb_ = false;
};

}  // namespace playproof::reach
