#pragma once

#include <array>
#include <bitset>
#include <optional>
#include <string>
#include <vector>

#include "playproof/checks.hpp"
#include "playproof/detail/field_type_of.hpp"
#include "playproof/input.hpp"
#include "playproof/sound.hpp"

namespace playproof {

struct InputEffect;
struct Probes;
struct RestartFields;

namespace detail {

/// Of every field that is not a record. A list counts as one.
std::vector<std::string> field_names(const FieldType& type);
std::vector<FieldDifference> field_changes(Field first, Field second);

std::vector<std::string> field_names_of(const Probes& probes);
std::vector<FieldDifference> changes_between(const Probes& first, const Probes& second);

template <class State>
std::vector<std::string> field_names_of(const State& /*state*/) {
  return field_names(field_type_of<State>());
}

template <class State>
std::vector<FieldDifference> changes_between(const State& first, const State& second) {
  return field_changes(fields_of(first), fields_of(second));
}

Problem restart_problem(const RestartFields& fields, const std::vector<std::string>& names,
                        const std::vector<FieldDifference>& from_before,
                        const std::vector<FieldDifference>& from_fresh);

Problem pause_problem(const std::vector<std::string>& allowed,
                      const std::vector<FieldDifference>& changes);

/// False if one of the input's events may change anything.
bool is_bounded(const std::vector<InputEffect>& effects, const Input& input);
Problem input_problem(const std::vector<InputEffect>& effects, const Input& input, Field without,
                      Field with);

Problem figure_problem(const DrawList& list, const std::string& label,
                       const std::optional<std::vector<std::int64_t>>& expected);
Problem drawn_problem(const DrawList& list, const std::string& label, std::int64_t expected);
Problem sound_problem(const Cues& cues, const std::string& cue, bool happens);

Problem loss_between(double before, double after);

template <std::size_t Bits>
Problem loss_between(const std::bitset<Bits>& before, const std::bitset<Bits>& after) {
  for (std::size_t bit = 0; before != after && bit < Bits; ++bit) {
    if (before[bit] && !after[bit]) {
      return "number " + std::to_string(bit) + " of what was earned is lost";
    }
  }
  return {};
}

template <class Item, std::size_t Count>
Problem loss_between(const std::array<Item, Count>& before, const std::array<Item, Count>& after) {
  for (std::size_t i = before == after ? Count : 0; i < Count; ++i) {
    if (const Problem loss = loss_between(before[i], after[i])) {
      return "at [" + std::to_string(i) + "], " + *loss;
    }
  }
  return {};
}

}  // namespace detail
}  // namespace playproof
