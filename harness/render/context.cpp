#include "render/context.hpp"

#include <dlfcn.h>

#define EGL_NO_X11
#include <array>
#include <cstdlib>

#include <EGL/egl.h>
#include <EGL/eglext.h>

#include "playproof/error.hpp"

#include "render/gl.hpp"

/// LeakSanitizer asks for this. Mesa and D-Bus never free a little of what they allocate.
// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" [[gnu::weak]] const char* __lsan_default_suppressions() {
  return "leak:libOSMesa\nleak:libEGL_mesa\nleak:libgallium\nleak:_dri.so\nleak:libdbus\n";
}

namespace playproof::render {
namespace {

Context* bound_context = nullptr;

/// Ordinary x86-64 machines all have AVX2 and FMA, and only some have AVX-512. To Mesa, "avx" means
/// all but that.
void pin_instruction_set() {
#if defined(__x86_64__)
  setenv("GALLIUM_OVERRIDE_CPU_CAPS", "avx", 1);
  setenv("LP_NATIVE_VECTOR_WIDTH", __builtin_cpu_supports("avx") ? "256" : "128", 1);
#endif
}

/// Never unloaded, since Mesa leaves threads and exit handlers behind.
void* mesa_library(const char* file) {
  // Pictures must not depend on a graphics card, nor on what was set up for one.
  setenv("LIBGL_ALWAYS_SOFTWARE", "1", 1);
  for (const char* variable :
       {"GALLIUM_DRIVER", "GALLIUM_HUD", "MESA_LOADER_DRIVER_OVERRIDE", "MESA_GL_VERSION_OVERRIDE",
        "MESA_GLSL_VERSION_OVERRIDE", "MESA_EXTENSION_OVERRIDE", "LP_NO_RAST", "LP_PERF"}) {
    unsetenv(variable);
  }
  choose_steady_texture_filter();
  pin_instruction_set();
  void* library = dlopen(file, RTLD_NOW | RTLD_LOCAL);
  if (library == nullptr) {
    throw MachineLacks(dlerror());
  }
  return library;
}

template <class Function>
Function* exported(void* library, const char* name) {
  void* address = dlsym(library, name);
  if (address == nullptr) {
    throw MachineLacks(std::string("the library has no ") + name);
  }
  return reinterpret_cast<Function*>(address);
}

class OsMesaContext final : public Context {
 public:
  OsMesaContext() {
    // From osmesa.h, which newer systems do not have.
    constexpr int format = 0x22;
    constexpr int profile = 0x33;
    constexpr int core = 0x34;
    constexpr int major = 0x36;
    constexpr int minor = 0x37;
    constexpr std::array wanted{format, GL_RGBA, profile, core, major, 3, minor, 3, 0};
    handle_ = exported<void*(const int*, void*)>(library_, "OSMesaCreateContextAttribs")(
        wanted.data(), nullptr);
    if (handle_ == nullptr) {
      throw MachineLacks("OSMesa cannot make an OpenGL 3.3 core context");
    }
  }
  ~OsMesaContext() override {
    unbind_if_bound();
    destroy_(handle_);
  }

  Loader loader() const override {
    return exported<void*(const char*)>(library_, "OSMesaGetProcAddress");
  }

 private:
  using MakeCurrent = GLboolean(void* context, void* pixels, GLenum type, int width, int height);

  bool attach() override {
    return make_current_(handle_, &pixel_, GL_UNSIGNED_BYTE, 1, 1) == GL_TRUE;
  }
  void detach() override { make_current_(nullptr, nullptr, GL_UNSIGNED_BYTE, 0, 0); }

  void* library_ = mesa_library("libOSMesa.so.8");
  MakeCurrent* make_current_ = exported<MakeCurrent>(library_, "OSMesaMakeCurrent");
  void (*destroy_)(void*) = exported<void(void*)>(library_, "OSMesaDestroyContext");
  void* handle_ = nullptr;
  /// OSMesa insists on a default framebuffer, which nothing draws to.
  std::uint32_t pixel_ = 0;
};

#define PLAYPROOF_EGL(function) exported<decltype(function)>(library_, #function)

class EglContext final : public Context {
 public:
  EglContext() {
    display_ =
        PLAYPROOF_EGL(eglGetPlatformDisplay)(EGL_PLATFORM_SURFACELESS_MESA, nullptr, nullptr);
    if (display_ == nullptr ||
        PLAYPROOF_EGL(eglInitialize)(display_, nullptr, nullptr) == EGL_FALSE) {
      throw MachineLacks("EGL has no surfaceless display");
    }
    PLAYPROOF_EGL(eglBindAPI)(EGL_OPENGL_API);
    constexpr std::array<EGLint, 7> wanted{EGL_CONTEXT_MAJOR_VERSION,
                                           3,
                                           EGL_CONTEXT_MINOR_VERSION,
                                           3,
                                           EGL_CONTEXT_OPENGL_PROFILE_MASK,
                                           EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT,
                                           EGL_NONE};
    handle_ = PLAYPROOF_EGL(eglCreateContext)(display_, nullptr, nullptr, wanted.data());
    if (handle_ == nullptr) {
      throw MachineLacks("EGL cannot make an OpenGL 3.3 core context");
    }
  }
  ~EglContext() override {
    unbind_if_bound();
    destroy_(display_, handle_);
  }

  Loader loader() const override {
    return exported<void*(const char*)>(library_, "eglGetProcAddress");
  }

 private:
  bool attach() override { return make_current_(display_, nullptr, nullptr, handle_) == EGL_TRUE; }
  void detach() override { make_current_(display_, nullptr, nullptr, nullptr); }

  void* library_ = mesa_library("libEGL.so.1");
  PFNEGLMAKECURRENTPROC make_current_ = PLAYPROOF_EGL(eglMakeCurrent);
  PFNEGLDESTROYCONTEXTPROC destroy_ = PLAYPROOF_EGL(eglDestroyContext);
  EGLDisplay display_ = nullptr;
  EGLContext handle_ = nullptr;
};

#undef PLAYPROOF_EGL

template <class Kind>
std::unique_ptr<Context> open_bound() {
  auto context = std::make_unique<Kind>();
  context->bind();
  return context;
}

}  // namespace

void Context::bind() {
  if (bound_context == this) {
    return;
  }
  if (bound_context != nullptr) {
    bound_context->unbind_if_bound();
  }
  if (!attach()) {
    throw MachineLacks("a GL context was made, but cannot be used");
  }
  bound_context = this;
}

void Context::unbind_if_bound() {
  if (bound_context == this) {
    detach();
    bound_context = nullptr;
  }
}

void choose_steady_texture_filter() {
  setenv("GALLIVM_PERF", "no_aos_sampling", 1);
}

std::unique_ptr<Context> open_osmesa() {
  return open_bound<OsMesaContext>();
}

std::unique_ptr<Context> open_egl() {
  return open_bound<EglContext>();
}

}  // namespace playproof::render
