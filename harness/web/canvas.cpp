#include <algorithm>
#include <cstring>

#include "playproof/touch.hpp"

#include "render/gl.hpp"
#include "render/renderer.hpp"
#include "web/page.hpp"

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" void* emscripten_webgl_get_proc_address(const char* name);

namespace playproof::web {
namespace {

std::optional<Renderer> renderer;
DrawList canvas_list;

/// Emscripten's own loader brings in all of GL, which only a game's own GL code may need.
void* find_in_webgl(const char* name) {
#ifdef PLAYPROOF_SMALL_PAGE
#define PLAYPROOF_GL_ENTRY(member, function) {#function, reinterpret_cast<void*>(function)},
  static const std::pair<const char*, void*> known[]{PLAYPROOF_GL_FUNCTIONS(PLAYPROOF_GL_ENTRY)};
  const auto* found = std::ranges::find_if(
      known, [&](const auto& entry) { return std::strcmp(entry.first, name) == 0; });
  return found == std::end(known) ? nullptr : found->second;
#else
  return emscripten_webgl_get_proc_address(name);
#endif
}

}  // namespace

void show(const Instance& game, View view, double density) {
  if (!renderer) {
    DrawList loading(view, DrawList::Purpose::loading);
    game.draw(view, loading);
#ifdef PLAYPROOF_SMALL_PAGE
    // To load every pipeline would be to link every one.
    renderer.emplace(find_in_webgl).draw(loading);
#else
    renderer.emplace(find_in_webgl).load(loading);
#endif
  }
  canvas_list.reset(view);
  game.draw(view, canvas_list);
  renderer->draw(canvas_list, density);
  const auto pixels = [&](int side) {
    return std::max(1, static_cast<int>(std::lround(side * density)));
  };
  renderer->present({pixels(view.window.width), pixels(view.window.height)});
}

/// Of the last frame: the left, top, width and height of the page's menu, and then of its mute.
PLAYPROOF_EXPORT const Drawing::PageButtons* page_button_boxes() {
  static Drawing::PageButtons buttons;
  buttons = page_buttons_of(canvas_list);
  return &buttons;
}

/// Call it while the context is lost. The next frame loads everything anew.
PLAYPROOF_EXPORT const char* forget_context() {
  return answer([] { renderer.reset(); });
}

}  // namespace playproof::web
