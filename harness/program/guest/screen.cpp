#include "program/guest/screen.hpp"

#include <algorithm>

#include "program/guest/sdl2/input.hpp"
#include "program/guest/threads.hpp"

namespace playproof::guest {
namespace {

constexpr std::size_t most_texts = 256;
constexpr std::size_t most_digested_bytes = 400'000;
constexpr std::size_t usual_stack_bytes = std::size_t{8} << 20U;
constexpr int samples_a_side = 7;
/// A program that presents again so soon is held to the display's rate, vsync or not.
constexpr Time shortest_frame = 2 * millisecond;
constexpr int frames_of_no_pace = 8;

std::uint64_t poll_place = 0;
Time last_present = -second;
std::int64_t hasty_frames = 0;

/// Only its place within a page is sure to be the same in every run.
std::uint64_t place_of(const void* caller) {
  return std::bit_cast<std::uintptr_t>(caller) & 0xFFFU;
}

/// From 0 to 63: two bits of each channel, or some of a smaller pixel.
unsigned coarse_colour(const PixelView& pixels, int x, int y) {
  const auto* bytes = static_cast<const std::uint8_t*>(pixels.bytes) + long{y} * pixels.pitch +
                      long{x} * pixels.pixel_bytes;
  if (pixels.pixel_bytes < 3) {
    return bytes[pixels.pixel_bytes - 1] / 4U;
  }
  // Alpha may come first or last.
  const unsigned outer = pixels.pixel_bytes == 4 ? bytes[0] ^ bytes[3] : bytes[0];
  return (outer >> 6U) | (bytes[1] >> 6U << 2U) | (bytes[2] >> 6U << 4U);
}

}  // namespace

void Lettering::cover(const Box& box, bool is_text) {
  // A text over another of its own size is more likely its successor than a fault.
  std::erase_if(texts_, [&](const Text& text) { return box.holds(text.box); });
  for (Text& text : texts_) {
    text.is_overlaid = text.is_overlaid || (!is_text && box.meets(text.box));
  }
}

void Lettering::copy(const Lettering& other, const Box& from, const Box& to) {
  for (Text text : std::vector(other.texts_)) {
    if (from.meets(text.box) && texts_.size() < most_texts) {
      text.box = text.box.mapped(from, to);
      texts_.push_back(std::move(text));
    }
  }
}

void Lettering::follow(const Lettering& next) {
  const std::vector<Text> before = std::exchange(texts_, next.texts_);
  for (Text& text : texts_) {
    text.stands_still = std::ranges::count(before, text.box, &Text::box) > 0;
  }
}

std::string Lettering::joined() const {
  std::string all;
  for (std::size_t i = 0; i < texts_.size(); ++i) {
    // A shadow or an outline is the same words again.
    if (i == 0 || texts_[i].words != texts_[i - 1].words) {
      all += texts_[i].words + '\0';
    }
  }
  return all;
}

std::uint64_t PixelView::digest() const {
  const std::size_t row_bytes = static_cast<std::size_t>(width) * pixel_bytes;
  const long stride = 1 + static_cast<long>(row_bytes * height / most_digested_bytes);
  std::uint64_t digest = 0;
  for (long y = 0; bytes != nullptr && y < height; y += stride) {
    digest = digest_of(static_cast<const char*>(bytes) + y * pitch, row_bytes, digest);
  }
  return digest;
}

PixelSigns signs_of(const PixelView& pixels) {
  using protocol::grid_columns;
  using protocol::grid_rows;
  PixelSigns signs;
  if (pixels.bytes == nullptr || pixels.width <= 0 || pixels.height <= 0) {
    return signs;
  }
  constexpr int columns = grid_columns * samples_a_side;
  constexpr int rows = grid_rows * samples_a_side;
  std::array<std::uint64_t, std::size_t{grid_columns} * grid_rows> colours_in{};
  std::array<int, 64> samples_of{};
  for (int row = 0; row < rows; ++row) {
    for (int column = 0; column < columns; ++column) {
      const unsigned colour = coarse_colour(pixels, (2 * column + 1) * pixels.width / (2 * columns),
                                            (2 * row + 1) * pixels.height / (2 * rows));
      colours_in[row / samples_a_side * grid_columns + column / samples_a_side] |= 1ULL << colour;
      ++samples_of[colour];
    }
  }
  for (std::size_t cell = 0; cell < colours_in.size(); ++cell) {
    signs.cells[cell] = short_digest(mixed(cell, colours_in[cell]));
  }
  for (std::size_t colour = 0; colour < samples_of.size(); ++colour) {
    const bool is_main = samples_of[colour] >= columns * rows / 6;
    signs.scene = is_main ? short_digest(mixed(signs.scene, colour)) : signs.scene;
  }
  return signs;
}

void note_poll(const void* caller) {
  poll_place = place_of(caller);
}

void present_frame(const Lettering& lettering, const void* caller, bool waits_for_display) {
  auto& screen = the<Screen>();
  ++screen.frames;
  screen.window = window_box();
  screen.lettering.follow(lettering);
  screen.texts = lettering.joined();
  std::string words = screen.texts;
  std::erase_if(words, [](char c) { return c >= '0' && c <= '9'; });
  screen.signs.words = short_digest(digest_of(words.data(), words.size()));
  // Loops that call the same function to present still differ in how deep the stack is.
  const std::uintptr_t depth =
      the<Launch>().stack - std::bit_cast<std::uintptr_t>(__builtin_frame_address(0));
  screen.signs.loop = short_digest(
      mixed(mixed(poll_place, place_of(caller)), depth < usual_stack_bytes ? depth : 0));
  note_life();
  hasty_frames = now() - last_present < shortest_frame ? hasty_frames + 1 : 0;
  // With no vsync a slow display holds nothing back. A fast one stands for a fast machine.
  const int rate = the<Launch>().display_rate;
  if (waits_for_display ||
      (hasty_frames > frames_of_no_pace && rate > protocol::ticks_per_second)) {
    sleep_until(next_refresh(rate));
  } else if (hasty_frames > 0) {
    sleep_until(next_tick_end());
  }
  last_present = now();
}

}  // namespace playproof::guest
