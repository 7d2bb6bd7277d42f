#include "render/offscreen.hpp"

#include <cstdlib>
#include <optional>

#include <fmt/core.h>
#include <unistd.h>

#include "playproof/error.hpp"
#include "playproof/figure.hpp"
#include "playproof/words.hpp"

#include "render/context.hpp"
#include "render/font.hpp"
#include "render/gl.hpp"
#include "render/phone_rules.hpp"
#include "render/program_picture.hpp"
#include "render/renderer.hpp"
#include "render/rules_layout.hpp"

namespace playproof {
namespace {

struct ContextKind {
  std::string_view name;
  std::unique_ptr<render::Context> (*open)();
  std::string_view packages;
};

constexpr std::array<ContextKind, 2> context_kinds{
    {{"OSMesa", render::open_osmesa, "libosmesa6"},
     {"EGL", render::open_egl, "libegl1 libegl-mesa0 libgl1-mesa-dri"}}};

std::unique_ptr<render::Context> open_any_context() {
  const char* variable = std::getenv("PLAYPROOF_GL");
  const std::string_view wanted = variable != nullptr ? variable : "";
  std::vector<std::string> causes;
  for (const ContextKind& kind : context_kinds) {
    try {
      if (wanted.empty() || same_name(wanted, kind.name)) {
        return kind.open();
      }
    } catch (const MachineLacks& lack) {
      causes.push_back(fmt::format("{}: {} (install {})", kind.name, lack.what(), kind.packages));
    }
  }
  if (causes.empty()) {
    throw BadInput(fmt::format("PLAYPROOF_GL is \"{}\", but must be osmesa or egl", wanted));
  }
  throw MachineLacks("there is no GL to draw with. " + join(causes, "; "));
}

struct Studio {
  std::unique_ptr<render::Context> context = open_any_context();
  Renderer renderer{context->loader()};
  pid_t process = getpid();
};

Studio& studio() {
  // Never destroyed: Mesa's own exit handlers may have run by then.
  static auto* const only = new Studio;
  if (only->process != getpid()) {
    throw std::logic_error("a process that was forked after drawing cannot draw");
  }
  only->context->bind();
  return *only;
}

std::string gl_string(const render::Context& context, GLenum name) {
  const GLubyte* text = render::Gl(context.loader()).get_string(name);
  return text != nullptr ? reinterpret_cast<const char*>(text) : "";
}

/// What follows `marker`, up to any of `ends`; empty if there is no marker.
std::string text_after(const std::string& text, std::string_view marker, std::string_view ends) {
  const std::size_t found = text.find(marker);
  if (found == std::string::npos) {
    return "";
  }
  const std::size_t start = found + marker.size();
  return text.substr(start, text.find_first_of(ends, start) - start);
}

std::string cpu_features() {
#if defined(__x86_64__)
  std::string features = "x86-64";
  const std::array<std::pair<const char*, bool>, 4> known{
      {{" sse4.1", __builtin_cpu_supports("sse4.1")},
       {" avx", __builtin_cpu_supports("avx")},
       {" avx2", __builtin_cpu_supports("avx2")},
       {" fma", __builtin_cpu_supports("fma")}}};
  for (const auto& [name, present] : known) {
    features += present ? name : "";
  }
  return features;
#elif defined(__aarch64__)
  return "aarch64";
#else
  return "unknown";
#endif
}

template <class Describe>
RenderProbe probe_with(std::string_view name, std::string_view packages, Describe describe) {
  try {
    return {std::string(name), true, describe()};
  } catch (const std::exception& error) {
    return {std::string(name), false, error.what(), std::string(packages)};
  }
}

DrawList list_of(const Instance& instance, const View& view, DrawList::Purpose purpose) {
  check_image_size(view.window.width, view.window.height);
  DrawList list(view, purpose);
  instance.draw(view, list);
  if (purpose == DrawList::Purpose::frame) {
    for (const auto& [name, problem_in] : instance.checks().picture_rules) {
      const Problem problem = problem_in(list);
      list.require(name, !problem, problem.value_or(""));
    }
    for (const auto& [rule, message] : phone_breaches(list)) {
      list.require(rule, false, message);
    }
    for (const auto& [rule, message] : animation_problems(list, instance)) {
      list.require(rule, false, message);
    }
  }
  return list;
}

}  // namespace

Picture picture_of(const Instance& instance, const View& view) {
  if (const ProgramView* program = instance.program()) {
    return {image_of(*program, view), layout_of(*program, view)};
  }
  return picture_of(list_of(instance, view, DrawList::Purpose::frame),
                    list_of(instance, view, DrawList::Purpose::loading));
}

Picture picture_of(const DrawList& list, const DrawList& loading) {
  Renderer& renderer = studio().renderer;
  renderer.draw(list);
  return {renderer.read(), layout_of(list, loading)};
}

Image pixels_of(const DrawList& list, double density) {
  Renderer& renderer = studio().renderer;
  renderer.draw(list, density);
  return renderer.read();
}

Image glance_at(const Instance& instance, const View& view, double density) {
  if (const ProgramView* program = instance.program()) {
    return image_of(*program, view);
  }
  DrawList list(view);
  instance.draw(view, list);
  return pixels_of(list, density);
}

Layout layout_for_rules(const Instance& instance, const View& view) {
  if (const ProgramView* program = instance.program()) {
    return layout_of(*program, view);
  }
  return layout_for_rules(list_of(instance, view, DrawList::Purpose::frame),
                          list_of(instance, view, DrawList::Purpose::loading));
}

Layout layout_of(const Instance& instance, const View& view) {
  if (const ProgramView* program = instance.program()) {
    return layout_of(*program, view);
  }
  return layout_of(list_of(instance, view, DrawList::Purpose::frame),
                   list_of(instance, view, DrawList::Purpose::loading));
}

RendererFingerprint renderer_fingerprint() {
  const render::Context& context = *studio().context;
  // Such as "4.5 (Core Profile) Mesa 22.3.6" and "llvmpipe (LLVM 15.0.6, 256 bits)".
  const std::string version = gl_string(context, GL_VERSION);
  const std::string device = gl_string(context, GL_RENDERER);
  const std::string mesa = text_after(version, "Mesa ", " ");
  const std::string llvm = text_after(device, "LLVM ", ",)");
  static const std::string font = render::font_fingerprint();
  return {mesa.empty() ? version : mesa, llvm.empty() ? device : llvm,
          cpu_features() + ", " + text_after(device, ", ", ")"), font};
}

std::vector<RenderProbe> probe_rendering() {
  std::vector<RenderProbe> probes;
  probes.reserve(context_kinds.size() + 1);
  for (const ContextKind& kind : context_kinds) {
    probes.push_back(probe_with(kind.name, kind.packages, [&kind] {
      const auto context = kind.open();
      Renderer(context->loader()).draw(DrawList(View{.window = {1, 1}}));
      return gl_string(*context, GL_VERSION) + ", " + gl_string(*context, GL_RENDERER);
    }));
  }
  probes.push_back(probe_with("font", "fonts-nanum", render::font_fingerprint));
  return probes;
}

}  // namespace playproof
