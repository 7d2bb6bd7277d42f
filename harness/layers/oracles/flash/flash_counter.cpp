#include "layers/oracles/flash/flash_counter.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace playproof::oracles {
namespace {

constexpr double screen_width = 1024;
constexpr double screen_height = 768;
constexpr double field_width = 341;
constexpr double field_height = 256;
constexpr double most_field_share = 0.25;
/// A cell is about so many of the screen's pixels wide. A pattern whose squares are under 0.1
/// degrees, or 3.4 pixels, averages out in it, as the standard allows.
constexpr double cell_screen_pixels = 7;
/// The parts of a picture that fades pass the threshold within so many frames of each other.
constexpr int frames_of_a_fade = 3;

const std::array<float, 256> linear_light = [] {
  std::array<float, 256> table{};
  for (std::size_t i = 0; i < table.size(); ++i) {
    const double value = static_cast<double>(i) / 255;
    table[i] = static_cast<float>(value <= 0.04045 ? value / 12.92
                                                   : std::pow((value + 0.055) / 1.055, 2.4));
  }
  return table;
}();

/// Sums over any box of a grid.
class SummedArea {
 public:
  template <class Value>
  SummedArea(int columns, int rows, Value value)
      : stride_(columns + 1), sums_(static_cast<std::size_t>(stride_) * (rows + 1)) {
    for (int y = 0; y < rows; ++y) {
      for (int x = 0, row = 0; x < columns; ++x) {
        row += value(y * columns + x);
        sums_[(y + 1) * stride_ + x + 1] = sums_[y * stride_ + x + 1] + row;
      }
    }
  }

  int within(const PixelBox& box) const {
    const int top = box.y * stride_ + box.x;
    const int bottom = top + box.height * stride_;
    return sums_[bottom + box.width] - sums_[bottom] - sums_[top + box.width] + sums_[top];
  }

 private:
  int stride_;
  std::vector<int> sums_;
};

}  // namespace

struct FlashCounter::GeneralRule {
  static float level(const Colour& colour) {
    return 0.2126F * colour.red + 0.7152F * colour.green + 0.0722F * colour.blue;
  }
  static bool is_transition(const Colour& low, const Colour& high) {
    return level(high) - level(low) >= 0.1F && level(low) < 0.8F;
  }
};

struct FlashCounter::RedRule {
  static float level(const Colour& colour) {
    return 320 * std::max(0.0F, colour.red - colour.green - colour.blue);
  }
  /// In the CIE 1976 UCS diagram. Black has none, and is taken for white.
  static std::array<float, 2> chromaticity(const Colour& colour) {
    const float x = 0.4124F * colour.red + 0.3576F * colour.green + 0.1805F * colour.blue;
    const float y = GeneralRule::level(colour);
    const float z = 0.0193F * colour.red + 0.1192F * colour.green + 0.9505F * colour.blue;
    const float sum = x + 15 * y + 3 * z;
    return sum > 0 ? std::array{4 * x / sum, 9 * y / sum} : std::array{0.1978F, 0.4683F};
  }
  /// WCAG 2.2 alone would count reds that are all but black, so 2.0's least change must hold too.
  static bool is_transition(const Colour& low, const Colour& high) {
    if (level(high) - level(low) <= 20 || high.red < 0.8F * (high.red + high.green + high.blue)) {
      return false;
    }
    const auto [u, v] = chromaticity(low);
    const auto [other_u, other_v] = chromaticity(high);
    return std::hypot(u - other_u, v - other_v) > 0.2F;
  }
};

template <class Rule>
void FlashCounter::Track::follow(const Colour& now, int frame) {
  const Colour& low = direction == 0 ? other_extreme : extreme;
  const bool rises = direction <= 0 && Rule::is_transition(low, now);
  if (rises || (direction >= 0 && Rule::is_transition(now, extreme))) {
    direction = rises ? 1 : -1;
    extreme = now;
    std::shift_right(frames.begin(), frames.end(), 1);
    frames.front() = frame;
    ++count;
  } else if (direction >= 0 ? Rule::level(now) >= Rule::level(extreme)
                            : Rule::level(now) <= Rule::level(extreme)) {
    extreme = now;
  }
  other_extreme = Rule::level(now) <= Rule::level(other_extreme) ? now : other_extreme;
}

bool FlashCounter::Track::flashes_at(int frame) const {
  return count >= transitions_too_many && frame - frames.front() < frames_of_a_fade &&
         frames.front() - frames.back() < frames_a_second;
}

void FlashCounter::begin(const Image& frame) {
  width_ = frame.width;
  height_ = frame.height;
  const double scale = std::min(screen_width / width_, screen_height / height_);
  // Patterns mostly repeat at a power of two.
  cell_ =
      static_cast<int>(std::exp2(std::max(0.0, std::round(std::log2(cell_screen_pixels / scale)))));
  columns_ = width_ / cell_;
  rows_ = height_ / cell_;
  field_columns_ = static_cast<int>(std::lround(field_width / scale / cell_));
  field_rows_ = static_cast<int>(std::lround(field_height / scale / cell_));
  general_.clear();
  for (const Colour& colour : cells_of(frame)) {
    general_.push_back({colour, colour});
  }
  red_ = general_;
}

