#pragma once

#include "playproof/detail/model_surface.hpp"
#include "playproof/plane.hpp"

#include "document.hpp"

namespace playproof::gltf {

/// As much of a material as the renderer shows.
struct Coating {
  ModelSurface::Look look;
  /// In linear light.
  std::array<double, 4> color{1, 1, 1, 1};
  std::string texel_attribute;
  Affine texel_placing;
  /// The colour of each vertex is multiplied in.
  bool takes_vertex_colors = true;
};

class Materials {
 public:
  explicit Materials(const tinygltf::Model& document) : document_(document) {}

  /// -1 is the default material. One with a texture may have a second coat: the light it gives off.
  std::vector<Coating> coatings_of(int material);

 private:
  Coating base_of(const tinygltf::Material& given);
  Coating light_of(const tinygltf::Material& given, std::array<double, 3> light, Coating& base);
  void add_texture(const tinygltf::TextureInfo& given, Coating& coating);
  Texture decoded(int image, bool opaque);

  const tinygltf::Model& document_;
  std::map<std::pair<int, bool>, Texture> textures_;
  std::size_t texels_ = 0;
};

/// glTF's colours are in linear light, and the renderer's in sRGB.
float srgb_of(double linear);

}  // namespace playproof::gltf
