#pragma once

#include <deque>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "playproof/detail/field_type.hpp"

#include "inspect/dwarf/entries.hpp"

namespace playproof::dwarf {

class Types;

/// Without its typedefs and qualifiers.
class Type {
 public:
  enum class Kind : std::uint8_t {
    /// Such as void, a function, or a struct whose definition is not known.
    unknown,
    number,
    /// Also a smart one.
    pointer,
    reference,
    record,
    array,
    // Of the C++ library.
    vector,
    list,
    optional,
    string,
  };
  struct Member {
    std::string name;
    const Type* type = nullptr;
    std::size_t offset = 0;
    /// For a bit-field.
    std::uint8_t first_bit = 0;
    std::uint8_t bits = 0;
    std::uint64_t name_digest = 0;
  };

  Kind kind = Kind::unknown;
  /// Whole, for a record.
  std::string name;
  std::size_t size = 0;
  /// Of a number, or of a pointer's address.
  FieldType number;
  bool is_signed = false;
  bool is_character = false;
  bool is_union = false;
  /// A record of SDL or of the C or C++ library, other than a point or the like.
  bool is_of_library = false;
  /// Of an array; 0 if that is not known.
  std::size_t count = 0;
  /// Where a smart pointer has its address.
  std::size_t address_offset = 0;

  /// What it points to, or holds.
  const Type& item() const;
  /// With those of its bases and of its nameless members.
  const std::vector<Member>& members() const;
  const Member* member(std::string_view wanted) const;
  bool is_polymorphic() const;
  /// A `std::string`, or an array of or a pointer to `char`.
  bool is_text() const;

 private:
  friend class Types;

  Types* types_ = nullptr;
  Dwarf_Die entry_{};
  std::optional<Dwarf_Die> item_entry_;
  mutable const Type* item_ = nullptr;
  mutable std::optional<std::vector<Member>> members_;
  mutable bool has_table_ = false;
};

/// Each is read when it is first needed, and then stays where it is.
class Types {
 public:
  /// Finds the definition of a record by its whole name.
  using Definitions = std::function<std::optional<Dwarf_Die>(const std::string&)>;

  explicit Types(Definitions definitions) : definitions_(std::move(definitions)) {}

  const Type& from(std::optional<Dwarf_Die> entry);
  const Type& of_variable(Dwarf_Die variable) { return from(entry_at(variable, DW_AT_type)); }
  /// For memory that has no debug information.
  static const Type& plain_int();
  static const Type& plain_float();

 private:
  friend class Type;

  Type read(Dwarf_Die entry);
  Type read_array(Dwarf_Die entry);
  Type read_record(Dwarf_Die entry);
  void add_members(const Type& record, Dwarf_Die entry);

  Definitions definitions_;
  std::deque<Type> all_;
  std::map<const void*, const Type*> by_entry_;
};

bool is_constant(Dwarf_Die variable);

}  // namespace playproof::dwarf
