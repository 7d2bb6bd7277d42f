#include "render/post_pass.hpp"

namespace playproof::render {
namespace {

constexpr int bloom_shrink = 8;
/// As a share of the picture's short side, so that bloom looks alike at any size.
constexpr double bloom_spread = 0.028;
constexpr std::size_t most_spare_surfaces = 8;

constexpr std::string_view cover_vertex_shader = R"(
out vec2 at;
void main() {
  at = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0;
  gl_Position = vec4(at * 2.0 - 1.0, 0.0, 1.0);
})";

constexpr std::string_view cover_preamble = R"(
uniform sampler2D source;
uniform sampler2D second;
uniform vec4 values[3];
in vec2 at;
out vec4 result;
)";

constexpr std::string_view copy_shader = "void main() { result = texture(source, at); }";

// values[0]: the step from one tap to the next, which is half a deviation.
constexpr std::string_view blur_shader = R"(
void main() {
  const float weights[5] = float[5](0.2042, 0.1802, 0.1238, 0.0663, 0.0276);
  result = texture(source, at) * weights[0];
  for (int i = 1; i < 5; ++i) {
    vec2 away = values[0].xy * float(i);
    result += (texture(source, at - away) + texture(source, at + away)) * weights[i];
  }
})";

// values[0]: a source texel's size, and the threshold. Each tap averages four texels.
constexpr std::string_view bright_shader = R"(
void main() {
  vec3 sum = vec3(0.0);
  for (int i = 0; i < 16; ++i) {
    vec3 color = texture(source, at + (vec2(i & 3, i >> 2) * 2.0 - 3.0) * values[0].xy).rgb;
    float level = max(color.r, max(color.g, color.b));
    sum += color * clamp((level - values[0].z) / max(1.0 - values[0].z, 0.01), 0.0, 1.0);
  }
  result = vec4(sum / 16.0, 1.0);
})";

// values: (bloom, saturation, contrast, grain), (shadows, seed), highlights.
constexpr std::string_view grade_shader = R"(
float noise(uvec2 pixel, uint seed) {
  uint bits = pixel.x * 0x9E3779B1u ^ pixel.y * 0x85EBCA77u ^ seed * 0xC2B2AE3Du;
  bits = (bits ^ bits >> 15u) * 0x2C1B3C6Du;
  bits = (bits ^ bits >> 12u) * 0x297A2D39u;
  return float(bits >> 16u) / 32767.5 - 1.0;
}
void main() {
  vec3 color = texelFetch(source, ivec2(gl_FragCoord.xy), 0).rgb;
  color += texture(second, at).rgb * values[0].x;
  color = mix(vec3(dot(color, vec3(0.2126, 0.7152, 0.0722))), color, values[0].y);
  color = clamp((color - 0.5) * values[0].z + 0.5, 0.0, 1.0);
  color = mix(values[1].rgb, values[2].rgb, color);
  result = vec4(color + values[0].w * noise(uvec2(gl_FragCoord.xy), uint(values[1].w)), 1.0);
})";

}  // namespace

PostPass::PostPass(Gl& gl)
    : gl_(gl), no_vertices_(gl.gen_vertex_arrays, gl.delete_vertex_arrays), bloom_(gl) {}

void PostPass::cover(std::string_view shader, GLuint source,
                     std::initializer_list<glm::vec4> values) {
  auto found = programs_.find(shader.data());
  if (found == programs_.end()) {
    const std::string whole = std::string(cover_preamble).append(shader);
    found = programs_.try_emplace(shader.data(), gl_, "effect", cover_vertex_shader, whole).first;
  }
  const GlProgram& program = found->second;
  program.use();
  gl_.uniform_1i(program.uniform("second"), 1);
  if (values.size() > 0) {
    gl_.uniform_4fv(program.uniform("values"), static_cast<GLsizei>(values.size()),
                    &values.begin()->x);
  }
  gl_.bind_texture(GL_TEXTURE_2D, source);
  gl_.bind_vertex_array(no_vertices_);
  gl_.draw_arrays(GL_TRIANGLES, 0, 3);
}

void PostPass::blur(Surface& surface, double sigma) {
  const Window size = surface.size();
  if (spares_.size() > most_spare_surfaces) {
    spares_.clear();
  }
  Surface& spare = spares_.try_emplace(size.width, gl_).first->second;
  spare.draw_into(size);
  cover(blur_shader, surface.texture(), {{sigma / 2 / size.width, 0, 0, 0}});
  surface.draw_into(size);
  cover(blur_shader, spare.texture(), {{0, sigma / 2 / size.height, 0, 0}});
}

void PostPass::lay_blurred(Target& layer, double sigma, const Target& target) {
  gl_.disable(GL_BLEND);
  Surface& picture = layer.resolve();
  blur(picture, sigma);
  target.bind();
  gl_.set_blend(Blend::normal);
  cover(copy_shader, picture.texture(), {});
}

void PostPass::apply(const Effects& effects, Target& target) {
  gl_.disable(GL_BLEND);
  const Surface& picture = target.resolve();
  const Window size = picture.size();
  if (effects.bloom > 0) {
    const auto shrunk = [](int side) { return (side + bloom_shrink - 1) / bloom_shrink; };
    bloom_.draw_into({shrunk(size.width), shrunk(size.height)});
    cover(bright_shader, picture.texture(),
          {{1.0 / size.width, 1.0 / size.height, effects.bloom_threshold, 0}});
    blur(bloom_, bloom_spread * size.short_side() / bloom_shrink);
  }
  target.bind();
  gl_.active_texture(GL_TEXTURE1);
  gl_.bind_texture(GL_TEXTURE_2D, effects.bloom > 0 ? bloom_.texture() : picture.texture());
  gl_.active_texture(GL_TEXTURE0);
  const Color& low = effects.shadows;
  const Color& high = effects.highlights;
  constexpr std::uint32_t exact_in_a_float = 0xFFFFFF;
  cover(grade_shader, picture.texture(),
        {{effects.bloom, effects.saturation, effects.contrast, effects.grain},
         {low.r, low.g, low.b, effects.grain_seed & exact_in_a_float},
         {high.r, high.g, high.b, 0}});
}

}  // namespace playproof::render
