#pragma once

#include <algorithm>
#include <string>
#include <vector>

#include "playproof/describe.hpp"
#include "playproof/detail/field_type.hpp"

namespace playproof {
PLAYPROOF_FIELDS(FieldType::Enumerator, name, value)
}  // namespace playproof

namespace playproof::compare {

/// A FieldType as one build tells it to another.
struct Shape {
  /// Of the field; empty for an item or the root.
  std::string name;
  FieldType::Kind kind = FieldType::Kind::record;
  std::size_t size = 0;
  std::size_t capacity = 0;
  std::vector<FieldType::Enumerator> enumerators;
  /// A record's fields, or a sequence's one kind of item.
  std::vector<Shape> parts;
};
PLAYPROOF_FIELDS(Shape, name, kind, size, capacity, enumerators, parts)

inline Shape shape_of(const FieldType& type, const std::string& name = "") {
  Shape shape{name, type.kind, type.size, type.capacity, type.enumerators};
  for (const FieldType::Member& member : type.members) {
    shape.parts.push_back(shape_of(*member.type, member.name));
  }
  if (type.item != nullptr) {
    shape.parts.push_back(shape_of(*type.item));
  }
  return shape;
}

/// Whether values of two shapes can be compared: both records, sequences, colours or numbers.
inline bool are_comparable(FieldType::Kind a, FieldType::Kind b) {
  const auto family = [](FieldType::Kind kind) {
    using Kind = FieldType::Kind;
    if (kind == Kind::record || kind == Kind::color) {
      return kind;
    }
    return kind == Kind::array || kind == Kind::list ? Kind::list : Kind::real;
  };
  return family(a) == family(b);
}

/// The part of `other` that is the same field as one of `own`'s: that of its name, or else, as it
/// has then been renamed, one of its kind in its place whose name `own` lacks. Null if there is
/// none.
inline const Shape* twin_of(const Shape& own, std::size_t index, const Shape& other) {
  const Shape& part = own.parts[index];
  if (const auto named = std::ranges::find(other.parts, part.name, &Shape::name);
      named != other.parts.end()) {
    return are_comparable(part.kind, named->kind) ? &*named : nullptr;
  }
  const Shape* placed = index < other.parts.size() ? &other.parts[index] : nullptr;
  const bool is_renamed = placed != nullptr && placed->kind == part.kind &&
                          placed->size == part.size &&
                          std::ranges::count(own.parts, placed->name, &Shape::name) == 0;
  return is_renamed ? placed : nullptr;
}

inline bool have_shared_field(const Shape& own, const Shape& other) {
  for (std::size_t i = 0; i < own.parts.size(); ++i) {
    if (twin_of(own, i, other) != nullptr) {
      return true;
    }
  }
  return false;
}

/// The paths of the fields in `own` that `other` lacks.
inline void add_lone_fields(const Shape& own, const Shape& other, const std::string& path,
                            std::vector<std::string>& paths) {
  for (std::size_t i = 0; i < own.parts.size(); ++i) {
    const Shape& part = own.parts[i];
    const std::string below =
        path + (part.name.empty() ? "[]" : (path.empty() ? "" : ".") + part.name);
    if (const Shape* twin = twin_of(own, i, other)) {
      add_lone_fields(part, *twin, below, paths);
    } else {
      paths.push_back(below);
    }
  }
}

}  // namespace playproof::compare
