#pragma once

#include <array>
#include <map>
#include <optional>
#include <string>

#include "render/frame.hpp"
#include "render/game_textures.hpp"
#include "render/gl.hpp"
#include "render/solid_shaders.hpp"
#include "render/upload_cache.hpp"

namespace playproof::render {

/// Draws lit meshes, and the surfaces of models.
class SolidPass {
 public:
  explicit SolidPass(Gl& gl) : gl_(gl) {}

  /// A surface that `shows_through` is drawn twice: where it is opaque, and later where it is not.
  enum class Share : std::uint8_t { whole, opaque, clear };

  void begin_frame();
  /// Sets the blend, depth writing and culling that the mesh needs.
  void draw(const Frame& frame, const Drawing::Solid& solid, const Drawing::Setting& setting,
            Share share);

 private:
  struct Shading {
    Shading(Gl& gl, const Shader& shader, SolidKind kind);

    GlProgram program;
    GLint placing;
    GLint material;
    /// The scene of this frame whose camera and lights the program holds.
    int scene = Drawing::none;
  };
  struct MeshBuffers {
    GlObject vertex_array;
    GlObject vertices;
    std::optional<GlObject> indices;
  };

  Shading& use_shading(const Shader& shader, SolidKind kind);
  void set_scene(const Frame& frame, int index, Shading& shading) const;
  MeshBuffers upload_vertices(std::span<const std::byte> vertices) const;
  void draw_mesh(const Drawing::Solid& solid, const Shading& shading);
  void draw_surface(const Drawing::Solid& solid, const Shading& shading, bool far_side_first);

  Gl& gl_;
  /// By kind, and by the game's source.
  std::array<std::map<std::string, Shading, std::less<>>, 3> shadings_;
  UploadCache<MeshBuffers> meshes_;
  GameTextures textures_{gl_};
};

}  // namespace playproof::render
