#pragma once

#include "core/play/field_lines.hpp"
#include "core/session.hpp"

namespace playproof {

/// A State's field named `progress`, as the text that is kept between runs.
class KeptProgress {
 public:
  explicit KeptProgress(Session& launched);

  /// Whether the game has such a field.
  bool exists() const { return field().has_value(); }
  static bool is_newer(std::string_view text);
  /// Puts it into the game, and returns the lines of a tape that do the same. Throws BadInput for
  /// a damaged text, and leaves the game as it was.
  std::string load(std::string_view text);
  /// The text to keep, if the progress has changed since the last one.
  std::optional<std::string> news();

 private:
  std::optional<Field> field() const;
  std::string apply(std::string_view text);

  Session* session_;
  /// The progress of a new player. Only what differs from it is kept.
  std::vector<FieldLine> fresh_;
  std::uint64_t kept_hash_ = 0;
};

}  // namespace playproof
