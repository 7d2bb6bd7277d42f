#include <new>

#include <fmt/core.h>

#include "playproof/error.hpp"

#include "image/image.hpp"
#include "image/png_chunks.hpp"
#include "image/png_spng.hpp"
#include "image/png_truecolour.hpp"

namespace playproof {

Image decode_png(std::string_view bytes, const std::string& name) {
  try {
    const PngChunks png = read_png_chunks(bytes);
    return is_plain_truecolour(png) ? decode_truecolour(png) : decode_to_8_bits(bytes, png);
  } catch (const BadInput& error) {
    throw BadInput(Place{name}, error.what());
  } catch (const std::bad_alloc&) {
    throw MachineLacks(fmt::format("{}: there is not enough memory for this image", name));
  }
}

Image read_png(const fs::path& file) {
  return decode_png(read_file(file), shown(file));
}

}  // namespace playproof
