#include "render/gl.hpp"

#include <array>

#include <fmt/compile.h>

#include "playproof/error.hpp"
#include "playproof/words.hpp"

namespace playproof::render {
namespace {

#ifdef __EMSCRIPTEN__
// What is `flat` is the same at all three corners, and Metal and Direct3D have to emulate it.
constexpr const char* shader_heading =
    "#version 300 es\n#define flat\nprecision highp float;\nprecision highp int;\n";
#else
constexpr const char* shader_heading = "#version 330 core\n";
#endif

template <class Function>
void find_gl_function(Gl::Loader loader, const char* name, Function& function) {
  function = reinterpret_cast<Function>(loader(name));
  if (function == nullptr) {
    throw MachineLacks(
        fmt::format(FMT_COMPILE("this GL has no {}; drawing needs OpenGL 3.3"), name));
  }
}

/// What went wrong with a shader or program; empty if nothing did.
std::string build_problem(GLuint name, GLenum status, PFNGLGETSHADERIVPROC get,
                          PFNGLGETSHADERINFOLOGPROC get_log) {
  GLint built = GL_FALSE;
  get(name, status, &built);
  if (built == GL_TRUE) {
    return "";
  }
  std::array<char, 1024> log{};
  get_log(name, log.size(), nullptr, log.data());
  return log[0] == 0 ? "no reason was given" : std::string(trimmed(log.data()));
}

std::string attach_stage(const Gl& gl, GLuint program, GLenum stage, std::string_view source) {
  const std::string text = shader_heading + std::string(source);
  const char* start = text.c_str();
  const GLuint shader = gl.create_shader(stage);
  gl.shader_source(shader, 1, &start, nullptr);
  gl.compile_shader(shader);
  gl.attach_shader(program, shader);
  std::string problem =
      build_problem(shader, GL_COMPILE_STATUS, gl.get_shaderiv, gl.get_shader_info_log);
  gl.delete_shader(shader);
  return problem;
}

}  // namespace

Gl::Gl(Loader loader) : load(loader) {
#define PLAYPROOF_GL_FIND(member, function) find_gl_function(loader, #function, member);
  PLAYPROOF_GL_FUNCTIONS(PLAYPROOF_GL_FIND)
#undef PLAYPROOF_GL_FIND
}

void Gl::set_blend(Blend mode) const {
  enable(GL_BLEND);
  switch (mode) {
    case Blend::normal:
      return blend_func_separate(GL_ONE, GL_ONE_MINUS_SRC_ALPHA, GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    case Blend::add:
      return blend_func_separate(GL_ONE, GL_ONE, GL_ZERO, GL_ONE);
    case Blend::multiply:
      return blend_func_separate(GL_DST_COLOR, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE);
    case Blend::screen:
      return blend_func_separate(GL_ONE, GL_ONE_MINUS_SRC_COLOR, GL_ZERO, GL_ONE);
  }
}

void Gl::attribute(GLuint index, int floats, std::size_t stride, std::size_t offset) const {
  enable_vertex_attrib_array(index);
  // NOLINTNEXTLINE(performance-no-int-to-ptr): GL takes the offset as a pointer.
  const auto* start = reinterpret_cast<const void*>(offset);
  vertex_attrib_pointer(index, floats, GL_FLOAT, GL_FALSE, static_cast<GLsizei>(stride), start);
}

void Gl::set_sampling(GLint shrinking, GLint growing, GLint wrap) const {
  tex_parameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, shrinking);
  tex_parameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, growing);
  tex_parameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, wrap);
  tex_parameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, wrap);
}

GlProgram::GlProgram(Gl& gl, std::string_view name, std::string_view vertex,
                     std::string_view fragment)
    : gl_(gl), name_(gl.create_program()) {
  std::string problem = attach_stage(gl, name_, GL_VERTEX_SHADER, vertex);
  problem += attach_stage(gl, name_, GL_FRAGMENT_SHADER, fragment);
  if (problem.empty()) {
    gl.link_program(name_);
    problem = build_problem(name_, GL_LINK_STATUS, gl.get_programiv, gl.get_program_info_log);
  }
  if (!problem.empty()) {
    gl.delete_program(name_);
    throw BadInput(
        fmt::format(FMT_COMPILE("the shader \"{}\" does not compile: {}"), name, problem));
  }
  ++gl.programs_built;
}

}  // namespace playproof::render
