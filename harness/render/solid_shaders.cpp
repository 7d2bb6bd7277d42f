#include "render/solid_shaders.hpp"

#include <fmt/core.h>

#include "playproof/detail/model_surface.hpp"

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

constexpr std::string_view skinning_vertex_shader = R"(
uniform mat4 to_clip;
uniform vec4 placing[3 * PP_JOINTS];  // The rows of each joint's matrix.
layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec4 color;
layout(location = 3) in vec2 texel;
layout(location = 4) in vec4 joints;
layout(location = 5) in vec4 weights;
out vec3 pp_local;
out vec3 pp_world;
out vec3 pp_normal;
out vec4 pp_color;
out vec2 pp_texel;
vec4 row(int i) {
  ivec4 at = 3 * ivec4(joints) + i;
  return placing[at.x] * weights.x + placing[at.y] * weights.y + placing[at.z] * weights.z +
         placing[at.w] * weights.w;
}
void main() {
  vec4 x = row(0), y = row(1), z = row(2);
  pp_world = vec4(position, 1.0) * mat3x4(x, y, z);
  gl_Position = to_clip * vec4(pp_world, 1.0);
  vec3 across = cross(y.xyz, z.xyz);
  vec3 turned = normal * mat3(across, cross(z.xyz, x.xyz), cross(x.xyz, y.xyz));
  pp_normal = turned * sign(dot(x.xyz, across)) / max(length(turned), 1e-30);
  pp_local = position;
  pp_color = color;
  pp_texel = texel;
})";

constexpr std::string_view plain_surface =
    "vec4 surface(vec4 color, vec3 position, vec3 normal, vec4 values) { return color; }";

// It follows the game's own source, so its names keep out of the way.
constexpr std::string_view mesh_fragment_shader = R"(
uniform vec4 pp_scene[6];  // Sky, ground, sun, toward the sun, fog, eye.
uniform vec4 pp_lights[2 * PP_LIGHTS];  // Place and 1 / range^2; colour.
uniform vec4 pp_material[4];  // Tint, flash, values, (glow, solid, fog's share, cutoff).
in vec3 pp_local;
in vec3 pp_world;
out vec4 pp_result;
#if PP_KIND == 0
flat in vec3 pp_normal;
flat in vec4 pp_color;
flat in float pp_glow;
#else
in vec3 pp_normal;
in vec4 pp_color;
in vec2 pp_texel;
uniform sampler2D pp_texture;
const float pp_glow = 0.0;
#endif
void main() {
  vec3 n = pp_normal;
  vec4 own = pp_color;
#if PP_KIND > 0
  vec3 face = cross(dFdx(pp_world), dFdy(pp_world));
  n = normalize(dot(n, n) < 1e-4 ? face : gl_FrontFacing ? n : -n);
#if PP_KIND == 2
  vec4 sampled = texture(pp_texture, pp_texel);
  own *= vec4(sampled.rgb / max(sampled.a, 1e-3), sampled.a);
#endif
  float cutoff = pp_material[3].w;  // Below 0, it keeps what is clearer, with its alpha.
  if (cutoff < 0.0 ? own.a >= -cutoff : own.a < cutoff) discard;
  if (cutoff >= 0.0) own.a = 1.0;
#endif
  vec4 color = surface(own * pp_material[0], pp_local, n, pp_material[2]);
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

}  // namespace

std::string solid_vertex_shader(SolidKind kind) {
  return fmt::format("#define PP_JOINTS {}\n{}", ModelSurface::most_bindings,
                     kind == SolidKind::mesh ? mesh_vertex_shader : skinning_vertex_shader);
}

std::string solid_fragment_shader(SolidKind kind, const Shader& shader) {
  return fmt::format("#define PP_LIGHTS {}\n#define PP_KIND {}\n#line 1\n{}\n{}", most_point_lights,
                     static_cast<int>(kind), shader.source.empty() ? plain_surface : shader.source,
                     mesh_fragment_shader);
}

}  // namespace playproof::render
