#include "render/renderer.hpp"

#include "playproof/detail/features.hpp"

#include "render/painter.hpp"

namespace playproof {
namespace {

/// A blurred layer is drawn smaller, for as long as its blur still spans this many pixels.
constexpr double least_layer_sigma = 0.9;
constexpr int most_layer_shrink = 16;
constexpr double sigma_per_radius = 0.6;

void draw_flat_samples(DrawList& list) {
  const Rect box{0, 0, 8, 8};
  const Texture texture = Texture::from_rgba(1, 1, {255, 255, 255, 255});
  const Color veil{1, 1, 1, 0.5};
  for (const Blend blend : {Blend::normal, Blend::add, Blend::multiply, Blend::screen}) {
    const auto blended = list.save();
    list.blend(blend);
    list.fill_rect(box, veil);
    list.fill_rect(box, Paint::radial({}, 8, {{0, veil}, {1, veil}}));
    list.stroke_circle({}, 4, veil, 2);
  }
  for (const Sampling sampling : {Sampling::nearest, Sampling::smooth}) {
    list.sprite(texture, box, {.sampling = sampling});
    list.fill_rect(box, Paint::pattern(texture, box, sampling));
  }
  list.text("a", box.centre(), {});
}

/// Uses every built-in pipeline.
DrawList sample_list() {
  DrawList list(View{.window = {16, 16}});
  draw_flat_samples(list);
  {
    const auto layer = list.blurred(2);
    list.clip(Path().circle({}, 8));
    list.fill_circle({}, 8, Color{});
  }
  list.begin_scene({});
  list.mesh(Mesh().box({}, {1, 1, 1}, {}), {});
  {
    const auto card = list.facing_camera({0, 0, 1});
    list.scale(0.1);
    draw_flat_samples(list);
  }
  list.apply({.bloom = 1});
  return list;
}

}  // namespace

struct Renderer::Parts {
  explicit Parts(Loader loader) : passes(loader) {}

  /// Draws the run of operations from `index` that share its blur. Returns the next index.
  std::size_t draw_layer(std::size_t index, double density, render::Painter& below);

  render::Passes passes;
  render::Frame frame;
  render::Target target{passes.gl};
  /// By how many times smaller they are than the picture.
  std::map<int, render::Target> layers;
};

std::size_t Renderer::Parts::draw_layer(std::size_t index, double density, render::Painter& below) {
  const auto& operations = frame.drawing().operations;
  const int blur = operations[index].setting.blur;
  const double sigma = frame.drawing().blurs[blur] * density * sigma_per_radius;
  int shrink = 1;
  while (shrink < most_layer_shrink && sigma / (2 * shrink) >= least_layer_sigma) {
    shrink *= 2;
  }
  const Window size{(target.size().width + shrink - 1) / shrink,
                    (target.size().height + shrink - 1) / shrink};
  render::Target& layer = layers.try_emplace(shrink, passes.gl).first->second;
  render::Painter painter(passes, frame, layer, size, {0, 0, 0, 0});
  while (index < operations.size() && operations[index].setting.blur == blur) {
    index = painter.draw_from(index);
  }
  below.rest();
  passes.post.lay_blurred(layer, sigma / shrink, target);
  return index;
}

Renderer::Renderer(Loader loader) : parts_(std::make_unique<Parts>(loader)) {}

Renderer::~Renderer() = default;

void Renderer::load(const DrawList& loading) {
  draw(sample_list());
  draw(loading);
  parts_->passes.gl.finish();
}

void Renderer::draw(const DrawList& list, double density) {
  const Window window = list.view().window;
  check_image_size(std::llround(window.width * density), std::llround(window.height * density));
  render::Frame& frame = parts_->frame;
  frame.build(list, density);
  Color background = list.drawing().background;
  background.a = 1;
  render::Painter painter(parts_->passes, frame, parts_->target, frame.pixels(), background);
  parts_->passes.flat.upload(frame);
  if (detail::is_used<detail::Feature::scenes>) {
    parts_->passes.solid.begin_frame();
  }
  const auto& operations = list.drawing().operations;
  for (std::size_t i = 0; i < operations.size();) {
    i = !detail::is_used<detail::Feature::effects> || operations[i].setting.blur == Drawing::none
            ? painter.draw_from(i)
            : parts_->draw_layer(i, density, painter);
  }
  painter.rest();
}

void Renderer::present(Window drawable) {
  const render::Gl& gl = parts_->passes.gl;
  const Window size = parts_->target.size();
  parts_->target.resolve().bind_for_reading();
  gl.bind_framebuffer(GL_DRAW_FRAMEBUFFER, 0);
  gl.blit_framebuffer(0, 0, size.width, size.height, 0, 0, drawable.width, drawable.height,
                      GL_COLOR_BUFFER_BIT, size == drawable ? GL_NEAREST : GL_LINEAR);
}

Image Renderer::read() {
  const Window size = parts_->target.size();
  Image image(size.width, size.height);
  parts_->target.resolve().bind_for_reading();
  parts_->passes.gl.read_pixels(0, 0, size.width, size.height, GL_RGBA, GL_UNSIGNED_BYTE,
                                image.rgba.data());
  // GL gives the bottom row first, and a game's own GL code may have left any alpha.
  for (int y = 0; y < size.height / 2; ++y) {
    std::swap_ranges(image.pixel(0, y), image.pixel(0, y + 1), image.pixel(0, size.height - 1 - y));
  }
  for (std::size_t i = Image::channels - 1; i < image.rgba.size(); i += Image::channels) {
    image.rgba[i] = 255;
  }
  return image;
}

int Renderer::programs_built() const {
  return parts_->passes.gl.programs_built;
}

}  // namespace playproof
