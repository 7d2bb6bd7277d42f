#include "image/image.hpp"

#include <fmt/compile.h>

#include "playproof/error.hpp"

namespace playproof {

void check_image_size(std::int64_t width, std::int64_t height) {
  if (width < 1 || height < 1) {
    throw BadInput(fmt::format(FMT_COMPILE("an image of {}x{} has no pixels"), width, height));
  }
  if (width > max_image_side || height > max_image_side) {
    throw BadInput(fmt::format(FMT_COMPILE("an image of {}x{} is over the limit of {} px a side"),
                               width, height, max_image_side));
  }
  if (width * height > max_image_pixels) {
    throw BadInput(fmt::format(FMT_COMPILE("an image of {}x{} is over the limit of {} M pixels"),
                               width, height, max_image_pixels / 1'000'000));
  }
}

Image::Image(int columns, int rows) : width(columns), height(rows) {
  check_image_size(columns, rows);
  rgba.resize(static_cast<std::size_t>(columns) * rows * channels);
}

}  // namespace playproof
