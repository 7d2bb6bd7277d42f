#include "layers/compare/programs/variable_pair.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/core.h>

#include "playproof/words.hpp"

#include "core/tape/format.hpp"
#include "core/term.hpp"
#include "inspect/game_variables.hpp"

namespace playproof::compare {
namespace {

using Value = Census::Value;

const std::string* enumerator_of(const Value& value) {
  const auto& all = value.object.type->number.enumerators;
  const auto found =
      std::ranges::find(all, static_cast<std::int64_t>(value.bits), &FieldType::Enumerator::value);
  return value.kind != Value::Kind::number || found == all.end() ? nullptr : &found->name;
}

/// An enumerator goes by its name, unless that is what has changed.
bool are_alike(const Value& one, const Value& other) {
  const std::string* name = enumerator_of(one);
  const std::string* others = name != nullptr ? enumerator_of(other) : nullptr;
  if (others != nullptr && std::ranges::count(other.object.type->number.enumerators, *name,
                                              &FieldType::Enumerator::name) > 0) {
    return *name == *others;
  }
  const bool is_same_form = one.object.type->number.kind == other.object.type->number.kind &&
                            one.object.type->size == other.object.type->size;
  return (is_same_form && one.bits == other.bits) || one.number() == other.number() ||
         (std::isnan(one.number()) && std::isnan(other.number()));
}

/// An address, or what glibc makes of one in a block that is free.
bool holds_address(const AddressSpace& game, const Object& object) {
  const auto word_at = [&](std::uintptr_t address) -> std::optional<std::uint64_t> {
    std::uint64_t word = 0;
    return game.read(address, std::as_writable_bytes(std::span(&word, 1))) ? std::optional(word)
                                                                           : std::nullopt;
  };
  const std::uintptr_t place = object.address - object.address % sizeof(void*);
  const std::uint64_t word = object.pieces == nullptr ? word_at(place).value_or(0) : 0;
  const std::uint64_t unmangled = word ^ place >> 12U;
  return (word >> 32U != 0 && word_at(word)) ||
         (word != 0 && place % 16 == 0 &&
          (unmangled == 0 || (unmangled >> 32U == place >> 32U && word_at(unmangled))));
}

std::string spelt(Inspector& game, const Value& value) {
  if (value.kind == Value::Kind::text) {
    return game.text_of(value.object).value_or("");
  }
  if (value.kind == Value::Kind::pointer) {
    return value.bits == 0 ? "null" : "not null";
  }
  return text_of(Reading{
      Reading::Kind::number, value.number(),
      value.kind == Value::Kind::length ? &whole_number_type() : &value.object.type->number});
}

/// Moves both to the first number in which two buffers differ, and gives its indices.
std::string enter_buffers(std::array<Inspector, 2>& games, std::array<Value, 2>& values) {
  constexpr std::size_t most_items = 16'384;
  std::string indices;
  for (bool goes_deeper = true; goes_deeper;) {
    std::size_t index = 0;
    const auto bytes_of = [&](std::size_t side) {
      const Object& item = values[side].object;
      std::vector<std::byte> bytes(item.type->size);
      games[side].game().read(item.address + index * bytes.size(), bytes);
      return bytes;
    };
    while (index < most_items && bytes_of(0) == bytes_of(1)) {
      ++index;
    }
    indices += fmt::format("[{}]", index);
    goes_deeper = std::ranges::all_of(values, [](const Value& each) {
      return each.object.type->kind == dwarf::Type::Kind::array;
    });
    for (std::size_t side = 0; side < values.size(); ++side) {
      Object& item = values[side].object;
      item = {goes_deeper ? &item.type->item() : item.type, item.address + index * item.type->size};
      const bool is_number = item.type->kind == dwarf::Type::Kind::number;
      values[side].kind = is_number ? Value::Kind::number : Value::Kind::length;
      values[side].bits = is_number ? games[side].bits_of(item).value_or(0) : item.type->count;
    }
  }
  return indices;
}

}  // namespace

void VariablePair::Look::take(const Side& side) {
  Inspector game = inspector_of(side.session->instance(), *side.inspection);
  census_.take(game);
  by_key_.clear();
}

const Value* VariablePair::Look::find(std::uint64_t key, std::size_t index) const {
  const std::vector<Value>& values = census_.values();
  if (index < values.size() && values[index].key == key) {
    return &values[index];
  }
  for (std::size_t i = by_key_.empty() ? 0 : values.size(); i < values.size(); ++i) {
    by_key_.emplace(values[i].key, &values[i]);
  }
  const auto found = by_key_.find(key);
  return found == by_key_.end() ? nullptr : found->second;
}

VariablePair::VariablePair(Side base, Side changed) : sides_{base, changed} {}

void VariablePair::before_step() {
  for (std::size_t side = 0; !has_looked_ && side < sides_.size(); ++side) {
    now_[side].take(sides_[side]);
  }
  has_looked_ = true;
}

VariablePair::Weight VariablePair::weight_of(const Value& value) {
  const auto [known, is_new] = weights_.try_emplace(value.key, Weight::other);
  if (!is_new) {
    return known->second;
  }
  const std::string path = now_[1].census().path_of(value);
  const Inspection& inspection = *sides_[1].inspection;
  for (const FoundProbe& probe : inspection.found_probes()) {
    if (probe.path != path) {
      continue;
    }
    if (!probe.alias.empty() || probe.role == "speed") {
      known->second = Weight::place;
    } else if (probe.role == "lives" || probe.role == "score" || probe.role == "level") {
      known->second = Weight::count;
    } else if (value.object.type->number.kind == FieldType::Kind::enumeration) {
      known->second = Weight::mode;
    }
  }
  if (std::ranges::count(inspection.declared.probes, path, &Declarations::Entry::text) > 0) {
    known->second = std::min(known->second, Weight::count);
  }
  return known->second;
}

bool VariablePair::is_freed(const Difference& difference) const {
  const auto is_address = [&](std::size_t side, const Value& value) {
    return holds_address(
        inspector_of(sides_[side].session->instance(), *sides_[side].inspection).game(),
        value.object);
  };
  return difference.after->kind != Value::Kind::pointer &&
         difference.after->kind != Value::Kind::length &&
         difference.after->object.type->kind != dwarf::Type::Kind::string &&
         difference.after->object.type->kind != dwarf::Type::Kind::pointer &&
         is_address(0, *difference.before) && is_address(1, *difference.after);
}

std::vector<VariablePair::Difference> VariablePair::after_step() {
  std::swap(now_, earlier_);
  for (std::size_t side = 0; side < sides_.size(); ++side) {
    now_[side].take(sides_[side]);
  }
  std::vector<Difference> differences;
  const std::vector<Value>& values = now_[1].census().values();
  for (std::size_t i = 0; i < values.size(); ++i) {
    const Value& after = values[i];
    const Value* before = now_[0].find(after.key, i);
    if (before == nullptr || are_alike(*before, after)) {
      continue;
    }
    const std::array was{earlier_[0].find(after.key, i), earlier_[1].find(after.key, i)};
    const auto is_written = [](const Value* then, const Value& now) {
      const bool is_in_place = then != nullptr && (now.object.pieces != nullptr ||
                                                   then->object.address == now.object.address);
      return is_in_place && then->bits != now.bits;
    };
    const Difference difference{
        before, &after, weight_of(after), is_written(was[0], *before) || is_written(was[1], after),
        was[0] == nullptr || was[1] == nullptr || are_alike(*was[0], *was[1])};
    if (!(difference.was_written || difference.is_new) || !is_freed(difference)) {
      differences.push_back(difference);
    }
  }
  std::ranges::stable_sort(differences, {}, &Difference::weight);
  return differences;
}

ItemDivergence VariablePair::item_for(const Difference& difference, bool described) {
  const Census& census = now_[1].census();
  ItemDivergence item{census.family_of(*difference.after)};
  if (!described) {
    return item;
  }
  std::array games{inspector_of(sides_[0].session->instance(), *sides_[0].inspection),
                   inspector_of(sides_[1].session->instance(), *sides_[1].inspection)};
  std::array values{*difference.before, *difference.after};
  item.path = census.path_of(values[1]);
  item.path += values[1].kind == Value::Kind::buffer ? enter_buffers(games, values) : "";
  item.before = spelt(games[0], values[0]);
  item.after = spelt(games[1], values[1]);
  const auto expects = [&](const std::string& value) {
    const bool is_there = values[1].kind == Value::Kind::pointer && value != "null";
    return fmt::format("expect {} {}", item.path, is_there ? "!= null" : "== " + tape_word(value));
  };
  item.expects_before = expects(item.before);
  item.expects_after = expects(item.after);
  return item;
}

}  // namespace playproof::compare
