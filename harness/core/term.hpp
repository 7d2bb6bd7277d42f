#pragma once

#include <memory>
#include <optional>
#include <string>

#include "playproof/detail/field_path.hpp"
#include "playproof/detail/instance.hpp"
#include "playproof/detail/variables.hpp"

#include "core/insight.hpp"

namespace playproof {

/// What a path means in a game: a part of its snapshot, or else one of its variables.
class Term {
 public:
  /// Throws BadInput, with the nearest names. Only a tape knows `tick` and `hash`.
  Term(const Instance& game, const std::string& path, bool is_in_tape = true);

  const std::string& path() const { return path_; }
  /// Null for a text.
  const FieldType* type() const;
  bool is_variable() const { return can_inspect && subject_ == Subject::variable; }
  bool is_hash() const { return subject_ == Subject::hash; }
  /// For a game that has no field of that name: "play", or a program's "quit".
  static Term usual_state() { return {}; }

  Reading read(const Instance& game, std::int64_t tick) const;

 private:
  enum class Subject : std::uint8_t { field, variable, tick, hash, usual_state, usual_score };

  Term() = default;
  void find_variable(const Instance& game, const FieldType& fields);

  std::string path_ = "state";
  Subject subject_ = Subject::usual_state;
  std::optional<FieldPath> field_;
  std::shared_ptr<const Variable> variable_;
};

/// A value as a tape spells it, and as JSON has it, where one that is missing is null.
std::string text_of(const Reading& reading);
std::string to_json(const Reading& reading);

}  // namespace playproof