std::vector<FlashCounter::Colour> FlashCounter::cells_of(const Image& frame) const {
  std::vector<Colour> cells(static_cast<std::size_t>(columns_) * rows_);
  const float weight = 1.0F / static_cast<float>(cell_ * cell_);
  for (int y = 0; y < rows_ * cell_; ++y) {
    const std::uint8_t* pixel = frame.pixel(0, y);
    for (Colour& cell :
         std::span(cells).subspan(static_cast<std::size_t>(y / cell_) * columns_, columns_)) {
      Colour sum;
      for (int i = 0; i < cell_; ++i, pixel += Image::channels) {
        sum = {sum.red + linear_light[pixel[0]], sum.green + linear_light[pixel[1]],
               sum.blue + linear_light[pixel[2]]};
      }
      cell = {cell.red + weight * sum.red, cell.green + weight * sum.green,
              cell.blue + weight * sum.blue};
    }
  }
  return cells;
}

/// Flashes are concurrent if they go the same way in one frame; or within a few, beyond all that go
/// the other way, as the two edges of something that scrolls by do.
std::optional<Flashing> FlashCounter::flashing_in(const std::vector<Track>& tracks) const {
  const double field_cells = field_columns_ * field_rows_;
  const auto way_of = [&](int cell) {
    return tracks[cell].flashes_at(frame_) ? tracks[cell].direction : 0;
  };
  const auto flashes = [&](const Track& track) { return track.flashes_at(frame_); };
  if (static_cast<double>(std::ranges::count_if(tracks, flashes)) <=
      most_field_share * field_cells) {
    return std::nullopt;
  }
  const auto just_now = [&](int way) {
    return SummedArea(columns_, rows_, [&](int cell) {
      return way_of(cell) == way && tracks[cell].frames.front() == frame_ ? 1 : 0;
    });
  };
  const std::array sums{just_now(1), just_now(-1), SummedArea(columns_, rows_, way_of)};
  Flashing worst;
  PixelBox box{0, 0, std::min(columns_, field_columns_), std::min(rows_, field_rows_)};
  for (box.y = 0; box.y + box.height <= rows_; ++box.y) {
    for (box.x = 0; box.x + box.width <= columns_; ++box.x) {
      const int cells =
          std::max({sums[0].within(box), sums[1].within(box), std::abs(sums[2].within(box))});
      worst = cells / field_cells > worst.share
                  ? Flashing{.share = cells / field_cells, .field = box}
                  : worst;
    }
  }
  if (worst.share <= most_field_share) {
    return std::nullopt;
  }
  std::vector<decltype(Track::frames)> histories;
  for (int cell = 0; cell < worst.field.width * worst.field.height; ++cell) {
    const Track& track = tracks[(worst.field.y + cell / worst.field.width) * columns_ +
                                worst.field.x + cell % worst.field.width];
    histories.insert(histories.end(), flashes(track) ? 1 : 0, track.frames);
  }
  std::ranges::sort(histories, {},
                    [](const auto& frames) { return std::reduce(frames.begin(), frames.end()); });
  const auto usual = histories[histories.size() / 2];
  // As a view turns, each part of it goes light and dark at times of its own.
  worst.share = static_cast<double>(std::ranges::count_if(
                    histories,
                    [&](const auto& frames) {
                      return std::ranges::equal(frames, usual, [](int one, int other) {
                        return std::abs(one - other) < frames_of_a_fade;
                      });
                    })) /
                field_cells;
  if (worst.share <= most_field_share) {
    return std::nullopt;
  }
  worst.first_frame = usual.back();
  worst.opposite_frame = usual[1];
  worst.last_frame = frame_;
  worst.field = {worst.field.x * cell_, worst.field.y * cell_, worst.field.width * cell_,
                 worst.field.height * cell_};
  return worst;
}

std::optional<Flashing> FlashCounter::add(const Image& frame) {
  ++frame_;
  if (frame.width != width_ || frame.height != height_) {
    begin(frame);
    return std::nullopt;
  }
  const std::vector<Colour> cells = cells_of(frame);
  for (std::size_t i = 0; i < cells.size(); ++i) {
    general_[i].follow<GeneralRule>(cells[i], frame_);
    red_[i].follow<RedRule>(cells[i], frame_);
  }
  if (std::optional<Flashing> red = flashing_in(red_)) {
    red->is_red = true;
    return red;
  }
  return flashing_in(general_);
}

double FlashCounter::luminance_in(const Image& frame, PixelBox box) {
  double sum = 0;
  for (int y = box.y; y < std::min(frame.height, box.y + box.height); ++y) {
    for (int x = box.x; x < std::min(frame.width, box.x + box.width); ++x) {
      const std::uint8_t* pixel = frame.pixel(x, y);
      sum += GeneralRule::level(
          {linear_light[pixel[0]], linear_light[pixel[1]], linear_light[pixel[2]]});
    }
  }
  return sum / (box.width * box.height);
}

}  // namespace playproof::oracles
