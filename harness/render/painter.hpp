#pragma once

#include "render/flat_pass.hpp"
#include "render/post_pass.hpp"
#include "render/solid_pass.hpp"

namespace playproof::render {

struct Passes {
  explicit Passes(Gl::Loader loader) : gl(loader) {}

  Gl gl;
  FlatPass flat{gl};
  SolidPass solid{gl};
  PostPass post{gl};
};

/// Plays a frame's operations into one target, in as few draw calls as their order allows. The
/// stencil holds the clip. Depth holds a scene, or else keeps a stroke from being blended twice.
class Painter {
 public:
  /// Starts the target afresh.
  Painter(Passes& passes, const Frame& frame, Target& target, Window size, Color background);

  /// Draws the operation at `index`, with any after it that batch with it. Returns the next index.
  std::size_t draw_from(std::size_t index);
  /// Binds the target with every test off, as other code expects to find it.
  void rest();

 private:
  /// What the depth or stencil buffer holds before it has been cleared.
  static constexpr int unknown = -2;

  std::size_t draw_in_turn(std::size_t index);
  void draw_solid(std::size_t index, SolidPass::Share share);
  std::size_t last_solid_from(std::size_t index) const;
  void draw_clear_surfaces();
  std::size_t draw_batch(std::size_t index);
  bool joins_batch(std::size_t first, std::size_t next) const;
  bool depth_is_taken(std::size_t index) const;
  void draw_once_by_stencil(const Piece& piece);
  void run_native(const Drawing::Native& native);
  void use_depth(int scene);
  void use_clip(int clip, bool needs_stencil);

  Passes& passes_;
  Gl& gl_;
  const Frame& frame_;
  const std::vector<Drawing::Operation>& operations_;
  Target& target_;
  std::vector<std::size_t> scene_ends_;
  /// The surfaces that show what is behind them wait until that is drawn, by this operation.
  std::vector<std::size_t> clear_surfaces_;
  std::size_t last_solid_ = 0;
  int scene_in_depth_ = unknown;
  int clip_in_stencil_ = unknown;
  /// The stencil's value inside every region of that clip.
  int clip_level_ = 0;
};

}  // namespace playproof::render
