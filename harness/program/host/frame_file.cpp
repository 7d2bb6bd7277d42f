#include "program/host/frame_file.hpp"

#include <cstring>

#include <fmt/core.h>

#include "playproof/detail/digest.hpp"
#include "playproof/detail/escape.hpp"

#include "platform/trouble.hpp"

namespace playproof {

ProgramFrame frame_in(std::string_view file, const protocol::Reply& shot) {
  const std::size_t pixel_bytes = std::size_t{4} * shot.width * shot.height;
  const std::size_t list_bytes = shot.calls * sizeof(protocol::Drawn);
  if (file.size() < pixel_bytes + list_bytes) {
    throw MachineTrouble("a program's frame could not be handed over");
  }
  ProgramFrame frame{shot.width, shot.height, {file.begin(), file.begin() + pixel_bytes}};
  for (std::size_t alpha = 3; alpha < frame.rgba.size(); alpha += 4) {
    frame.rgba[alpha] = 255;
  }
  std::string_view words = file.substr(pixel_bytes + list_bytes);
  for (std::size_t at = pixel_bytes; at < pixel_bytes + list_bytes; at += sizeof(protocol::Drawn)) {
    protocol::Drawn drawn;
    std::memcpy(static_cast<void*>(&drawn), &file[at], sizeof drawn);
    const protocol::Box& box = drawn.box;
    ProgramFrame::Item& item = frame.items.emplace_back(ProgramFrame::Item{
        .name =
            fmt::format("{} {:04x}", drawn.is_sprite ? "sprite" : "shape", drawn.kind & 0xFFFFU),
        .box = {1.0 * box.x, 1.0 * box.y, 1.0 * box.width, 1.0 * box.height},
        .is_settled = drawn.is_settled});
    if (drawn.is_text) {
      item.name = "text";
      item.text = valid_utf8(words.substr(0, words.find('\0')));
      words.remove_prefix(std::min(words.size() - 1, words.find('\0')) + 1);
    }
    item.digest = digest_values(item.text, digest_values(std::array{box}, drawn.digest));
  }
  return frame;
}

}  // namespace playproof
