#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "playproof/detail/fields.hpp"

namespace playproof {

/// A path such as `enemies[2].hp` or `enemies.length`, checked against a type.
class FieldPath {
 public:
  /// Throws BadInput, with the nearest valid name, unless `text` leads to a scalar or a length.
  /// Names match whatever their case, `_` and `-`.
  FieldPath(const FieldType& root, std::string_view text);

  /// The type of what the path leads to.
  const FieldType& type() const { return *type_; }

  /// The scalar in `root`; nothing where an index is past the live items.
  std::optional<Field> find(Field root) const;

  /// Stores the value that `text` spells in the object at `root`. Throws BadInput for a value of
  /// the wrong kind or range, and for an index past the live items.
  void assign(void* root, std::string_view text) const;

 private:
  struct Step {
    const FieldType::Member* member = nullptr;
    std::size_t index = 0;
  };

  void add_name(std::string_view name);
  void add_index(std::string_view digits);

  std::string text_;
  const FieldType* root_;
  const FieldType* type_;
  std::vector<Step> steps_;
  bool is_length_ = false;
};

/// Stores the value that `text` spells in the scalar of this type at `data`, or throws BadInput.
void parse_scalar(const FieldType& type, std::string_view text, void* data);

}  // namespace playproof
