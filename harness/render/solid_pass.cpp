#include "render/solid_pass.hpp"

#include <cstddef>

#include "playproof/detail/model_surface.hpp"

#include "render/projection.hpp"

namespace playproof::render {
namespace {

glm::vec4 rgb_and(Color color, double last) {
  return {color.r, color.g, color.b, last};
}

/// The pool: two vectors for each light, with those not in use left dark.
std::array<glm::vec4, 2 * most_point_lights> light_pool(const Scene& scene) {
  std::vector<PointLight> lights = scene.lights;
  std::erase_if(lights, [](const PointLight& light) { return !(light.range > 0); });
  std::ranges::stable_sort(lights, std::greater(), [&scene](const PointLight& light) {
    return light.brightness * light.range / (1 + distance(light.position, scene.camera.target));
  });
  std::array<glm::vec4, 2 * most_point_lights> pool{};
  for (std::size_t i = 0; i < std::min(lights.size(), most_point_lights); ++i) {
    pool[2 * i] = vec4_of(lights[i].position, 1 / (lights[i].range * lights[i].range));
    pool[2 * i + 1] = rgb_and(shaded(lights[i].color, lights[i].brightness), 0);
  }
  return pool;
}

SolidKind kind_of(const Drawing::Solid& solid) {
  if (!solid.surface) {
    return SolidKind::mesh;
  }
  return solid.surface->look.texture ? SolidKind::textured_surface : SolidKind::surface;
}

/// As the shader takes it.
float cutoff_of(const ModelSurface::Look& look, SolidPass::Share share) {
  constexpr float opaque = 0.99F;
  if (!look.blended) {
    return look.cutoff;
  }
  if (look.added || share == SolidPass::Share::whole) {
    return -2;
  }
  return share == SolidPass::Share::opaque ? opaque : -opaque;
}

}  // namespace

SolidPass::Shading::Shading(Gl& gl, const Shader& shader, SolidKind kind)
    : program(gl, shader.source.empty() ? "mesh" : shader.name, solid_vertex_shader(kind),
              solid_fragment_shader(kind, shader)),
      placing(program.uniform("placing")),
      material(program.uniform("pp_material")) {}

void SolidPass::begin_frame() {
  meshes_.begin_frame();
  textures_.begin_frame();
  for (auto& of_a_kind : shadings_) {
    for (auto& [source, shading] : of_a_kind) {
      shading.scene = Drawing::none;
    }
  }
}

SolidPass::Shading& SolidPass::use_shading(const Shader& shader, SolidKind kind) {
  auto& known = shadings_[static_cast<std::size_t>(kind)];
  auto found = known.find(shader.source);
  if (found == known.end()) {
    found = known.try_emplace(std::string(shader.source), gl_, shader, kind).first;
  }
  found->second.program.use();
  return found->second;
}

void SolidPass::set_scene(const Frame& frame, int index, Shading& shading) const {
  if (std::exchange(shading.scene, index) == index) {
    return;
  }
  const Scene& scene = frame.drawing().scenes[index];
  const Lighting& lighting = scene.lighting;
  const double fog_depth = std::max(lighting.fog_end - lighting.fog_start, 1e-6);
  const std::array values{rgb_and(lighting.sky, 0),
                          rgb_and(lighting.ground, 0),
                          rgb_and(lighting.sun, 0),
                          vec4_of(normalized(lighting.toward_sun), 0),
                          rgb_and(lighting.fog, lighting.fog_end > 0 ? 1 / fog_depth : 0),
                          vec4_of(scene.camera.eye, lighting.fog_start)};
  const auto pool = light_pool(scene);
  const GlProgram& program = shading.program;
  gl_.uniform_matrix_4fv(program.uniform("to_clip"), 1, GL_FALSE,
                         &frame.clip_matrix_of(index)[0].x);
  gl_.uniform_4fv(program.uniform("pp_scene"), values.size(), &values[0].x);
  gl_.uniform_4fv(program.uniform("pp_lights"), pool.size(), &pool[0].x);
}

SolidPass::MeshBuffers SolidPass::upload_vertices(std::span<const std::byte> vertices) const {
  MeshBuffers buffers{{gl_.gen_vertex_arrays, gl_.delete_vertex_arrays},
                      {gl_.gen_buffers, gl_.delete_buffers}};
  gl_.bind_vertex_array(buffers.vertex_array);
  gl_.bind_buffer(GL_ARRAY_BUFFER, buffers.vertices);
  gl_.buffer_data(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(vertices.size()), vertices.data(),
                  GL_STATIC_DRAW);
  return buffers;
}

void SolidPass::draw_mesh(const Drawing::Solid& solid, const Shading& shading) {
  using Vertex = Mesh::Vertex;
  const Transform& place = solid.place;
  gl_.enable(GL_CULL_FACE);
  gl_.front_face(place.mirrors() ? GL_CW : GL_CCW);
  const std::array placing{
      matrix_of(place),
      matrix_of({place.normal({1, 0, 0}), place.normal({0, 1, 0}), place.normal({0, 0, 1})})};
  gl_.uniform_matrix_4fv(shading.placing, placing.size(), GL_FALSE, &placing[0][0].x);

  const std::span<const Vertex> vertices = solid.mesh.vertices();
  const MeshBuffers& buffers = meshes_.get(solid.mesh.digest(), vertices.size_bytes(), [&] {
    MeshBuffers made = upload_vertices(std::as_bytes(vertices));
    gl_.attribute(0, 3, sizeof(Vertex), offsetof(Vertex, position));
    gl_.attribute(1, 3, sizeof(Vertex), offsetof(Vertex, normal));
    gl_.attribute(2, 4, sizeof(Vertex), offsetof(Vertex, color));
    gl_.attribute(3, 1, sizeof(Vertex), offsetof(Vertex, glow));
    return made;
  });
  gl_.bind_vertex_array(buffers.vertex_array);
  gl_.draw_arrays(GL_TRIANGLES, 0, static_cast<GLsizei>(vertices.size()));
}

void SolidPass::draw_surface(const Drawing::Solid& solid, const Shading& shading,
                             bool far_side_first) {
  using Vertex = ModelSurface::Vertex;
  const ModelSurface& surface = *solid.surface;
  const ModelSurface::Look& look = surface.look;
  gl_.set(GL_CULL_FACE, !look.two_sided || far_side_first);
  gl_.front_face(solid.palette.front().mirrors() ? GL_CW : GL_CCW);
  std::vector<glm::vec4> rows;
  rows.reserve(3 * solid.palette.size());
  for (const auto& [x, y, z, at] : solid.palette) {
    rows.insert(rows.end(), {{x.x, y.x, z.x, at.x}, {x.y, y.y, z.y, at.y}, {x.z, y.z, z.z, at.z}});
  }
  gl_.uniform_4fv(shading.placing, static_cast<GLsizei>(rows.size()), &rows[0].x);
  if (look.texture) {
    textures_.bind(look.texture, !look.hard_texels, look.wrap[0]);
    gl_.tex_parameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, look.wrap[1]);
  }

