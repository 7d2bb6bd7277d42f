#pragma once

#include <memory>

#include "playproof/draw_list.hpp"

#include "image/image.hpp"

namespace playproof {

/// Draws draw lists on a GL 3.3 core context, which must be current whenever it is used or
/// destroyed. It keeps its own 4x multisampled buffers, so the context needs no samples, depth or
/// stencil.
class Renderer {
 public:
  /// Such as SDL_GL_GetProcAddress.
  using Loader = void* (*)(const char* name);

  /// Throws MachineLacks if a GL function is missing.
  explicit Renderer(Loader loader);
  Renderer(const Renderer&) = delete;
  Renderer& operator=(const Renderer&) = delete;
  ~Renderer();

  /// Compiles every built-in pipeline and those of a list made for DrawList::Purpose::loading, and
  /// draws with each once, so that no later frame stalls. Without this they compile on first use.
  void load(const DrawList& loading);

  /// Draws at the size of the list's window times `density`, the pixels to each window pixel.
  /// Throws MachineLacks for text without the font, and BadInput for a game's broken shader.
  void draw(const DrawList& list, double density = 1);
  /// Copies the last frame over the whole of the default framebuffer, which has this size.
  void present(Window drawable);
  /// The last frame.
  Image read();

  /// How many shader programs have been built so far, a game's own GL code included.
  int programs_built() const;

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

}  // namespace playproof
