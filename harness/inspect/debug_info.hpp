#pragma once

#include <deque>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "playproof/detail/address_space.hpp"

#include "inspect/dwarf/debug_file.hpp"
#include "inspect/dwarf/locals.hpp"
#include "inspect/dwarf/types.hpp"

namespace playproof {

/// That of all of a game's own files.
class DebugInfo {
 public:
  /// A variable that lies at one place for good.
  struct Global {
    /// The shortest that means no other.
    std::string path;
    const dwarf::DebugFile* file = nullptr;
    std::uintptr_t address = 0;
    const dwarf::Type* type = nullptr;
    bool is_of_function = false;
  };
  struct Named {
    const dwarf::DebugFile* file = nullptr;
    const dwarf::NameIndex::Entry* entry = nullptr;

    const std::string& scope() const { return file->index().scope_of(*entry); }
    Dwarf_Die die() const { return file->entry_at(entry->place); }
  };

  /// With `is_own`, the game is a part of this very program.
  DebugInfo(Cache cache, dwarf::UnitFilter is_own);
  DebugInfo(const DebugInfo&) = delete;
  DebugInfo& operator=(const DebugInfo&) = delete;

  /// Opens those that it has loaded since the last call. False if there are none.
  bool add_files_of(const AddressSpace& game);
  const dwarf::DebugFile& file(const std::string& path);
  const std::deque<dwarf::DebugFile>& files() const { return files_; }
  /// Nothing while it is not loaded.
  std::optional<std::uintptr_t> bias_of(const dwarf::DebugFile& file, const AddressSpace& game);

  dwarf::Types& types() { return types_; }
  std::vector<Named> named(std::string_view name) const;
  /// Those that can change, in order of path.
  const std::vector<Global>& globals();
  const std::vector<dwarf::Local>& locals_at(const dwarf::DebugFile& file, std::uintptr_t code);
  /// At any remove.
  std::vector<const dwarf::Type*> derived_from(const dwarf::Type& base);
  /// Null if that is not known.
  const dwarf::Type* class_with_table(std::uintptr_t table, const AddressSpace& game);

 private:
  std::optional<Dwarf_Die> definition_of(std::string_view whole_name) const;

  Cache cache_;
  dwarf::UnitFilter is_own_;
  std::deque<dwarf::DebugFile> files_;
  dwarf::Types types_;
  std::optional<std::vector<Global>> globals_;
  std::map<std::pair<const dwarf::DebugFile*, std::uintptr_t>, std::vector<dwarf::Local>> locals_;
  /// These hold for one layout.
  std::uint64_t layout_ = 0;
  std::map<const dwarf::DebugFile*, std::uintptr_t> biases_;
  std::map<std::uintptr_t, const dwarf::Type*> classes_;
};

/// The file that it was compiled in, and the one that declares it.
std::array<fs::path, 2> files_of(const DebugInfo::Named& variable);

}  // namespace playproof
