#include "inspect/dwarf/types.hpp"

#include <algorithm>
#include <cstdlib>
#include <memory>

#include "playproof/detail/digest.hpp"

namespace playproof::dwarf {
namespace {

using Form = Type::Kind;

Type number_type(FieldType::Kind kind, std::size_t size, std::string_view name) {
  Type type;
  type.kind = size <= sizeof(std::uint64_t) && size > 0 ? Form::number : Form::unknown;
  type.name = name;
  type.size = size;
  type.number = {.kind = kind, .size = size};
  type.is_signed = kind == FieldType::Kind::signed_integer;
  return type;
}

Type base_type(Dwarf_Die entry) {
  using Kind = FieldType::Kind;
  const std::size_t size = dwarf_bytesize(&entry);
  switch (number_at(entry, DW_AT_encoding).value_or(0)) {
    case DW_ATE_boolean:
      return number_type(Kind::boolean, size, entry_name(entry));
    case DW_ATE_float:
      return number_type(Kind::real, size < sizeof(float) ? 0 : size, entry_name(entry));
    case DW_ATE_signed:
    case DW_ATE_signed_char:
      return number_type(Kind::signed_integer, size, entry_name(entry));
    case DW_ATE_complex_float:
      return {};
    default:
      return number_type(Kind::unsigned_integer, size, entry_name(entry));
  }
}

std::string whole_name_of(Dwarf_Die entry) {
  std::string name(entry_name(entry));
  entry = entry_at(entry, DW_AT_specification).value_or(entry);
  Dwarf_Die* first = nullptr;
  const int count = name.empty() ? 0 : dwarf_getscopes_die(&entry, &first);
  const std::unique_ptr<Dwarf_Die, void (*)(void*)> scopes(first, std::free);
  for (int i = 1; i < count && dwarf_tag(&first[i]) != DW_TAG_subprogram; ++i) {
    const int tag = dwarf_tag(&first[i]);
    if ((tag == DW_TAG_namespace || is_record_tag(tag)) && !entry_name(first[i]).empty()) {
      name.insert(0, std::string(entry_name(first[i])) + "::");
    }
  }
  return name;
}

std::optional<Dwarf_Die> first_type_parameter(Dwarf_Die record) {
  std::optional<Dwarf_Die> found;
  for_each_child(record, [&](Dwarf_Die& child, int tag) {
    found = !found && tag == DW_TAG_template_type_parameter ? entry_at(child, DW_AT_type) : found;
  });
  return found;
}

/// Their layouts are fixed by the ABI of libstdc++.
Form form_of_library_type(std::string_view name) {
  static constexpr auto forms = std::to_array<std::pair<std::string_view, Form>>(
      {{"std::vector<bool,", Form::unknown},
       {"std::vector<", Form::vector},
       {"std::__cxx11::list<", Form::list},
       {"std::__cxx11::basic_string<char,", Form::string},
       {"std::unique_ptr<", Form::pointer},
       {"std::shared_ptr<", Form::pointer},
       {"std::weak_ptr<", Form::pointer},
       {"std::optional<", Form::optional},
       {"std::array<", Form::array}});
  const auto* const found =
      std::ranges::find_if(forms, [&](const auto& each) { return name.starts_with(each.first); });
  return found == forms.end() ? Form::record : found->second;
}

bool is_of_library(std::string_view name) {
  if (name.starts_with("SDL_")) {
    return !name.ends_with("Rect") && !name.ends_with("Point");
  }
  return (name.starts_with("std::") && !name.starts_with("std::pair<")) ||
         name.starts_with("playproof::") || name.starts_with("Mix_") || name.starts_with("_IO_") ||
         name.starts_with("_SDL") || name.starts_with("__") || name.starts_with("lua_");
}

std::size_t length_of_dimension(Dwarf_Die range) {
  const std::optional<std::uint64_t> last = number_at(range, DW_AT_upper_bound);
  return last ? *last + 1 : number_at(range, DW_AT_count).value_or(0);
}

/// From the start of the record. Before version 5, DWARF counts from the other end of a word.
std::uint64_t first_bit_of(Dwarf_Die member, std::size_t type_size) {
  const std::uint64_t offset = 8 * number_at(member, DW_AT_data_member_location).value_or(0);
  if (const std::optional<std::uint64_t> from_top = number_at(member, DW_AT_bit_offset)) {
    return offset + 8 * number_at(member, DW_AT_byte_size).value_or(type_size) - *from_top -
           number_at(member, DW_AT_bit_size).value_or(0);
  }
  return number_at(member, DW_AT_data_bit_offset).value_or(offset);
}

}  // namespace

const Type& Type::item() const {
  if (item_ == nullptr) {
    item_ = &types_->from(item_entry_);
  }
  return *item_;
}

const std::vector<Type::Member>& Type::members() const {
  if (!members_) {
    members_.emplace();
    if (kind == Kind::record) {
      types_->add_members(*this, entry_);
    }
  }
  return *members_;
}

// One of its own hides one of a base, which comes earlier.
const Type::Member* Type::member(std::string_view wanted) const {
  const auto found = std::find_if(members().rbegin(), members().rend(),
                                  [&](const Member& each) { return each.name == wanted; });
  return found == members().rend() ? nullptr : &*found;
}

bool Type::is_polymorphic() const {
  members();
  return has_table_;
}

bool Type::is_text() const {
  return kind == Kind::string ||
         ((kind == Kind::array || kind == Kind::pointer) && item().is_character);
}

const Type& Types::from(std::optional<Dwarf_Die> entry) {
  static const Type unknown;
  if (!entry || dwarf_peel_type(&*entry, &*entry) != 0) {
    return unknown;
  }
  entry = entry_at(*entry, DW_AT_signature).value_or(*entry);
  const Type*& known = by_entry_[entry->addr];
  if (known == nullptr) {
    known = &unknown;
    Type type = read(*entry);
    type.types_ = this;
    known = &all_.emplace_back(std::move(type));
  }
  return *known;
}

Type Types::read(Dwarf_Die entry) {
  Type type;
  switch (const int tag = dwarf_tag(&entry)) {
    case DW_TAG_base_type:
      type = base_type(entry);
      type.is_character = type.name == "char";
      return type;
    case DW_TAG_enumeration_type:
      type = number_type(FieldType::Kind::enumeration, dwarf_bytesize(&entry), entry_name(entry));
      type.is_signed = of_variable(entry).is_signed;
      for_each_child(entry, [&](Dwarf_Die& child, int /*tag*/) {
        type.number.enumerators.push_back(
            {std::string(entry_name(child)),
             static_cast<std::int64_t>(number_at(child, DW_AT_const_value).value_or(0))});
      });
      return type;
    case DW_TAG_pointer_type:
    case DW_TAG_reference_type:
    case DW_TAG_rvalue_reference_type:
      type = number_type(FieldType::Kind::unsigned_integer, sizeof(void*), "");
      type.kind = tag == DW_TAG_pointer_type ? Form::pointer : Form::reference;
      type.item_entry_ = entry_at(entry, DW_AT_type);
      return type;
    case DW_TAG_array_type:
      return read_array(entry);
    default:
      return is_record_tag(tag) ? read_record(entry) : type;
  }
}

Type Types::read_array(Dwarf_Die entry) {
  std::vector<std::size_t> lengths;
  for_each_child(entry, [&](Dwarf_Die& range, int /*tag*/) {
    lengths.insert(lengths.begin(), length_of_dimension(range));
  });
  Type array;
  const Type* item = &of_variable(entry);
  for (const std::size_t length : lengths) {
    array.kind = Form::array;
    array.count = length;
    array.size = length * item->size;
    array.item_ = item;
    item = &all_.emplace_back(array);
  }
  return array;
}

Type Types::read_record(Dwarf_Die entry) {
  Type type;
  type.name = whole_name_of(entry);
  type.kind = form_of_library_type(type.name);
  if (dwarf_hasattr(&entry, DW_AT_declaration) != 0 && type.kind != Form::string) {
    const std::optional<Dwarf_Die> definition = definitions_(type.name);
    type.kind = Form::unknown;
    return definition ? from(definition) : type;
  }
  type.entry_ = entry;
  type.is_of_library = is_of_library(type.name);
  type.size = type.kind == Form::string ? sizeof(std::string) : dwarf_bytesize(&entry);
  type.is_union = dwarf_tag(&entry) == DW_TAG_union_type;
  type.item_entry_ = first_type_parameter(entry);
  if (type.name.starts_with("std::atomic<")) {
    return from(type.item_entry_);
  }
  if (type.kind == Form::array) {
    type.count = type.size / std::max<std::size_t>(1, from(type.item_entry_).size);
  } else if (type.kind == Form::pointer) {
    type.number = {.kind = FieldType::Kind::unsigned_integer, .size = sizeof(void*)};
    type.address_offset = type.name.starts_with("std::unique") ? type.size - sizeof(void*) : 0;
    if (const Type& target = from(type.item_entry_);
        target.kind == Form::array && target.count == 0) {
      type.item_ = &target.item();
    }
  }
  return type;
}

void Types::add_members(const Type& record, Dwarf_Die entry) {
  std::vector<Type::Member> members;
  for_each_child(entry, [&](Dwarf_Die& child, int tag) {
    const bool is_virtual = number_at(child, DW_AT_virtuality).value_or(0) != 0;
    if ((tag != DW_TAG_member && tag != DW_TAG_inheritance) || is_virtual ||
        dwarf_hasattr(&child, DW_AT_declaration) != 0) {
      return;
    }
    const std::string_view name = entry_name(child);
    const Type& type = of_variable(child);
    const std::uint64_t first_bit = first_bit_of(child, type.size);
    if (name.starts_with("_vptr")) {
      record.has_table_ = true;
    } else if (name.empty()) {
      for (Type::Member inner : type.members()) {
        inner.offset += first_bit / 8;
        members.push_back(std::move(inner));
      }
      record.has_table_ = record.has_table_ || (tag == DW_TAG_inheritance && type.has_table_);
    } else {
      members.push_back({std::string(name), &type, first_bit / 8,
                         static_cast<std::uint8_t>(first_bit % 8),
                         static_cast<std::uint8_t>(number_at(child, DW_AT_bit_size).value_or(0)),
                         digest_values(name)});
    }
  });
  record.members_ = std::move(members);
}

const Type& Types::plain_int() {
  static const Type type =
      number_type(FieldType::Kind::signed_integer, sizeof(std::int32_t), "int");
  return type;
}

const Type& Types::plain_float() {
  static const Type type = number_type(FieldType::Kind::real, sizeof(float), "float");
  return type;
}

bool is_constant(Dwarf_Die variable) {
  for (auto type = entry_at(variable, DW_AT_type); type; type = entry_at(*type, DW_AT_type)) {
    const int tag = dwarf_tag(&*type);
    if (tag != DW_TAG_typedef && tag != DW_TAG_array_type && tag != DW_TAG_volatile_type) {
      return tag == DW_TAG_const_type;
    }
  }
  return false;
}

}  // namespace playproof::dwarf
