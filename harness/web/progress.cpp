#include "core/play/progress.hpp"

#include "web/live.hpp"
#include "web/page.hpp"

namespace playproof::web {
namespace {

std::optional<KeptProgress> kept_progress;

}  // namespace

/// Call it after `begin`. Gives "1" if the game has progress to keep.
PLAYPROOF_EXPORT const char* watch_progress() {
  return answer([] { return kept_progress.emplace(live().session()).exists() ? "1" : ""; });
}

/// Gives "newer" for a text that this build must leave alone.
PLAYPROOF_EXPORT const char* load_progress() {
  return answer([] {
    if (KeptProgress::is_newer(question())) {
      return "newer";
    }
    live().add_lines(kept_progress.value().load(question()));
    return "";
  });
}

PLAYPROOF_EXPORT const char* new_progress() {
  return answer([] { return kept_progress.value().news().value_or(""); });
}

}  // namespace playproof::web
