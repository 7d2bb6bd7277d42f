#pragma once

#include <string>
#include <vector>

#include "playproof/detail/fields.hpp"

namespace playproof {

/// One scalar of a state, as a tape spells it.
struct FieldLine {
  std::string path;
  std::string value;

  friend bool operator==(const FieldLine&, const FieldLine&) = default;
};

/// Every scalar in `field`, whose own path is `path`.
std::vector<FieldLine> field_lines(Field field, const std::string& path = {});

}  // namespace playproof
