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
PLAYPROOF_EXPORT const char* take_progress(bool merges) {
  return answer([&] {
    if (KeptProgress::is_newer(question())) {
      return "newer";
    }
    KeptProgress& kept = kept_progress.value();
    live().add_lines(merges ? kept.merge(question()) : kept.load(question()));
    return "";
  });
}

PLAYPROOF_EXPORT const char* has_new_progress() {
  return answer([] { return kept_progress.value().has_news() ? "1" : ""; });
}

PLAYPROOF_EXPORT const char* new_progress() {
  return answer([] { return kept_progress.value().news().value_or(""); });
}

}  // namespace playproof::web
