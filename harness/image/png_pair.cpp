#include "image/png_pair.hpp"

#include <algorithm>
#include <future>

#include "image/png_spng.hpp"

namespace playproof {
namespace {

struct PngFile {
  std::string bytes;
  Image image;
};

PngFile load_png_file(const fs::path& file) {
  PngFile png{.bytes = read_file(file)};
  png.image = decode_png(png.bytes, shown(file));
  return png;
}

/// Adds the pixels that differ only below the eighth bit, each as a change of 1.
void add_fine_differences(const PngFile& first, const PngFile& second, Difference& difference) {
  const PngChunks first_chunks = read_png_chunks(first.bytes);
  const PngChunks second_chunks = read_png_chunks(second.bytes);
  if (first_chunks.bit_depth != 16 || second_chunks.bit_depth != 16) {
    return;
  }
  const std::vector<std::uint16_t> a = decode_to_16_bits(first.bytes, first_chunks);
  const std::vector<std::uint16_t> b = decode_to_16_bits(second.bytes, second_chunks);
  const int width = first.image.width;
  for (int pixel = 0; pixel < difference.compared_pixels; ++pixel) {
    const std::size_t at = static_cast<std::size_t>(pixel) * Image::channels;
    if ((a[at + 3] | b[at + 3]) != 0 && !std::equal(&a[at], &a[at] + Image::channels, &b[at])) {
      difference.same = false;
      difference.largest = 1;
      difference.box = around(difference.box, {pixel % width, pixel / width, 1, 1});
      ++difference.pixels;
    }
  }
}

}  // namespace

PngPair compare_png_files(const fs::path& first, const fs::path& second, Tolerance tolerance) {
  // With `deferred`, a process that can start no thread decodes one after the other.
  std::future<PngFile> pending =
      std::async(std::launch::async | std::launch::deferred, load_png_file, second);
  PngFile a = load_png_file(first);
  PngFile b = pending.get();
  Difference difference = compare_images(a.image, b.image, tolerance);
  if (difference.same && tolerance == Tolerance::exact) {
    add_fine_differences(a, b, difference);
  }
  return {std::move(a.image), std::move(b.image), std::move(difference)};
}

}  // namespace playproof
