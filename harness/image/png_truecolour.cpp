#include "image/png_truecolour.hpp"

#include <bit>
#include <cstring>
#include <memory>
#include <new>

#include <libdeflate.h>
#include <sys/mman.h>

#include "playproof/error.hpp"

namespace playproof {
namespace {

/// One pixel's channels, and the same with room for sums.
using Bytes = std::uint8_t __attribute__((vector_size(4)));
using Sums = std::int16_t __attribute__((vector_size(8)));

enum class Filter : std::uint8_t { none, sub, up, average, paeth };

/// Deflate cannot pack tighter than this, so a smaller file is refused before memory is taken.
constexpr std::size_t best_deflate_ratio = 1032;

template <class Value>
Value load(const std::uint8_t* at) {
  Value value;
  std::memcpy(&value, at, sizeof value);
  return value;
}

Sums widened(Bytes pixel) {
  return __builtin_convertvector(pixel, Sums);
}

Sums magnitude(Sums value) {
  const Sums negated = -value;
  return value > negated ? value : negated;
}

Sums paeth_guess(Sums left, Sums above, Sums corner) {
  const Sums from_left = magnitude(above - corner);
  const Sums from_above = magnitude(left - corner);
  const Sums from_corner = magnitude(left + above - corner - corner);
  const Sums other = from_above <= from_corner ? above : corner;
  const Sums from_other = from_above < from_corner ? from_above : from_corner;
  return from_left <= from_other ? left : other;
}

struct Row {
  const std::uint8_t* filtered;
  /// The finished row above, as RGBA.
  const std::uint8_t* above;
  std::uint8_t* out;
  int width;
};

/// Four pixels at a time, for the filter that playproof writes. Returns how many it did.
template <int channels>
std::ptrdiff_t add_row_above(const Row row) {
  using Pairs = std::uint64_t __attribute__((vector_size(16)));
  using Four = std::uint8_t __attribute__((vector_size(16)));
  constexpr std::uint64_t colour = 0xFFFFFF;
  constexpr std::uint64_t opaque = channels == 3 ? 0xFF000000FF000000 : 0;
  std::ptrdiff_t x = 0;
  for (; std::endian::native == std::endian::little && x + 4 <= row.width; x += 4) {
    Pairs stored{load<std::uint64_t>(row.filtered + x * channels),
                 load<std::uint64_t>(row.filtered + (x + 2) * channels)};
    if constexpr (channels == 3) {
      stored = (stored & colour) | (stored << 8U & colour << 32U);
    }
    const Four sums = std::bit_cast<Four>(stored) + load<Four>(row.above + x * Image::channels);
    const Pairs finished = std::bit_cast<Pairs>(sums) | opaque;
    std::memcpy(row.out + x * Image::channels, &finished, sizeof finished);
  }
  return x;
}

/// Each pixel is read as four bytes; with three channels, the fourth is replaced by 255.
template <int channels, Filter filter>
void unfilter_row(const Row row) {
  const Bytes opaque{0, 0, 0, channels == 3 ? 255 : 0};
  Sums left{};
  Sums corner{};
  Bytes pixel{};
  const std::ptrdiff_t done = filter == Filter::up ? add_row_above<channels>(row) : 0;
  for (std::ptrdiff_t x = done; x < row.width; ++x) {
    const auto stored = load<Bytes>(row.filtered + x * channels);
    const auto above = load<Bytes>(row.above + x * Image::channels);
    if constexpr (filter == Filter::none) {
      pixel = stored;
    } else if constexpr (filter == Filter::sub) {
      pixel += stored;
    } else if constexpr (filter == Filter::up) {
      pixel = stored + above;
    } else {
      const Sums up = widened(above);
      const Sums guess =
          filter == Filter::average ? (left + up) >> 1 : paeth_guess(left, up, corner);
      left = (widened(stored) + guess) & 0xFF;
      corner = up;
      pixel = __builtin_convertvector(left, Bytes);
    }
    const Bytes finished = pixel | opaque;
    std::memcpy(row.out + x * Image::channels, &finished, sizeof finished);
  }
}

template <int channels>
void unfilter_row(Filter filter, const Row& row) {
  switch (filter) {
    case Filter::none:
      return unfilter_row<channels, Filter::none>(row);
    case Filter::sub:
      return unfilter_row<channels, Filter::sub>(row);
    case Filter::up:
      return unfilter_row<channels, Filter::up>(row);
    case Filter::average:
      return unfilter_row<channels, Filter::average>(row);
    case Filter::paeth:
      return unfilter_row<channels, Filter::paeth>(row);
  }
  throw BadInput("damaged PNG: a row has an unknown filter");
}

void inflate_rows(std::string_view packed, std::uint8_t* rows, std::size_t size) {
  const std::unique_ptr<libdeflate_decompressor, decltype(&libdeflate_free_decompressor)> inflater(
      libdeflate_alloc_decompressor(), libdeflate_free_decompressor);
  if (!inflater) {
    throw std::bad_alloc();
  }
  if (libdeflate_zlib_decompress(inflater.get(), packed.data(), packed.size(), rows, size,
                                 nullptr) != LIBDEFLATE_SUCCESS) {
    throw BadInput("damaged PNG: its pixel data is corrupt, or does not fit its size");
  }
}

/// Faulting in a large buffer page by page would cost as much as filling it.
void resize_in_huge_pages(std::vector<std::uint8_t>& buffer, std::size_t size) {
  constexpr std::size_t huge_page = 2 * megabyte;
  buffer.reserve(size);
  void* start = buffer.data();
  std::size_t room = size;
  if (std::align(huge_page, huge_page, start, room) != nullptr) {
    madvise(start, room - room % huge_page, MADV_HUGEPAGE);
  }
  buffer.resize(size);
}

}  // namespace

bool is_plain_truecolour(const PngChunks& png) {
  return png.plain && !png.interlaced && png.bit_depth == 8 &&
         (png.colour == PngChunks::Colour::rgb || png.colour == PngChunks::Colour::rgba);
}

Image decode_truecolour(const PngChunks& png) {
  std::string joined;
  if (png.data.size() > 1) {
    for (const std::string_view part : png.data) {
      joined += part;
    }
  }
  const std::string_view packed = png.data.size() > 1 ? joined : png.data.front();
  const bool has_alpha = png.colour == PngChunks::Colour::rgba;
  const std::size_t stored_row = 1 + static_cast<std::size_t>(png.width) * (has_alpha ? 4 : 3);
  const std::size_t stored_size = stored_row * png.height;
  if (packed.size() * best_deflate_ratio < stored_size) {
    throw BadInput("truncated PNG: it has too little pixel data for its size");
  }

  // One buffer serves twice: the stored rows lie at its end, and the finished ones are written from
  // its start, at least a row behind those still to be read.
  const std::size_t finished_row = static_cast<std::size_t>(png.width) * Image::channels;
  const std::size_t stored_end = (finished_row + 1) * (png.height + 1);
  Image image;
  image.width = png.width;
  image.height = png.height;
  resize_in_huge_pages(image.rgba, stored_end + sizeof(Bytes));
  std::uint8_t* stored = image.rgba.data() + stored_end - stored_size;
  inflate_rows(packed, stored, stored_size);

  const std::vector<std::uint8_t> nothing_above(finished_row);
  for (int y = 0; y < png.height; ++y, stored += stored_row) {
    const Row row{stored + 1, y == 0 ? nothing_above.data() : image.pixel(0, y - 1),
                  image.pixel(0, y), png.width};
    const auto filter = static_cast<Filter>(*stored);
    has_alpha ? unfilter_row<4>(filter, row) : unfilter_row<3>(filter, row);
  }
  image.rgba.resize(finished_row * png.height);
  return image;
}

}  // namespace playproof
