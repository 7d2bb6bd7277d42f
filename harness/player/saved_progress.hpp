#pragma once

#include "core/play/progress.hpp"
#include "platform/files.hpp"

namespace playproof {

/// Keeps a State's field named `progress` in a file between runs. Trouble with the file is a
/// warning and never stops the game: the progress then lasts as long as the window.
class SavedProgress {
 public:
  /// An empty `folder` keeps nothing, nor does a game with no such field.
  SavedProgress(const fs::path& folder, Session& launched);

  /// Puts the stored progress into the game, and returns the lines of a tape that do the same.
  /// A damaged file is set aside.
  std::string load();
  /// If the progress has changed, merges it with what another window has stored, and writes the
  /// file. Returns the lines of a tape that do what the merge did.
  std::string store();

 private:
  std::string read_with(std::string (KeptProgress::*take)(std::string_view));
  void set_aside(std::string_view cause);
  void give_up(const std::string& cause);

  KeptProgress progress_;
  fs::path file_;
};

}  // namespace playproof
