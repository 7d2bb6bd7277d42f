#pragma once

#include <optional>
#include <string>
#include <vector>

#include "playproof/detail/field_type.hpp"

namespace playproof {

/// A read-only view of a described value, or of one part of it.
class Field {
 public:
  Field(const FieldType& type, const void* data)
      : type_(&type), data_(static_cast<const std::byte*>(data)) {}

  const FieldType& type() const { return *type_; }
  const std::byte* data() const { return data_; }

  bool is_record() const { return type_->kind == FieldType::Kind::record; }
  bool is_sequence() const { return type_->item != nullptr; }
  bool is_scalar() const { return !is_record() && !is_sequence(); }

  Field member(const FieldType::Member& member) const {
    return {*member.type, data_ + member.offset};
  }

  /// How many items of an array or list are live.
  std::size_t length() const;
  Field item(std::size_t index) const { return {*type_->item, data_ + index * type_->item->size}; }

  /// A scalar as a number; a bool is 0 or 1, and an enumerator its value.
  double number() const;
  /// A scalar as a tape spells it: `true`, `12`, `0.5`, `play`, `#ffb347`.
  std::string text() const;

 private:
  const FieldType* type_;
  const std::byte* data_;
};

/// Covers the described fields only: never padding, nor the dead part of a List.
std::uint64_t hash_of(Field field);

/// Compact JSON. NaN and infinity become strings.
std::string to_json(Field field);

struct FieldDifference {
  std::string path;
  std::string first;
  std::string second;
};

/// The first field in which two values of one type differ, bit for bit.
std::optional<FieldDifference> first_difference(Field first, Field second);

/// The path of the first NaN or infinity.
std::optional<std::string> first_non_finite(Field field);

/// The path of every scalar in a type, outside its lists: `drain`, `player.speed`, `costs[1]`.
std::vector<std::string> scalar_paths(const FieldType& type);

}  // namespace playproof
