#pragma once

#include <algorithm>
#include <string>
#include <vector>

#include "playproof/describe.hpp"
#include "playproof/detail/field_type.hpp"

namespace playproof {
PLAYPROOF_FIELDS(FieldType::Enumerator, name, value)
}  // namespace playproof

namespace playproof::behaviour {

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

/// The paths of the fields in `own` that `other` lacks.
inline void add_lone_fields(const Shape& own, const Shape& other, const std::string& path,
                            std::vector<std::string>& paths) {
  for (const Shape& part : own.parts) {
    const std::string below =
        path + (part.name.empty() ? "[]" : (path.empty() ? "" : ".") + part.name);
    const auto twin = std::ranges::find(other.parts, part.name, &Shape::name);
    if (twin == other.parts.end() || !are_comparable(part.kind, twin->kind)) {
      paths.push_back(below);
    } else {
      add_lone_fields(part, *twin, below, paths);
    }
  }
}

}  // namespace playproof::behaviour
