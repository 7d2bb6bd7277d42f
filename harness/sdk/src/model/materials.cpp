#include "materials.hpp"

#include <stb/stb_image.h>

namespace playproof::gltf {
namespace {

constexpr std::size_t most_texels = std::size_t{16} * Texture::longest_side * Texture::longest_side;
/// Glass that hid nothing could not be seen, as nothing here reflects.
constexpr double clearest_glass = 0.8;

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

/// The older form of material has its colour in an extension.
tinygltf::PbrMetallicRoughness color_of(const tinygltf::Material& given) {
  tinygltf::PbrMetallicRoughness base = given.pbrMetallicRoughness;
  const auto& older = extension_of(given.extensions, "KHR_materials_pbrSpecularGlossiness");
  if (const auto& factor = member_of(older, "diffuseFactor"); factor.ArrayLen() == 4) {
    base.baseColorFactor = {number_or(factor.Get(0), 1), number_or(factor.Get(1), 1),
                            number_or(factor.Get(2), 1), number_or(factor.Get(3), 1)};
  }
  const auto& texture = member_of(older, "diffuseTexture");
  if (const auto& index = member_of(texture, "index"); index.IsInt()) {
    const auto& set = member_of(texture, "texCoord");
    base.baseColorTexture.index = index.GetNumberAsInt();
    base.baseColorTexture.texCoord = set.IsInt() ? set.GetNumberAsInt() : 0;
    base.baseColorTexture.extensions = {
        {"KHR_texture_transform",
         member_of(member_of(texture, "extensions"), "KHR_texture_transform")}};
  }
  return base;
}

std::array<double, 3> emission_of(const tinygltf::Material& given) {
  const auto& extension = extension_of(given.extensions, "KHR_materials_emissive_strength");
  const double strength = number_or(member_of(extension, "emissiveStrength"), 1);
  std::array<double, 3> light{};
  for (std::size_t i = 0; i < light.size() && i < given.emissiveFactor.size(); ++i) {
    light[i] = strength * given.emissiveFactor[i];
  }
  return light;
}

/// The share of the light from behind that passes through it.
double transmission_of(const tinygltf::Material& given) {
  const auto& extension = extension_of(given.extensions, "KHR_materials_transmission");
  return clearest_glass * clamp01(number_or(member_of(extension, "transmissionFactor"), 0));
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
    throw BadInput(fmt::format("texture {} has no PNG or JPEG image", given.index));
  }
  const tinygltf::Sampler sampler = texture.sampler < 0
                                        ? tinygltf::Sampler()
                                        : item_of(document_.samplers, texture.sampler, "sampler");
  ModelSurface::Look& look = coating.look;
  look.texture = decoded(texture.source, look.cutoff == 0 && !look.blended);
  look.wrap = {wrap_of(sampler.wrapS), wrap_of(sampler.wrapT)};
  look.hard_texels = sampler.magFilter == TINYGLTF_TEXTURE_FILTER_NEAREST;
  coating.texel_attribute = fmt::format("TEXCOORD_{}", given.texCoord);
  if (const auto& placing = extension_of(given.extensions, "KHR_texture_transform");
      placing.IsObject()) {
    apply_texture_transform(placing, coating);
  }
}

Coating Materials::base_of(const tinygltf::Material& given) {
  const std::array<std::string, 3> modes{"OPAQUE", "MASK", "BLEND"};
  if (std::ranges::count(modes, given.alphaMode) == 0) {
    throw BadInput(unknown_name("alpha mode", given.alphaMode, modes));
  }
  Coating coating;
  ModelSurface::Look& look = coating.look;
  look.two_sided = given.doubleSided;
  look.blended = given.alphaMode == "BLEND";
  look.cutoff =
      given.alphaMode == "MASK" ? std::max(static_cast<float>(given.alphaCutoff), 0.F) : 0;
  const tinygltf::PbrMetallicRoughness base = color_of(given);
  if (base.baseColorFactor.size() == coating.color.size()) {
    std::ranges::copy(base.baseColorFactor, coating.color.begin());
  }
  if (base.baseColorTexture.index >= 0) {
    add_texture(base.baseColorTexture, coating);
  }
  if (const double passing = transmission_of(given); passing > 0) {
    coating.color[3] = (look.blended ? coating.color[3] : 1) * (1 - passing);
    look.blended = true;
    look.cutoff = 0;
  }
  return coating;
}

Coating Materials::light_of(const tinygltf::Material& given, std::array<double, 3> light,
                            Coating& base) {
  const Texture white = Texture::from_rgba(1, 1, {255, 255, 255, 255});
  const std::array wrap{wrap_of(0), wrap_of(0)};
  // Only one and the same shader is sure to give both coats the same depth.
  if (!base.look.texture) {
    base.look.texture = white;
    base.look.wrap = wrap;
  }
  Coating coating{
      .look = {.texture = white, .wrap = wrap, .two_sided = given.doubleSided, .glow = 1},
      .color = {light[0], light[1], light[2], 1},
      .takes_vertex_colors = false};
  if (given.emissiveTexture.index >= 0) {
    add_texture(given.emissiveTexture, coating);
  }
  coating.look.added = true;
  coating.look.blended = base.look.blended;
  coating.color[3] = base.look.blended ? base.color[3] : 1;
  return coating;
}

std::vector<Coating> Materials::coatings_of(int material) {
  if (material < 0) {
    return {Coating()};
  }
  const tinygltf::Material& given = item_of(document_.materials, material, "material");
  Coating base = base_of(given);
  const std::array<double, 3> light = emission_of(given);
  const double brightest = std::ranges::max(light);
  if (given.extensions.contains("KHR_materials_unlit")) {
    base.look.glow = 1;
  } else if (brightest > 0 && (base.look.texture || given.emissiveTexture.index >= 0)) {
    const Coating second = light_of(given, light, base);
    return {base, second};
  } else {
    for (std::size_t i = 0; i < light.size(); ++i) {
      base.color[i] = std::max(base.color[i], light[i]);
    }
    base.look.glow = srgb_of(brightest);
  }
  return {base};
}

}  // namespace playproof::gltf
