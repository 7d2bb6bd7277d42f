#include "inspect/dwarf/locals.hpp"

#include <algorithm>

#include "inspect/dwarf/location.hpp"

namespace playproof::dwarf {
namespace {

/// Adds the scopes below `parent` that hold the code, innermost first, up to its own function.
bool find_scopes(Dwarf_Die parent, std::uintptr_t code, std::vector<Dwarf_Die>& scopes) {
  bool found = false;
  for_each_child(parent, [&](Dwarf_Die& child, int tag) {
    const bool has_code =
        tag == DW_TAG_subprogram || tag == DW_TAG_inlined_subroutine || tag == DW_TAG_lexical_block;
    if (found || (!has_code && tag != DW_TAG_namespace && !is_record_tag(tag))) {
      return;
    }
    // A lambda lies below a function that does not hold its code.
    found = find_scopes(child, code, scopes);
    if (has_code && dwarf_haspc(&child, code) > 0) {
      scopes.push_back(child);
      found = true;
    }
  });
  return found;
}

void add_locals_of(Dwarf_Die function, std::span<const Dwarf_Die> scopes, std::uint64_t line,
                   Dwarf_Die holder, std::vector<Local>& locals) {
  const bool line_is_known = line >= number_at(function, DW_AT_decl_line).value_or(0);
  const auto first = std::ssize(locals);
  for (const Dwarf_Die& scope : scopes) {
    for_each_child(scope, [&](Dwarf_Die& child, int tag) {
      const std::string_view name = entry_name(child);
      const bool is_variable = (tag == DW_TAG_variable && !fixed_address_of(child) &&
                                dwarf_hasattr(&child, DW_AT_declaration) == 0) ||
                               tag == DW_TAG_formal_parameter;
      if (is_variable && !name.empty() && !name.starts_with("__") &&
          (!line_is_known || number_at(child, DW_AT_decl_line) <= line) &&
          std::ranges::count(locals.begin() + first, locals.end(), name, &Local::name) == 0) {
        locals.push_back(
            {name, entry_name(function), tag == DW_TAG_formal_parameter, child, holder});
      }
    });
  }
  std::reverse(locals.begin() + first, locals.end());
}

}  // namespace

std::vector<Local> locals_at(const DebugFile& file, std::uintptr_t code) {
  std::vector<Dwarf_Die> scopes;
  int innermost_line = 0;
  file.for_each_unit([&](Dwarf_Die unit, Dwarf_Die contents) {
    if (scopes.empty() && dwarf_haspc(&unit, code) > 0 && find_scopes(contents, code, scopes)) {
      dwarf_lineno(dwarf_getsrc_die(&unit, code), &innermost_line);
    }
  });
  std::vector<Local> locals;
  std::uint64_t line = innermost_line;
  for (std::size_t first = 0, last = 0; last < scopes.size(); ++last) {
    if (dwarf_tag(&scopes[last]) != DW_TAG_lexical_block) {
      add_locals_of(scopes[last], std::span(scopes).subspan(first, last + 1 - first), line,
                    scopes.back(), locals);
      line = number_at(scopes[last], DW_AT_call_line).value_or(0);
      first = last + 1;
    }
  }
  std::ranges::reverse(locals);
  return locals;
}

}  // namespace playproof::dwarf
