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
  bool has_news() const;
  /// Takes in what another window has stored since this one last did, and returns the lines of a
  /// tape that do the same. Throws as `load` does.
  std::string merge(std::string_view stored);
  /// The text to keep, if the progress has changed since the last one.
  std::optional<std::string> news();

 private:
  std::optional<Field> field() const;
  std::vector<FieldLine> lines() const;
  std::string apply(std::string_view text);
  void insist_on_invariants() const;
  void merge_field_by_field(std::span<const FieldLine> own, std::span<const FieldLine> stored);

  Session* session_;
  /// The progress of a new player. Only what differs from it is kept.
  std::vector<FieldLine> fresh_;
  /// As it was last loaded or given to be kept.
  std::vector<FieldLine> kept_;
  std::string kept_text_;
  std::uint64_t kept_hash_ = 0;
};

}  // namespace playproof
