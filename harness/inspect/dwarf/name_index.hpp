#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "playproof/describe.hpp"

namespace playproof::dwarf {

class DebugFile;

/// As offsets in the debug information.
struct EntryPlace {
  std::uint64_t unit = 0;
  std::uint64_t entry = 0;
};

/// All the names of a file that a path may use, but for those of the C++ library.
struct NameIndex {
  enum class Kind : std::uint8_t {
    global,
    /// The scope of these three is their function.
    function_static,
    local,
    parameter,
    /// The definition of a struct, class or union.
    record,
    /// It has the name of a base, and the scope is the whole name of a class that derives from it.
    derived,
    enumerator,
  };
  struct Entry {
    /// Indices into `words`. A scope is such as "game::", with no nameless namespace.
    std::uint32_t name = 0;
    std::uint32_t scope = 0;
    Kind kind = Kind::global;
    /// For a variable: that it is not optimised away, or that each inlined copy must be asked.
    bool has_place = false;
    EntryPlace place;
    std::int64_t value = 0;
  };

  std::vector<std::string> words;
  /// In order of name.
  std::vector<Entry> entries;

  std::span<const Entry> named(std::string_view name) const;
  const std::string& scope_of(const Entry& entry) const { return words[entry.scope]; }
};
PLAYPROOF_FIELDS(NameIndex, words, entries)

NameIndex index_of_names(const DebugFile& file);

/// "game::" and "level" for "game::level".
std::pair<std::string_view, std::string_view> scope_and_name(std::string_view whole);

}  // namespace playproof::dwarf
