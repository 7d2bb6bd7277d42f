#include "render/solid_pass.hpp"

#include <cstddef>

#include <fmt/core.h>

#include "render/projection.hpp"

namespace playproof::render {
namespace {

constexpr std::string_view mesh_vertex_shader = R"(
uniform mat4 to_clip;
uniform mat4 placing[2];  // For points, and for normals.
layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec4 color;
layout(location = 3) in float glow;
out vec3 pp_local;
out vec3 pp_world;
flat out vec3 pp_normal;
flat out vec4 pp_color;
flat out float pp_glow;
void main() {
  vec4 world = placing[0] * vec4(position, 1.0);
  gl_Position = to_clip * world;
  pp_local = position;
  pp_world = world.xyz;
  pp_normal = normalize(mat3(placing[1]) * normal);
  pp_color = color;
  pp_glow = glow;
})";

constexpr std::string_view plain_surface =
    "vec4 surface(vec4 color, vec3 position, vec3 normal, vec4 values) { return color; }";

// It follows the game's own source, so its names keep out of the way.
constexpr std::string_view mesh_fragment_shader = R"(
uniform vec4 pp_scene[6];  // Sky, ground, sun, toward the sun, fog, eye.
uniform vec4 pp_lights[2 * PP_LIGHTS];  // Place and 1 / range^2; colour.
uniform vec4 pp_material[4];  // Tint, flash, values, (glow, solid, fog's share).
in vec3 pp_local;
in vec3 pp_world;
flat in vec3 pp_normal;
flat in vec4 pp_color;
flat in float pp_glow;
out vec4 pp_result;
void main() {
  vec3 n = pp_normal;
  vec4 color = surface(pp_color * pp_material[0], pp_local, n, pp_material[2]);
  vec3 light = mix(pp_scene[1].rgb, pp_scene[0].rgb, 0.5 + 0.5 * n.y) +
               pp_scene[2].rgb * max(dot(n, pp_scene[3].xyz), 0.0);
  for (int i = 0; i < PP_LIGHTS; ++i) {
    vec3 toward = pp_lights[2 * i].xyz - pp_world;
    float squared = dot(toward, toward) + 1e-6;
    float reach = max(1.0 - squared * pp_lights[2 * i].w, 0.0);
    float facing = max(0.25 + 0.75 * dot(n, toward) * inversesqrt(squared), 0.0);
    light += pp_lights[2 * i + 1].rgb * (reach * reach * reach * facing);
  }
  vec3 lit = color.rgb * mix(light, vec3(1.0), min(pp_glow + pp_material[3].x, 1.0));
  lit = mix(min(lit, 1.0), pp_material[1].rgb, pp_material[1].a);
  float fog = (distance(pp_world, pp_scene[5].xyz) - pp_scene[5].w) * pp_scene[4].w;
  lit = mix(lit, pp_scene[4].rgb * pp_material[3].z, clamp(fog, 0.0, 1.0));
  float alpha = clamp(max(color.a, pp_material[3].y), 0.0, 1.0);
  pp_result = vec4(lit * alpha, alpha);
})";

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

}  // namespace

SolidPass::Shading::Shading(Gl& gl, const Shader& shader)
    : program(
          gl, shader.source.empty() ? "mesh" : shader.name, mesh_vertex_shader,
          fmt::format("#define PP_LIGHTS {}\n#line 1\n{}\n{}", most_point_lights,
                      shader.source.empty() ? plain_surface : shader.source, mesh_fragment_shader)),
      placing(program.uniform("placing")),
      material(program.uniform("pp_material")) {}

void SolidPass::begin_frame() {
  meshes_.begin_frame();
  for (auto& [source, shading] : shadings_) {
    shading.scene = Drawing::none;
  }
}

SolidPass::Shading& SolidPass::use_shading(const Shader& shader) {
  auto found = shadings_.find(shader.source);
  if (found == shadings_.end()) {
    found = shadings_.try_emplace(std::string(shader.source), gl_, shader).first;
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

SolidPass::MeshBuffers SolidPass::upload_mesh(const Mesh& mesh) const {
  MeshBuffers buffers{{gl_.gen_vertex_arrays, gl_.delete_vertex_arrays},
                      {gl_.gen_buffers, gl_.delete_buffers}};
  gl_.bind_vertex_array(buffers.vertex_array);
  gl_.bind_buffer(GL_ARRAY_BUFFER, buffers.vertices);
  gl_.buffer_data(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(mesh.vertices().size_bytes()),
                  mesh.vertices().data(), GL_STATIC_DRAW);
  gl_.attribute(0, 3, sizeof(Mesh::Vertex), offsetof(Mesh::Vertex, position));
  gl_.attribute(1, 3, sizeof(Mesh::Vertex), offsetof(Mesh::Vertex, normal));
  gl_.attribute(2, 4, sizeof(Mesh::Vertex), offsetof(Mesh::Vertex, color));
  gl_.attribute(3, 1, sizeof(Mesh::Vertex), offsetof(Mesh::Vertex, glow));
  return buffers;
}

void SolidPass::draw(const Frame& frame, const Drawing::Solid& solid,
                     const Drawing::Setting& setting) {
  const Material& material = solid.material;
  const Transform& place = solid.place;
  const bool opaque = writes_depth(setting, material);
  const Blend blend = blend_of(setting, material);
  if (opaque) {
    gl_.disable(GL_BLEND);
  } else {
    gl_.set_blend(blend);
  }
  gl_.depth_mask(opaque ? GL_TRUE : GL_FALSE);
  gl_.enable(GL_CULL_FACE);
  gl_.front_face(place.mirrors() ? GL_CW : GL_CCW);

  Shading& shading = use_shading(material.shader);
  set_scene(frame, solid.scene, shading);
  const std::array placing{
      matrix_of(place),
      matrix_of({place.normal({1, 0, 0}), place.normal({0, 1, 0}), place.normal({0, 0, 1})})};
  const auto& own = material.values;
  // Added light fades to nothing in fog, not to the fog's colour.
  const std::array values{rgb_and(material.tint, material.tint.a * setting.opacity),
                          rgb_and(material.flash, material.flash.a),
                          glm::vec4{own[0], own[1], own[2], own[3]},
                          glm::vec4{material.glow, opaque, blend == Blend::normal, 0}};
  gl_.uniform_matrix_4fv(shading.placing, placing.size(), GL_FALSE, &placing[0][0].x);
  gl_.uniform_4fv(shading.material, values.size(), &values[0].x);

  const Mesh& mesh = solid.mesh;
  const MeshBuffers& buffers =
      meshes_.get(mesh.digest(), mesh.vertices().size_bytes(), [&] { return upload_mesh(mesh); });
  gl_.bind_vertex_array(buffers.vertex_array);
  gl_.draw_arrays(GL_TRIANGLES, 0, static_cast<GLsizei>(mesh.vertices().size()));
}

}  // namespace playproof::render
