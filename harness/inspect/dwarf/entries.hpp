// Small questions about entries of debug information.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include <dwarf.h>
#include <elfutils/libdw.h>

namespace playproof::dwarf {

inline std::string_view entry_name(Dwarf_Die entry) {
  const char* name = dwarf_diename(&entry);
  return name == nullptr ? "" : name;
}

// These look in the entry's declaration and abstract origin too.
inline std::string_view text_at(Dwarf_Die entry, unsigned name) {
  Dwarf_Attribute attribute;
  const char* text = dwarf_formstring(dwarf_attr_integrate(&entry, name, &attribute));
  return text == nullptr ? "" : text;
}

inline std::optional<std::uint64_t> number_at(Dwarf_Die entry, unsigned name) {
  Dwarf_Attribute attribute;
  Dwarf_Word number = 0;
  return dwarf_formudata(dwarf_attr_integrate(&entry, name, &attribute), &number) == 0
             ? std::optional(number)
             : std::nullopt;
}

inline std::optional<Dwarf_Die> entry_at(Dwarf_Die entry, unsigned name) {
  Dwarf_Attribute attribute;
  Dwarf_Die found;
  return dwarf_formref_die(dwarf_attr_integrate(&entry, name, &attribute), &found) != nullptr
             ? std::optional(found)
             : std::nullopt;
}

template <class Visit>
void for_each_child(Dwarf_Die parent, Visit visit) {
  Dwarf_Die child;
  for (int status = dwarf_child(&parent, &child); status == 0;
       status = dwarf_siblingof(&child, &child)) {
    visit(child, dwarf_tag(&child));
  }
}

inline bool is_record_tag(int tag) {
  return tag == DW_TAG_structure_type || tag == DW_TAG_class_type || tag == DW_TAG_union_type;
}

}  // namespace playproof::dwarf
