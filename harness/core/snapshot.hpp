#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "playproof/detail/field_path.hpp"
#include "playproof/detail/instance.hpp"

#include "core/tape/command.hpp"

// A game's state as tapes see it: the game's fields, with `tick`, `state`, `score` and `hash`.
namespace playproof {

/// One line of JSON. A game with no `state` or `score` field is in "play" with a score of 0.
std::string snapshot_json(Field fields, std::int64_t tick);

/// A program's has `texts` and no fields, and its hash is of the tick and the last frame.
std::string snapshot_json(const Instance& game, std::int64_t tick);
std::uint64_t snapshot_hash(const Instance& game, std::int64_t tick);

/// A condition on a snapshot, checked against a game's fields once so that testing it is quick.
class Expectation {
 public:
  /// Throws BadInput for an unknown field, and for a value or comparison that does not fit it.
  Expectation(const Instance& game, const Condition& condition);

  bool holds(const Instance& game, std::int64_t tick) const;
  /// Such as "life is 58.9".
  std::string actual(const Instance& game, std::int64_t tick) const;

 private:
  enum class Subject : std::uint8_t { field, tick, hash, missing_state, missing_score, texts };

  std::optional<double> number(Field fields, std::int64_t tick) const;
  std::string word(const Instance& game, std::int64_t tick) const;
  void expect_field_value();

  Condition condition_;
  Subject subject_ = Subject::field;
  std::optional<FieldPath> path_;
  /// Numbers have an order. Anything else is compared by the word that a snapshot shows.
  std::optional<double> wanted_number_;
  std::string wanted_word_;
};

}  // namespace playproof
