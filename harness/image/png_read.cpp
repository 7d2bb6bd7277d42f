#include <new>

#include <fmt/core.h>

#include "playproof/error.hpp"

#include "image/image.hpp"
#include "image/png_chunks.hpp"
#include "image/png_spng.hpp"

namespace playproof {

Image decode_png(std::string_view bytes, const std::string& name) {
  try {
    return decode_to_8_bits(bytes, read_png_chunks(bytes));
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
