#include "view/sprites.hpp"

#include "playproof/error.hpp"

namespace aquaris {
namespace {

using pp::rgb;

// clang-format off
pp::Texture water_sprite() {
  return load_sprite({"wwwwwwwwwwwwww",
                      "wwwwwwwwwwwwww",
                      "wwrrcwwwwwwwww",
                      "wrwwwrrwwwwwww",
                      "wwddwwwwwwwwww",
                      "wwwwwwwwwwwdww",
                      "wwwwwwwwwwwwww",
                      "wwwwwwwwwwwwww",
                      "wwwwwwwwwwwwww",
                      "wwwwwwwwwrrwww",
                      "wwwwwwwrrwwrrw",
                      "wwwwwwwwwddwww",
                      "wwwdwwwwwwwwww",
                      "wwwwwwwwwwwwww"},
                     {{'w', rgb(0x06304F)}, {'r', rgb(0x0C4468)}, {'c', rgb(0x17608A)},
                      {'d', rgb(0x042845)}},
                     rgb(0x0A3A66));
}

/// A diver with a round helmet.
pp::Texture player_sprite() {
  return load_sprite({"....oooooo....",
                      "...ohhhttto...",
                      "..ohhttttttoo.",
                      "..ohttovvvvvo.",
                      "..otttovwvwvo.",
                      "..otttovvvvvo.",
                      ".ooosttoooooo.",
                      "oyyoosssssoo..",
                      "oyyothhtttthho",
                      "oyyotttttsoooo",
                      ".ooosttttso...",
                      "...ossoosso...",
                      "..ohhto.ohhto.",
                      "..ooooo.ooooo."},
                     {{'o', rgb(0x021420)}, {'t', rgb(0x1FE0CB)}, {'h', rgb(0xA5FFF1)},
                      {'s', rgb(0x0E9A96)}, {'v', rgb(0x0B3C66)}, {'w', rgb(0xFFFFFF)},
                      {'y', rgb(0xF2D16B)}},
                     rgb(0x1FE0CB));
}

/// A spiny fish that is mostly jaw.
pp::Texture enemy_sprite() {
  return load_sprite({".....o..o.....",
                      "....ofoofoo...",
                      "....offfhhho..",
                      "oo.orrhhhrrro.",
                      "ofoorrrrryyrro",
                      "offorrrrryorro",
                      "offrrrrrrrrrro",
                      ".ofrrffrowowow",
                      "offrrfrroooo..",
                      "offosrrrowowow",
                      "ofoossrrrrrrro",
                      "oo..ossssssso.",
                      ".....offoooo..",
                      "......oo......"},
                     {{'o', rgb(0x2A0806)}, {'r', rgb(0xF4512C)}, {'h', rgb(0xFF9457)},
                      {'s', rgb(0xB92F1E)}, {'f', rgb(0xFFB13D)}, {'y', rgb(0xFFF7B0)},
                      {'w', rgb(0xFFFFFF)}},
                     rgb(0xF4512C));
}

pp::Texture gem_sprite() {
  return load_sprite({"..............",
                      ".....mmmm.....",
                      "...mmmmmmmm...",
                      "..mmmmmmmmmm..",
                      "..mmmmmmmmmm..",
                      ".mmmmppppmmmm.",
                      ".mmmmppppmmmm.",
                      ".mmmmppppmmmm.",
                      ".mmmmppppmmmm.",
                      "..mmmmmmmmmm..",
                      "..mmmmmmmmmm..",
                      "...mmmmmmmm...",
                      ".....mmmm.....",
                      ".............."},
                     {{'m', rgb(0x3DFFB0)}, {'p', rgb(0xE6FFF6)}},
                     rgb(0x3DFFB0));
}
// clang-format on

}  // namespace

pp::Texture load_sprite(const std::vector<std::string_view>& rows,
                        const std::vector<pp::Texture::Swatch>& palette, pp::Color fallback) {
  try {
    return pp::Texture::from_rows(rows, palette);
  } catch (const pp::BadInput&) {
    return pp::Texture::from_rows({"f"}, {{'f', fallback}});
  }
}

const Sprites& sprites() {
  static const Sprites all{water_sprite(), player_sprite(), enemy_sprite(), gem_sprite()};
  return all;
}

}  // namespace aquaris