  const std::span<const Vertex> vertices = surface.vertices;
  const std::span<const std::uint32_t> indices = surface.indices;
  const MeshBuffers& buffers = meshes_.get(surface.digest, vertices.size_bytes(), [&] {
    MeshBuffers made = upload_vertices(std::as_bytes(vertices));
    gl_.attribute(0, 3, sizeof(Vertex), offsetof(Vertex, position));
    gl_.attribute(1, 3, sizeof(Vertex), offsetof(Vertex, normal));
    gl_.attribute(2, 4, sizeof(Vertex), offsetof(Vertex, color));
    gl_.attribute(3, 2, sizeof(Vertex), offsetof(Vertex, texel));
    gl_.attribute(4, 4, sizeof(Vertex), offsetof(Vertex, joints));
    gl_.attribute(5, 4, sizeof(Vertex), offsetof(Vertex, weights));
    gl_.bind_buffer(GL_ELEMENT_ARRAY_BUFFER,
                    made.indices.emplace(gl_.gen_buffers, gl_.delete_buffers));
    gl_.buffer_data(GL_ELEMENT_ARRAY_BUFFER, static_cast<GLsizeiptr>(indices.size_bytes()),
                    indices.data(), GL_STATIC_DRAW);
    return made;
  });
  gl_.bind_vertex_array(buffers.vertex_array);
  const auto count = static_cast<GLsizei>(indices.size());
  if (look.two_sided && far_side_first) {
    gl_.cull_face(GL_FRONT);
    gl_.draw_elements(GL_TRIANGLES, count, GL_UNSIGNED_INT, nullptr);
    gl_.cull_face(GL_BACK);
  }
  gl_.draw_elements(GL_TRIANGLES, count, GL_UNSIGNED_INT, nullptr);
}

void SolidPass::draw(const Frame& frame, const Drawing::Solid& solid,
                     const Drawing::Setting& setting, Share share) {
  static const ModelSurface::Look plain;
  const ModelSurface::Look& look = solid.surface ? solid.surface->look : plain;
  const Material& material = solid.material;
  if (look.added && share == Share::opaque) {
    return;
  }
  const bool is_solid = writes_depth(setting, material) && share != Share::clear;
  const bool opaque = is_solid && !look.added;
  const Blend blend = look.added ? Blend::add : blend_of(setting, material);
  if (is_solid && look.added) {
    // No light comes from where the surface was cut out.
    gl_.depth_func(GL_EQUAL);
  }
  if (opaque) {
    gl_.disable(GL_BLEND);
  } else {
    gl_.set_blend(blend);
  }
  gl_.depth_mask(opaque ? GL_TRUE : GL_FALSE);

  Shading& shading = use_shading(material.shader, kind_of(solid));
  set_scene(frame, solid.scene, shading);
  const auto& own = material.values;
  // Added light fades to nothing in fog, not to the fog's colour.
  const std::array values{rgb_and(material.tint, material.tint.a * setting.opacity),
                          rgb_and(look.added ? Color{0, 0, 0} : material.flash, material.flash.a),
                          glm::vec4{own[0], own[1], own[2], own[3]},
                          glm::vec4{material.glow + double{look.glow}, opaque,
                                    blend == Blend::normal, cutoff_of(look, share)}};
  gl_.uniform_4fv(shading.material, values.size(), &values[0].x);
  solid.surface ? draw_surface(solid, shading, look.blended && !opaque) : draw_mesh(solid, shading);
}

}  // namespace playproof::render
