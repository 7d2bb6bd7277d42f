#pragma once

#include <optional>

#include "playproof/detail/model_files.hpp"
#include "playproof/draw_list.hpp"

#include "keeper.hpp"

namespace playproof::detail {

/// A foreign game's state before its last step, against which its figures are judged. Keeping it
/// costs, so that is done only for a game that has models.
class TickBefore {
 public:
  /// Gives where the present state must be kept, or null. `lend_assets` is called once, with a
  /// list.
  template <class Lend>
  SavedState* begin(Lend lend_assets) {
    if (!has_models_) {
      DrawList list;
      lend_assets(list);
      has_models_ = has_models(list.assets());
    }
    changes_ = 0;
    return *has_models_ ? &state_ : nullptr;
  }

  void note_change() {
    ++changes_;
    stepped_ = false;
  }
  /// The last change was a step.
  void note_step() { stepped_ = true; }

  /// Calls `look` with the game as it was, if one step is all that has happened since.
  template <class Look>
  void revisit(Keeper& keeper, Look look) const {
    if (changes_ != 1 || !stepped_ || has_models_ != true) {
      return;
    }
    SavedState now;
    keeper.keep(now);
    keeper.restore(state_);
    try {
      look();
    } catch (...) {
      keeper.restore(now);
      throw;
    }
    keeper.restore(now);
  }

 private:
  std::optional<bool> has_models_;
  SavedState state_;
  std::uint64_t changes_ = 0;
  bool stepped_ = false;
};

}  // namespace playproof::detail
