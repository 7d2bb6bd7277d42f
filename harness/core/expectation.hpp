#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/tape/condition.hpp"
#include "core/term.hpp"

namespace playproof {

/// A condition, checked against a game's fields and variables once so that testing it is quick.
class Expectation {
 public:
  /// Throws BadInput for an unknown path, and for a value or comparison that does not fit it.
  Expectation(const Instance& game, const Condition& condition, bool is_in_tape = true);

  /// Nothing if it hangs on a path that has no value now.
  std::optional<bool> judge(const Instance& game, std::int64_t tick = 0) const;
  bool holds(const Instance& game, std::int64_t tick = 0) const {
    return judge(game, tick).value_or(false);
  }
  /// Such as "life is 58.9".
  std::string actual(const Instance& game, std::int64_t tick = 0) const;
  /// Why one of its variables cannot be read now; empty if all can.
  std::string obstacle(const Instance& game) const;
  std::vector<const Term*> terms() const;

 private:
  void choose_value(const Instance& game, const Condition& condition, bool is_in_tape);
  Reading literal_for_field(const std::string& value) const;
  std::optional<Reading> literal_for_variable(const Condition& condition) const;
  std::optional<bool> compare(const Instance& game, std::int64_t tick) const;
  bool asks_for_texts() const;

  Condition::Kind kind_;
  Comparison comparison_;
  std::vector<Expectation> parts_;
  std::optional<Term> left_;
  /// With no other path, the value is `wanted_`.
  std::optional<Term> right_;
  Reading wanted_;
};

}  // namespace playproof
