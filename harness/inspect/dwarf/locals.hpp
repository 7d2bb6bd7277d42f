#pragma once

#include <string_view>
#include <vector>

#include "inspect/dwarf/debug_file.hpp"

namespace playproof::dwarf {

struct Local {
  std::string_view name;
  std::string_view function;
  bool is_parameter = false;
  Dwarf_Die entry{};
  /// The function that has the frame. The local's own may be inlined into it.
  Dwarf_Die holder{};
};

/// Those that are in scope at an instruction, and whose declaration has been passed; the outermost
/// first.
std::vector<Local> locals_at(const DebugFile& file, std::uintptr_t code);

}  // namespace playproof::dwarf
