#include "render/painter.hpp"

#include <cstring>

#include "playproof/detail/features.hpp"
#include "playproof/detail/float_guard.hpp"
#include "playproof/detail/model_surface.hpp"

#include "render/gl_defaults.hpp"
#include "render/projection.hpp"

namespace playproof::render {
namespace {

/// A game's GL code is given plain function pointers, which can carry no context.
Gl* gl_lent_to_game = nullptr;

void APIENTRY link_and_count(GLuint program) {
  ++gl_lent_to_game->programs_built;
  gl_lent_to_game->link_program(program);
}

void* load_for_game(const char* name) {
  return std::strcmp(name, "glLinkProgram") == 0 ? reinterpret_cast<void*>(&link_and_count)
                                                 : gl_lent_to_game->load(name);
}

bool is_flat(const Drawing::Operation& operation) {
  return std::holds_alternative<Drawing::Shape>(operation.what) ||
         std::holds_alternative<Drawing::Text>(operation.what);
}

void set_color_writing(const Gl& gl, GLboolean on) {
  gl.color_mask(on, on, on, on);
}

}  // namespace

Painter::Painter(Passes& passes, const Frame& frame, Target& target, Window size, Color background)
    : passes_(passes),
      gl_(passes.gl),
      frame_(frame),
      operations_(frame.drawing().operations),
      target_(target),
      scene_ends_(frame.drawing().scenes.size()) {
  for (std::size_t i = 0; i < operations_.size(); ++i) {
    if (const int scene = scene_of(frame.drawing(), operations_[i]); scene != Drawing::none) {
      scene_ends_[scene] = i;
    }
  }
  rest();
  target.begin(size, background);
}

void Painter::rest() {
  target_.bind();
  for (const GLenum test : {GL_DEPTH_TEST, GL_STENCIL_TEST, GL_CULL_FACE, GL_SCISSOR_TEST, GL_BLEND,
                            GL_DITHER, GL_POLYGON_OFFSET_FILL}) {
    gl_.disable(test);
  }
  gl_.depth_mask(GL_TRUE);
  gl_.depth_func(GL_LESS);
  gl_.front_face(GL_CCW);
  gl_.active_texture(GL_TEXTURE0);
  gl_.bind_sampler(0, 0);
  gl_.bind_sampler(1, 0);
}

std::size_t Painter::draw_from(std::size_t index) {
  const std::size_t next = draw_in_turn(index);
  if (detail::is_used<detail::Feature::scenes> && next > last_solid_) {
    draw_clear_surfaces();
  }
  return next;
}

void Painter::draw_solid(std::size_t index, SolidPass::Share share) {
  const Drawing::Operation& operation = operations_[index];
  const auto& solid = std::get<Drawing::Solid>(operation.what);
  use_clip(operation.setting.clip, false);
  use_depth(solid.scene);
  passes_.solid.draw(frame_, solid, operation.setting, share);
}

/// Of the solid things that are drawn against the same depths as this one.
std::size_t Painter::last_solid_from(std::size_t index) const {
  const int scene = scene_of(frame_.drawing(), operations_[index]);
  std::size_t last = index;
  for (std::size_t i = index; i < operations_.size(); ++i) {
    const Drawing::Operation& operation = operations_[i];
    const int own = scene_of(frame_.drawing(), operation);
    if ((own != scene && (own != Drawing::none || !is_flat(operation))) ||
        operation.setting.blur != operations_[index].setting.blur) {
      break;
    }
    const auto* solid = std::get_if<Drawing::Solid>(&operation.what);
    // What lies on a plane, such as a shadow on the floor, may be behind glass too.
    last = own == scene && (solid == nullptr || writes_depth(operation.setting, solid->material))
               ? i
               : last;
  }
  return last;
}

void Painter::draw_clear_surfaces() {
  const auto distance_of = [this](std::size_t index) {
    const auto& solid = std::get<Drawing::Solid>(operations_[index].what);
    const ModelSurface::Binding& first = solid.surface->bindings.front();
    return distance(solid.palette.front() * lerp(first.least, first.most, 0.5),
                    frame_.drawing().scenes[solid.scene].camera.eye);
  };
  while (!clear_surfaces_.empty()) {
    const auto farthest = std::ranges::max_element(clear_surfaces_, {}, distance_of);
    draw_solid(*farthest, SolidPass::Share::clear);
    clear_surfaces_.erase(farthest);
  }
}

std::size_t Painter::draw_in_turn(std::size_t index) {
  const Drawing::Operation& operation = operations_[index];
  if (detail::is_used<detail::Feature::scenes> && shows_through(operation)) {
    last_solid_ = clear_surfaces_.empty() ? last_solid_from(index) : last_solid_;
    clear_surfaces_.push_back(index);
    draw_solid(index, SolidPass::Share::opaque);
  } else if (detail::is_used<detail::Feature::scenes> &&
             std::holds_alternative<Drawing::Solid>(operation.what)) {
    draw_solid(index, SolidPass::Share::whole);
  } else if (const auto* effects = std::get_if<Effects>(&operation.what);
             detail::is_used<detail::Feature::effects> && effects != nullptr) {
    rest();
    passes_.post.apply(*effects, target_);
  } else if (const auto* native = std::get_if<Drawing::Native>(&operation.what);
             detail::is_used<detail::Feature::native_gl> && native != nullptr) {
    run_native(*native);
  } else if (frame_.pieces()[index].count > 0) {
    return draw_batch(index);
  }
  return index + 1;
}

bool Painter::depth_is_taken(std::size_t index) const {
  return operations_[index].setting.plane != Drawing::none ||
         (scene_in_depth_ >= 0 && index < scene_ends_[scene_in_depth_]);
}

bool Painter::joins_batch(std::size_t first, std::size_t next) const {
  const Drawing::Setting& a = operations_[first].setting;
  const Drawing::Setting& b = operations_[next].setting;
  const Piece& piece = frame_.pieces()[next];
  if (!is_flat(operations_[next]) || a.blur != b.blur) {
    return false;
  }
  return piece.count == 0 ||
         (a.blend == b.blend && a.clip == b.clip && piece.source == frame_.pieces()[first].source &&
          scene_of(frame_.drawing(), operations_[first]) ==
              scene_of(frame_.drawing(), operations_[next]) &&
          !(piece.blend_once && depth_is_taken(next)));
}

std::size_t Painter::draw_batch(std::size_t index) {
  const Drawing::Operation& operation = operations_[index];
  Piece batch = frame_.pieces()[index];
  const bool by_stencil = batch.blend_once && depth_is_taken(index);
  std::size_t next = index + 1;
  for (; !by_stencil && next < operations_.size() && joins_batch(index, next); ++next) {
    const Piece& piece = frame_.pieces()[next];
    batch.count += piece.count;
    batch.blend_once = batch.blend_once || (piece.blend_once && piece.count > 0);
  }
  gl_.disable(GL_CULL_FACE);
  use_clip(operation.setting.clip, by_stencil);
  const int scene = scene_of(frame_.drawing(), operation);
  if (scene != Drawing::none || (batch.blend_once && !by_stencil)) {
    use_depth(scene);
    gl_.depth_mask(scene == Drawing::none ? GL_TRUE : GL_FALSE);
  } else {
    gl_.disable(GL_DEPTH_TEST);
  }
  gl_.set_blend(operation.setting.blend);
  if (by_stencil) {
    draw_once_by_stencil(batch);
  } else {
    passes_.flat.draw(batch);
  }
  return next;
}

void Painter::draw_once_by_stencil(const Piece& piece) {
  gl_.stencil_op(GL_KEEP, GL_KEEP, GL_INCR);
  passes_.flat.draw(piece);
  set_color_writing(gl_, GL_FALSE);
  gl_.stencil_func(GL_EQUAL, clip_level_ + 1, ~0U);
  gl_.stencil_op(GL_KEEP, GL_DECR, GL_DECR);
  passes_.flat.draw(piece);
  set_color_writing(gl_, GL_TRUE);
}

void Painter::use_depth(int scene) {
  if (std::exchange(scene_in_depth_, scene) != scene) {
    gl_.depth_mask(GL_TRUE);
    // Software clears both together much faster than one.
    const bool with_stencil = clip_in_stencil_ < 0;
    gl_.clear(GL_DEPTH_BUFFER_BIT | (with_stencil ? GL_STENCIL_BUFFER_BIT : 0));
    clip_in_stencil_ = with_stencil ? Drawing::none : clip_in_stencil_;
  }
  gl_.enable(GL_DEPTH_TEST);
  gl_.depth_func(scene == Drawing::none ? GL_LESS : GL_LEQUAL);
}

void Painter::use_clip(int clip, bool needs_stencil) {
  if (clip == Drawing::none && !needs_stencil) {
    gl_.disable(GL_STENCIL_TEST);
    return;
  }
  gl_.enable(GL_STENCIL_TEST);
  if (std::exchange(clip_in_stencil_, clip) != clip) {
    gl_.clear(GL_STENCIL_BUFFER_BIT);
    gl_.disable(GL_DEPTH_TEST);
    gl_.disable(GL_CULL_FACE);
    gl_.stencil_op(GL_KEEP, GL_KEEP, GL_INCR);
    set_color_writing(gl_, GL_FALSE);
    clip_level_ = 0;
    for (int i = clip; i != Drawing::none; i = frame_.drawing().clips[i].setting.clip) {
      gl_.stencil_func(GL_EQUAL, clip_level_++, ~0U);
      passes_.flat.draw(frame_.clips()[i]);
    }
    set_color_writing(gl_, GL_TRUE);
  }
  gl_.stencil_func(GL_EQUAL, clip_level_, ~0U);
  gl_.stencil_op(GL_KEEP, GL_KEEP, GL_KEEP);
}

void Painter::run_native(const Drawing::Native& native) {
  rest();
  gl_.clear(GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT);
  restore_gl_defaults(gl_);
  gl_lent_to_game = &gl_;
  {
    const detail::FloatGuard guard;
    native({.load = load_for_game, .window = target_.size()});
  }
  target_.bind();
  restore_gl_defaults(gl_);
  scene_in_depth_ = clip_in_stencil_ = unknown;
  clip_level_ = 0;
  rest();
}

}  // namespace playproof::render
