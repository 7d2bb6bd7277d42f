#pragma once

#include <array>
#include <deque>
#include <optional>
#include <vector>

#include "image/image.hpp"

// The general and red flash thresholds of WCAG 2.2, success criterion 2.3.1.

namespace playproof::oracles {

/// More than three flashes within a second, over more than a quarter of a field of 10 degrees.
struct Flashing {
  bool is_red = false;
  /// The frames of the first and the last of eight transitions, from 0.
  int first_frame = 0;
  int last_frame = 0;
  /// That of the transition before the last.
  int opposite_frame = 0;
  /// Of the field, and where in the picture that lies.
  double share = 0;
  PixelBox field;
};

/// Takes the frames of a game that fills as much as it can of a screen of 1024 by 768.
class FlashCounter {
 public:
  static constexpr int frames_a_second = 60;

  /// Gives what ends with this frame.
  std::optional<Flashing> add(const Image& frame);

  /// The mean relative luminance of a part of a frame.
  static double luminance_in(const Image& frame, PixelBox box);

 private:
  struct Colour {
    float red = 0;
    float green = 0;
    float blue = 0;
  };

  /// Follows one cell from peak to valley.
  struct Track {
    static constexpr int transitions_too_many = 8;

    /// The last peak or valley, and the other too until it has first turned.
    Colour extreme;
    Colour other_extreme;
    int direction = 0;
    /// The latest first.
    std::array<int, transitions_too_many> frames{};
    int count = 0;

    template <class Rule>
    void follow(const Colour& now, int frame);
    bool flashes_at(int frame) const;
  };

  struct GeneralRule;
  struct RedRule;

  void begin(const Image& frame);
  std::vector<Colour> cells_of(const Image& frame) const;
  std::optional<Flashing> flashing_in(const std::vector<Track>& tracks) const;

  int width_ = 0;
  int height_ = 0;
  int cell_ = 1;
  int columns_ = 0;
  int rows_ = 0;
  int field_columns_ = 0;
  int field_rows_ = 0;
  int frame_ = -1;
  std::vector<Track> general_;
  std::vector<Track> red_;
};

}  // namespace playproof::oracles
