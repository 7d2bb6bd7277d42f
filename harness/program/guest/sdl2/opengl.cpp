// OpenGL, on Mesa in software. A frame that nobody looks at is discarded; or, if the program
// draws to textures, drawn to a surface of one pixel.
#include <cstring>

#define GL_GLEXT_PROTOTYPES
#include <EGL/egl.h>
#include <SDL_opengl.h>
#include <dlfcn.h>

#include "program/guest/guards.hpp"
#include "program/guest/link.hpp"
#include "program/guest/metering.hpp"
#include "program/guest/sdl2/surfaces.hpp"

/// A function of EGL, or of GL, which SDL has loaded.
#define PLAYPROOF_EGL(name) reinterpret_cast<decltype(&(name))>(dlsym(the<OpenGl>().egl, #name))
#define PLAYPROOF_GL(name) \
  reinterpret_cast<decltype(&(name))>(PLAYPROOF_SDL(GL_GetProcAddress)(#name))

namespace playproof::guest {
namespace {

/// GL has no draw list, so a frame is filled this often to tell states apart.
constexpr std::int64_t frames_between_looks = 40;

struct OpenGl {
  void* egl = nullptr;
  EGLContext context = nullptr;
  EGLSurface window = nullptr;
  EGLSurface speck = nullptr;
  int swap_interval = 0;
  bool is_skipping = false;
  /// A query that no sample has passed. It is 0 if there is none, or the program draws to textures.
  GLuint failed_query = 0;
  bool is_discarding = false;
  bool draws_to_textures = false;
  std::int64_t frame_began = 0;
};

GLuint make_failed_query() {
  GLuint query = 0;
  if (std::strstr(reinterpret_cast<const char*>(PLAYPROOF_GL(glGetString)(GL_VERSION)),
                  "OpenGL ES") == nullptr) {
    PLAYPROOF_GL(glGenQueries)(1, &query);
    PLAYPROOF_GL(glBeginQuery)(GL_SAMPLES_PASSED, query);
    PLAYPROOF_GL(glEndQuery)(GL_SAMPLES_PASSED);
  }
  return query;
}

/// Mesa then compiles no shader and transforms no vertex.
void discard_drawing(bool wanted) {
  auto& gl = the<OpenGl>();
  const bool discards = wanted && gl.failed_query != 0;
  if (std::exchange(gl.is_discarding, discards) != discards) {
    discards ? PLAYPROOF_GL(glBeginConditionalRender)(gl.failed_query, GL_QUERY_WAIT)
             : PLAYPROOF_GL(glEndConditionalRender)();
  }
}

void choose_surface(bool skips) {
  auto& gl = the<OpenGl>();
  gl.egl = gl.egl != nullptr ? gl.egl : dlopen("libEGL.so.1", RTLD_NOW);
  EGLDisplay display = PLAYPROOF_EGL(eglGetCurrentDisplay)();
  EGLContext context = PLAYPROOF_EGL(eglGetCurrentContext)();
  if (EGLSurface current = PLAYPROOF_EGL(eglGetCurrentSurface)(EGL_DRAW); current != gl.speck) {
    gl.window = current;
  }
  if (std::exchange(gl.context, context) != context) {
    std::array<EGLint, 3> wanted{EGL_CONFIG_ID, 0, EGL_NONE};
    constexpr std::array<EGLint, 5> size{EGL_WIDTH, 1, EGL_HEIGHT, 1, EGL_NONE};
    EGLConfig config = nullptr;
    EGLint count = 0;
    PLAYPROOF_EGL(eglQuerySurface)(display, gl.window, EGL_CONFIG_ID, &wanted[1]);
    PLAYPROOF_EGL(eglChooseConfig)(display, wanted.data(), &config, 1, &count);
    gl.speck = PLAYPROOF_EGL(eglCreatePbufferSurface)(display, config, size.data());
    gl.is_discarding = false;
    gl.failed_query = gl.draws_to_textures ? 0 : make_failed_query();
  }
  gl.is_skipping = skips && gl.speck != nullptr;
  discard_drawing(gl.is_skipping);
  EGLSurface surface = gl.is_skipping && !gl.is_discarding ? gl.speck : gl.window;
  if (surface != PLAYPROOF_EGL(eglGetCurrentSurface)(EGL_DRAW)) {
    PLAYPROOF_EGL(eglMakeCurrent)(display, surface, surface, context);
  }
  gl.frame_began = current_tick();
}

void read_frame(SDL_Window* window) {
  int width = 0;
  int height = 0;
  PLAYPROOF_SDL(GetWindowSize)(window, &width, &height);
  auto* pixels = static_cast<char*>(pixels_to_fill(width, height));
  GLint reading = 0;
  const auto bind = PLAYPROOF_GL(glBindFramebuffer);
  PLAYPROOF_GL(glGetIntegerv)(GL_READ_FRAMEBUFFER_BINDING, &reading);
  bind(GL_READ_FRAMEBUFFER, 0);
  PLAYPROOF_GL(glReadPixels)(0, 0, width, height, GL_RGBA, GL_UNSIGNED_BYTE, pixels);
  bind(GL_READ_FRAMEBUFFER, reading);
  const long pitch = 4L * width;
  for (long y = 0; y < height / 2; ++y) {
    std::swap_ranges(pixels + y * pitch, pixels + (y + 1) * pitch,
                     pixels + (height - 1 - y) * pitch);
  }
}

void swap_window(SDL_Window* window) {
  auto& screen = the<Screen>();
  auto& gl = the<OpenGl>();
  screen.unfilled_from = gl.frame_began;
  if (!gl.is_skipping) {
    read_frame(window);
  }
  if (screen.frames % frames_between_looks == 0 && !gl.is_skipping) {
    const PixelView pixels{screen.pixels.data(), screen.width, screen.height, 4 * screen.width};
    const PixelSigns signs = signs_of(pixels);
    screen.signs.frame = short_digest(pixels.digest());
    screen.signs.scene = signs.scene;
    screen.signs.cells = signs.cells;
  }
  PLAYPROOF_GL(glFlush)();
  present_frame({}, __builtin_return_address(0), gl.swap_interval != 0);
  choose_surface(!paints() && screen.frames % frames_between_looks != 0);
}

void insist_on_pixels() {
  GLint reading = 0;
  if (the<OpenGl>().is_skipping) {
    PLAYPROOF_GL(glGetIntegerv)(GL_READ_FRAMEBUFFER_BINDING, &reading);
    if (reading == 0) {
      need_pixels_from(the<OpenGl>().frame_began);
    }
  }
}

void stop_discarding() {
  discard_drawing(false);
  the<OpenGl>().draws_to_textures = true;
  the<OpenGl>().failed_query = 0;
}

using GlFunction = void (*)(long, long, long, long, long, long, long, long, long, long);

}  // namespace

// The arguments of these are ten integers or fewer.
#define PLAYPROOF_BEFORE(symbol, deed)                                                           \
  void before_##symbol(long, long, long, long, long, long, long, long, long, long)               \
      PLAYPROOF_STANDS_FOR(#symbol);                                                             \
  void before_##symbol(long a, long b, long c, long d, long e, long f, long g, long h, long i,   \
                       long j) {                                                                 \
    deed;                                                                                        \
    reinterpret_cast<GlFunction>(PLAYPROOF_SDL(GL_GetProcAddress)(#symbol))(a, b, c, d, e, f, g, \
                                                                            h, i, j);            \
  }
PLAYPROOF_BEFORE(glReadPixels, insist_on_pixels())
PLAYPROOF_BEFORE(glCopyTexImage2D, insist_on_pixels())
PLAYPROOF_BEFORE(glCopyTexSubImage2D, insist_on_pixels())
PLAYPROOF_BEFORE(glBlitFramebuffer, insist_on_pixels())
PLAYPROOF_BEFORE(glGenFramebuffers, stop_discarding())
PLAYPROOF_BEFORE(glGenFramebuffersEXT, stop_discarding())
PLAYPROOF_BEFORE(glCreateFramebuffers, stop_discarding())
PLAYPROOF_BEFORE(glGenQueries, stop_discarding())

void hook_opengl() {
  PLAYPROOF_SDL(GL_SwapWindow).hook(swap_window);
  PLAYPROOF_SDL(GL_SetSwapInterval).hook([](int interval) {
    the<OpenGl>().swap_interval = interval;
    return 0;
  });
  PLAYPROOF_SDL(GL_GetSwapInterval).hook([] { return the<OpenGl>().swap_interval; });
  PLAYPROOF_SDL(GL_CreateContext).hook([](SDL_Window* window) {
    note_gl();
    the<OpenGl>().context = nullptr;
    the<OpenGl>().is_skipping = false;
    return PLAYPROOF_SDL(GL_CreateContext)(window);
  });
  PLAYPROOF_SDL(GL_GetProcAddress).hook([](const char* name) {
    for (const auto& [known, stand_in] : {std::pair{"glReadPixels", &before_glReadPixels},
                                          {"glCopyTexImage2D", before_glCopyTexImage2D},
                                          {"glCopyTexSubImage2D", before_glCopyTexSubImage2D},
                                          {"glBlitFramebuffer", before_glBlitFramebuffer},
                                          {"glGenFramebuffers", before_glGenFramebuffers},
                                          {"glGenFramebuffersEXT", before_glGenFramebuffersEXT},
                                          {"glCreateFramebuffers", before_glCreateFramebuffers},
                                          {"glGenQueries", before_glGenQueries}}) {
      if (std::strcmp(name, known) == 0) {
        return reinterpret_cast<void*>(stand_in);
      }
    }
    return PLAYPROOF_SDL(GL_GetProcAddress)(name);
  });
}

}  // namespace playproof::guest
