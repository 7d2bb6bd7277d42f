#include "render/renderer.hpp"

#include "playproof/error.hpp"

#include "harness/render/canvas.hpp"
#include "render/context.hpp"
#include "render/gl.hpp"

namespace playproof {
namespace {

DrawList busy_list() {
  DrawList list = canvas();
  list.fill_rect(whole_canvas, Paint::radial({20, 20}, 60, {{0, blue}, {1, red}}));
  list.begin_scene({.eye = {2, 2, 3}});
  list.mesh(Mesh().sphere({}, 1, white), {});
  list.light({.position = {1, 2, 1}, .color = green});
  list.apply({.bloom = 0.5, .grain = 0.02});
  list.stroke_circle({32, 32}, 25, faded(green, 0.5), 3);
  list.rotate(0.2);
  list.text("한 A", {10, 20}, {.size = 20, .outline = {0, 0, 0, 1}});
  return list;
}

Image drawn_on(const render::Context& context, const DrawList& list) {
  Renderer renderer(context.loader());
  renderer.draw(list);
  return renderer.read();
}

std::unique_ptr<render::Context> any_context() {
  return probe_rendering().at(0).works ? render::open_osmesa() : render::open_egl();
}

/// What a game with GL code of its own does: builds a program, and covers the left half in green.
void draw_own_gl(const NativeGl& native) {
  render::Gl gl(native.load);
  const render::GlProgram program(
      gl, "own",
      "void main() { gl_Position = vec4(gl_VertexID % 2 * -9, gl_VertexID * 9 - 9, 0, 1); }",
      "out vec4 color; void main() { color = vec4(0, 1, 0, 0); }");
  const render::GlObject vertices(gl.gen_vertex_arrays, gl.delete_vertex_arrays);
  program.use();
  gl.bind_vertex_array(vertices);
  gl.enable(GL_DEPTH_TEST);
  gl.draw_arrays(GL_TRIANGLES, 0, 3);
  gl.viewport(0, 0, 1, 1);
}

}  // namespace

TEST_CASE("OSMesa and EGL give the same pixels") {
  const std::vector<RenderProbe> probes = probe_rendering();
  REQUIRE(probes.at(1).works);
  const Image through_egl = drawn_on(*render::open_egl(), busy_list());
  CHECK(drawn(busy_list()) == through_egl);
  // Mesa 25.1 and later have no OSMesa.
  if (probes.at(0).works) {
    CHECK(drawn_on(*render::open_osmesa(), busy_list()) == through_egl);
  }
}

TEST_CASE("a frame does not depend on the frames before it") {
  DrawList other(View{.window = {200, 90}});
  other.clip(Path().circle({50, 50}, 40));
  other.text("other words 다른 말", {5, 50}, {.size = 31});
  drawn(other);
  const Image later = drawn(busy_list());
  CHECK(drawn_on(*any_context(), busy_list()) == later);
}

TEST_CASE("after loading, no built-in drawing builds a program") {
  const auto context = any_context();
  Renderer renderer(context->loader());
  renderer.load(DrawList(View{.window = {8, 8}}));
  const int built = renderer.programs_built();
  renderer.draw(busy_list());
  CHECK(built > 0);
  CHECK(renderer.programs_built() == built);
}

TEST_CASE("density gives more pixels to the same window") {
  const auto context = any_context();
  Renderer renderer(context->loader());
  DrawList list = canvas();
  list.fill_rect({0, 0, 10, 10}, red);
  renderer.draw(list, 2);
  CHECK(renderer.read().width == 128);
  CHECK(red_area(renderer.read()) == about(400, 0.01));
}

TEST_CASE("a game's own GL calls land between the list's operations") {
  const auto context = any_context();
  Renderer renderer(context->loader());
  DrawList list = canvas();
  list.fill_rect(whole_canvas, blue);
  list.native(draw_own_gl);
  list.fill_rect({0, 0, 64, 8}, red);
  renderer.draw(list);
  const Image image = renderer.read();
  CHECK(at(image, 10, 40) == is_green);
  CHECK(image.pixel(10, 40)[3] == 255);
  CHECK(at(image, 50, 40) == is_blue);
  CHECK(at(image, 10, 4) == is_red);
  const int built = renderer.programs_built();
  renderer.draw(list);
  CHECK(renderer.programs_built() == built + 1);
}

TEST_CASE("a game may draw a new pixel buffer every frame") {
  for (const std::uint8_t level : {std::uint8_t{10}, std::uint8_t{200}}) {
    DrawList list = canvas();
    list.sprite(Texture::from_rgba(2, 1, {level, 0, 0, 255, 0, 0, level, 255}), whole_canvas);
    const Image image = drawn(list);
    CHECK(at(image, 31, 9) == Rgb{level, 0, 0});
    CHECK(at(image, 32, 9) == Rgb{0, 0, level});
  }
}

TEST_CASE("a window past the limit is refused") {
  const DrawList list(View{.window = {16385, 10}});
  CHECK_THROWS_WITH(picture_of(list), contains("16384"));
  CHECK_THROWS_AS(layout_of(list), BadInput);
}

TEST_CASE("a GL that lacks a function is named as the machine's fault") {
  CHECK_THROWS_AS(Renderer([](const char*) -> void* { return nullptr; }), MachineLacks);
}

TEST_CASE("the fingerprint names Mesa, the processor and the font") {
  const RendererFingerprint fingerprint = renderer_fingerprint();
  CHECK(std::stoi(fingerprint.mesa) >= 20);
  CHECK(std::stoi(fingerprint.llvm) >= 10);
  CHECK_THAT(fingerprint.cpu, contains("bits"));
  CHECK_THAT(fingerprint.font, contains("NanumGothic"));
}

}  // namespace playproof
