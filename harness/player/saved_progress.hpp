#pragma once

#include "core/session.hpp"
#include "player/field_lines.hpp"
#include "system/files.hpp"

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
  /// Writes the file if the progress has changed.
  void store();

 private:
  std::optional<Field> field() const;
  std::string apply(std::string_view text);
  void set_aside(std::string_view cause);
  void give_up(const std::string& cause);

  Session* session_;
  fs::path file_;
  /// The progress of a new player. Only what differs from it is stored.
  std::vector<FieldLine> fresh_;
  std::uint64_t stored_hash_ = 0;
};

}  // namespace playproof
