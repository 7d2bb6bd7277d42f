#include "view/sprites.hpp"

namespace aquaris {
namespace {

struct SpriteFile {
  const char* name;
  pp::Color stand_in;
};

constexpr std::array<SpriteFile, 4> sprite_files{{{"water.png", pp::rgb(0x0A3A66)},
                                                  {"player.png", pp::rgb(0x1FE0CB)},
                                                  {"enemy.png", pp::rgb(0xF4512C)},
                                                  {"gem.png", pp::rgb(0x3DFFB0)}}};

}  // namespace

pp::Texture texture_of(pp::DrawList& list, Sprite sprite) {
  const SpriteFile& file = sprite_files[static_cast<std::size_t>(sprite)];
  const pp::Texture& loaded = list.texture(file.name);
  return loaded ? loaded : pp::Texture::from_rows({"f"}, {{'f', file.stand_in}});
}

std::vector<pp::AssetNeed> assets() {
  std::vector<pp::AssetNeed> needs(sprite_files.size());
  std::ranges::transform(sprite_files, needs.begin(),
                         [](const SpriteFile& file) { return pp::AssetNeed{file.name}; });
  return needs;
}

}  // namespace aquaris
