#pragma once

#include <map>
#include <string>

#include "render/frame.hpp"
#include "render/gl.hpp"
#include "render/upload_cache.hpp"

namespace playproof::render {

/// Draws lit meshes.
class SolidPass {
 public:
  explicit SolidPass(Gl& gl) : gl_(gl) {}

  void begin_frame();
  /// Sets the blend, depth writing and culling that the mesh needs.
  void draw(const Frame& frame, const Drawing::Solid& solid, const Drawing::Setting& setting);

 private:
  struct Shading {
    Shading(Gl& gl, const Shader& shader);

    GlProgram program;
    GLint placing;
    GLint material;
    /// The scene of this frame whose camera and lights the program holds.
    int scene = Drawing::none;
  };
  struct MeshBuffers {
    GlObject vertex_array;
    GlObject vertices;
  };

  Shading& use_shading(const Shader& shader);
  void set_scene(const Frame& frame, int index, Shading& shading) const;
  MeshBuffers upload_mesh(const Mesh& mesh) const;

  Gl& gl_;
  std::map<std::string, Shading, std::less<>> shadings_;
  UploadCache<MeshBuffers> meshes_;
};

}  // namespace playproof::render
