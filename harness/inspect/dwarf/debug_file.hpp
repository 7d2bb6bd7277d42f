#pragma once

#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include <gelf.h>

#include "inspect/dwarf/entries.hpp"
#include "inspect/dwarf/name_index.hpp"
#include "platform/cache.hpp"

struct Dwfl;
struct Dwfl_Module;

namespace playproof::dwarf {

/// Says by its source's path whether a unit is the game's.
using UnitFilter = std::function<bool(const fs::path&)>;

/// An executable or a shared library, with its debug information, wherever that lies. Addresses
/// are those that it has before it is loaded.
class DebugFile {
 public:
  /// `source` is opened in place of `path`.
  DebugFile(std::string path, const fs::path& source, Cache cache, UnitFilter is_own = {});

  const std::string& path() const { return path_; }
  bool has_debug_information() const { return dwarf_ != nullptr; }
  Elf* elf() const;
  /// Of its first mapping.
  std::uintptr_t first_address() const { return first_address_; }
  /// Of its first mapping that holds code.
  std::uintptr_t first_code_address() const;

  /// Where the variables that can change begin and end.
  std::pair<std::uintptr_t, std::uintptr_t> data() const;

  /// The first of each is what has the lines, and the second what has the entries.
  void for_each_unit(const std::function<void(Dwarf_Die, Dwarf_Die)>& visit) const;
  Dwarf_Die entry_at(EntryPlace place) const;
  const NameIndex& index() const;
  /// By address, and still mangled.
  const std::map<std::uintptr_t, const char*>& symbols() const;

  /// The names of its sources, as its symbols have them.
  std::set<std::string> compiled_files() const;

  /// What `make` gives for a file of these contents.
  template <class Make>
  auto remembered(std::string_view what, Make make) const {
    return cache_.remembered(std::string(what) + digest(), make);
  }

 private:
  const std::string& digest() const;

  std::string path_;
  Cache cache_;
  UnitFilter is_own_;
  std::shared_ptr<Dwfl> session_;
  Dwfl_Module* module_ = nullptr;
  Dwarf* dwarf_ = nullptr;
  std::uintptr_t first_address_ = 0;
  mutable std::string digest_;
  mutable std::optional<NameIndex> index_;
  mutable std::map<std::uintptr_t, const char*> symbols_;
};

/// Of a unit's source, or of a file that it names.
fs::path path_in_unit(Dwarf_Die unit, std::string_view file);
fs::path source_of_unit(Dwarf_Die unit);
bool is_system_source(const fs::path& file);
std::string demangled(std::string_view symbol);

}  // namespace playproof::dwarf
