#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace playproof {

/// The shape of a described value, known at run time, so that code which reads fields need not be
/// a template. `field_type_of<T>()` makes one.
struct FieldType {
  enum class Kind : std::uint8_t {
    boolean,
    signed_integer,
    unsigned_integer,
    real,
    enumeration,
    color,
    record,
    array,
    list,
  };

  /// A record's field, or a list somewhere inside a value.
  struct Member {
    std::string name;
    std::size_t offset = 0;
    const FieldType* type = nullptr;
  };

  struct Enumerator {
    std::string name;
    std::int64_t value = 0;
  };

  /// Where the meaningful bytes are, worked out once so that per-tick checks need no recursion.
  struct Layout {
    struct Run {
      std::size_t offset = 0;
      std::size_t size = 0;
    };
    std::vector<Run> runs;
    std::vector<std::size_t> doubles;
    std::vector<std::size_t> floats;
    std::vector<Member> lists;
  };

  Kind kind = Kind::record;
  std::size_t size = 0;
  std::vector<Member> members;
  std::vector<Enumerator> enumerators;
  /// For an array or a list, whose items begin at offset 0.
  const FieldType* item = nullptr;
  std::size_t capacity = 0;
  std::size_t count_offset = 0;
  Layout layout;
  /// An enumeration in which any name is a value; `enumerators` are only those met so far.
  bool takes_any_name = false;
};

/// The value that a name has in such an enumeration.
std::int64_t value_of_name(std::string_view name);

/// `type` with its layout filled in.
FieldType laid_out(FieldType type);

}  // namespace playproof
