#pragma once

#include <memory>

namespace playproof::render {

/// A software GL 3.3 core context with no window.
class Context {
 public:
  using Loader = void* (*)(const char* name);

  Context() = default;
  Context(const Context&) = delete;
  Context& operator=(const Context&) = delete;
  virtual ~Context() = default;

  /// Makes this the current context, after unbinding any other: OSMesa and EGL share one dispatch
  /// table, and each believes that it still has it.
  void bind();
  virtual Loader loader() const = 0;

 protected:
  /// Each destructor calls this first.
  void unbind_if_bound();

 private:
  virtual bool attach() = 0;
  virtual void detach() = 0;
};

/// Call it before GL is loaded. llvmpipe's 8-bit texture filter rounds differently from release to
/// release, which changes a tenth of a textured picture; its floating-point filter does not.
void choose_steady_texture_filter();

// Each loads its library, and returns the context bound. Each throws MachineLacks with the cause.
std::unique_ptr<Context> open_osmesa();
std::unique_ptr<Context> open_egl();

}  // namespace playproof::render
