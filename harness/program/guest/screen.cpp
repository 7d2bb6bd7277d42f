#include "program/guest/screen.hpp"

#include <algorithm>
#include <cstring>
#include <map>

#include "program/guest/threads.hpp"

namespace playproof::guest {
namespace {

constexpr std::size_t most_texts = 256;
constexpr std::size_t most_digested_bytes = 400'000;
constexpr int samples_a_side = 4;
/// A program that presents again so soon is held to the display's rate, vsync or not.
constexpr Time shortest_frame = 2 * millisecond;

std::uint64_t poll_place = 0;
Time last_present = -second;

/// Only its place within a page is sure to be the same in every run.
std::uint64_t place_of(const void* caller) {
  return std::bit_cast<std::uintptr_t>(caller) & 0xFFFU;
}

/// Two bits of each channel, or all of a smaller pixel.
std::uint32_t coarse_colour(const PixelView& pixels, int x, int y) {
  std::uint32_t colour = 0;
  std::memcpy(&colour,
              static_cast<const char*>(pixels.bytes) + long{y} * pixels.pitch +
                  long{x} * pixels.pixel_bytes,
              pixels.pixel_bytes);
  return pixels.pixel_bytes >= 3 ? colour & 0xC0C0C0C0 : colour;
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
  std::map<std::uint32_t, int> cells_with;
  for (int cell = 0; cell < grid_columns * grid_rows; ++cell) {
    std::array<std::uint32_t, std::size_t{samples_a_side} * samples_a_side> colours{};
    for (int i = 0; i < std::ssize(colours); ++i) {
      const int column = cell % grid_columns * samples_a_side + i % samples_a_side;
      const int row = cell / grid_columns * samples_a_side + i / samples_a_side;
      colours[i] = coarse_colour(
          pixels, (2 * column + 1) * pixels.width / (2 * grid_columns * samples_a_side),
          (2 * row + 1) * pixels.height / (2 * grid_rows * samples_a_side));
    }
    std::ranges::sort(colours);
    const std::uint32_t usual = colours[colours.size() / 2];
    signs.cells[cell] = short_digest(mixed(mixed(cell, usual), colours.back()));
    ++cells_with[usual];
  }
  for (const auto& [colour, count] : cells_with) {
    signs.scene = count >= grid_columns ? short_digest(mixed(signs.scene, colour)) : signs.scene;
  }
  return signs;
}

void note_poll(const void* caller) {
  poll_place = place_of(caller);
}

void present_frame(const Lettering& lettering, const void* caller, bool waits_for_display) {
  Screen& screen = the<Screen>();
  ++screen.frames;
  screen.lettering.follow(lettering);
  screen.texts = lettering.joined();
  std::string words = screen.texts;
  std::erase_if(words, [](char c) { return c >= '0' && c <= '9'; });
  screen.signs.words = short_digest(digest_of(words.data(), words.size()));
  screen.signs.loop = short_digest(mixed(poll_place, place_of(caller)));
  note_life();
  if (waits_for_display || now() - last_present < shortest_frame) {
    sleep_until(next_tick_end());
  }
  last_present = now();
}

}  // namespace playproof::guest
