#include "materials.hpp"

#include <stb/stb_image.h>

namespace playproof::gltf {
namespace {

constexpr std::size_t most_texels = std::size_t{16} * Texture::longest_side * Texture::longest_side;
constexpr float blended_cutoff = 0.5;

const tinygltf::Value& member_of(const tinygltf::Value& object, const char* name) {
  static const tinygltf::Value nothing;
  return object.IsObject() ? object.Get(name) : nothing;
}

double number_or(const tinygltf::Value& value, double otherwise) {
  return value.IsNumber() ? value.GetNumberAsDouble() : otherwise;
}

Vec2 pair_or(const tinygltf::Value& value, Vec2 otherwise) {
  return value.ArrayLen() == 2 ? Vec2{number_or(value.Get(0), 0), number_or(value.Get(1), 0)}
                               : otherwise;
}

void apply_texture_transform(const tinygltf::Value& given, Coating& coating) {
  const Vec2 scale = pair_or(member_of(given, "scale"), {1, 1});
  const Vec2 across = direction(-number_or(member_of(given, "rotation"), 0));
  coating.texel_placing = {across * scale.x, Vec2{-across.y, across.x} * scale.y,
                           pair_or(member_of(given, "offset"), {})};
  if (const tinygltf::Value& set = member_of(given, "texCoord"); set.IsNumber()) {
    coating.texel_attribute = fmt::format("TEXCOORD_{}", set.GetNumberAsDouble());
  }
}

int wrap_of(int given) {
  return given == TINYGLTF_TEXTURE_WRAP_CLAMP_TO_EDGE ||
                 given == TINYGLTF_TEXTURE_WRAP_MIRRORED_REPEAT
             ? given
             : TINYGLTF_TEXTURE_WRAP_REPEAT;
}

}  // namespace

float srgb_of(double linear) {
  const double level = clamp01(linear);
  return static_cast<float>(level <= 0.0031308 ? 12.92 * level
                                               : 1.055 * pow(level, 1 / 2.4) - 0.055);
}

Texture Materials::decoded(int image, bool opaque) {
  Texture& texture = textures_[{image, opaque}];
  if (texture) {
    return texture;
  }
  const tinygltf::Image& given = item_of(document_.images, image, "image");
  const std::span<const unsigned char> bytes =
      given.bufferView < 0 ? given.image : bytes_of_view(document_, given.bufferView);
  const std::string name = given.uri.empty() ? fmt::format("image {}", image) : given.uri;
  const auto size = static_cast<int>(bytes.size());
  int width = 0;
  int height = 0;
  int channels = 0;
  stbi_info_from_memory(bytes.data(), size, &width, &height, &channels);
  const std::size_t count = static_cast<std::size_t>(width) * static_cast<std::size_t>(height);
  texels_ += count;
  if (std::max(width, height) > Texture::longest_side || texels_ > most_texels) {
    throw BadInput(fmt::format("{} is {}x{}: the limit is {} pixels a side, and 16 such images",
                               name, width, height, Texture::longest_side));
  }
  const std::unique_ptr<stbi_uc, decltype(&stbi_image_free)> pixels(
      count == 0 ? nullptr
                 : stbi_load_from_memory(bytes.data(), size, &width, &height, &channels, 4),
      stbi_image_free);
  if (!pixels) {
    throw BadInput(name + " is not a sound PNG or JPEG");
  }
  std::vector<std::uint8_t> rgba(pixels.get(), pixels.get() + 4 * count);
  for (std::size_t alpha = 3; opaque && alpha < rgba.size(); alpha += 4) {
    rgba[alpha] = 255;
  }
  return texture = Texture::from_rgba(width, height, std::move(rgba));
}

void Materials::add_texture(const tinygltf::TextureInfo& given, Coating& coating) {
  const tinygltf::Texture& texture = item_of(document_.textures, given.index, "texture");
  if (texture.source < 0) {
    return;
  }
  const tinygltf::Sampler sampler = texture.sampler < 0
                                        ? tinygltf::Sampler()
                                        : item_of(document_.samplers, texture.sampler, "sampler");
  ModelSurface::Look& look = coating.look;
  look.texture = decoded(texture.source, look.cutoff == 0);
  look.wrap = {wrap_of(sampler.wrapS), wrap_of(sampler.wrapT)};
  look.hard_texels = sampler.magFilter == TINYGLTF_TEXTURE_FILTER_NEAREST;
  coating.texel_attribute = fmt::format("TEXCOORD_{}", given.texCoord);
  if (const auto found = given.extensions.find("KHR_texture_transform");
      found != given.extensions.end()) {
    apply_texture_transform(found->second, coating);
  }
}

Coating Materials::coating_of(int material) {
  Coating coating;
  if (material < 0) {
    return coating;
  }
  const tinygltf::Material& given = item_of(document_.materials, material, "material");
  const tinygltf::PbrMetallicRoughness& base = given.pbrMetallicRoughness;
  ModelSurface::Look& look = coating.look;
  look.two_sided = given.doubleSided;
  if (given.alphaMode != "OPAQUE") {
    look.cutoff =
        given.alphaMode == "MASK" ? static_cast<float>(given.alphaCutoff) : blended_cutoff;
  }
  if (base.baseColorFactor.size() == coating.color.size()) {
    std::ranges::copy(base.baseColorFactor, coating.color.begin());
  }
  if (base.baseColorTexture.index >= 0) {
    add_texture(base.baseColorTexture, coating);
  }
  if (given.extensions.contains("KHR_materials_unlit")) {
    look.glow = 1;
  } else if (given.emissiveTexture.index < 0 && given.emissiveFactor.size() == 3) {
    for (std::size_t i = 0; i < 3; ++i) {
      coating.color[i] = std::max(coating.color[i], given.emissiveFactor[i]);
    }
    look.glow = srgb_of(std::ranges::max(given.emissiveFactor));
  }
  return coating;
}

}  // namespace playproof::gltf
