#include "inspect/dwarf/debug_file.hpp"

#include <cstdlib>

#include <boost/core/demangle.hpp>
#include <elfutils/libdwfl.h>
#include <fcntl.h>
#include <unistd.h>

#include "playproof/detail/digest.hpp"

#include "core/tape/format.hpp"
#include "meter/unwind_table.hpp"
#include "platform/workers/worker.hpp"

namespace playproof::dwarf {

DebugFile::DebugFile(std::string path, const fs::path& source, Cache cache, UnitFilter is_own)
    : path_(std::move(path)), cache_(std::move(cache)), is_own_(std::move(is_own)) {
  const WatchdogPause reading;
  // With this, libdw would look on the network.
  unsetenv("DEBUGINFOD_URLS");
  static const Dwfl_Callbacks callbacks{.find_debuginfo = dwfl_standard_find_debuginfo};
  session_.reset(dwfl_begin(&callbacks), dwfl_end);
  module_ = dwfl_report_elf(session_.get(), path_.c_str(), path_.c_str(),
                            open(source.c_str(), O_RDONLY | O_CLOEXEC), 0, true);
  dwfl_report_end(session_.get(), nullptr, nullptr);
  Dwarf_Addr bias = 0;
  dwarf_ = dwfl_module_getdwarf(module_, &bias);
  dwfl_module_info(module_, nullptr, &first_address_, nullptr, nullptr, nullptr, nullptr, nullptr);
  first_address_ -= first_address_ % getpagesize();
}

Elf* DebugFile::elf() const {
  Dwarf_Addr bias = 0;
  return dwfl_module_getelf(module_, &bias);
}

std::uintptr_t DebugFile::first_code_address() const {
  for (const GElf_Phdr& segment : segments_of(elf())) {
    if (segment.p_type == PT_LOAD && (segment.p_flags & PF_X) != 0) {
      return segment.p_vaddr - segment.p_vaddr % getpagesize();
    }
  }
  return first_address_;
}

std::pair<std::uintptr_t, std::uintptr_t> DebugFile::data() const {
  std::pair<std::uintptr_t, std::uintptr_t> range;
  for (const GElf_Phdr& segment : segments_of(elf())) {
    if (segment.p_type == PT_LOAD && (segment.p_flags & PF_W) != 0) {
      range = {segment.p_vaddr, segment.p_vaddr + segment.p_memsz};
    } else if (segment.p_type == PT_GNU_RELRO) {
      range.first = std::clamp(segment.p_vaddr + segment.p_memsz, range.first, range.second);
    }
  }
  return range;
}

const std::string& DebugFile::digest() const {
  if (digest_.empty()) {
    std::uint64_t digest = 0;
    for (Elf* file : {elf(), dwarf_getelf(dwarf_) == elf() ? nullptr : dwarf_getelf(dwarf_)}) {
      std::size_t size = 0;
      const char* bytes = elf_rawfile(file, &size);
      digest = digest_values(std::string_view(bytes, size), digest);
    }
    digest_ = hash_text(digest);
  }
  return digest_;
}

void DebugFile::for_each_unit(const std::function<void(Dwarf_Die, Dwarf_Die)>& visit) const {
  Dwarf_Die unit;
  Dwarf_Die split;
  Dwarf_Half version = 0;
  std::uint8_t kind = 0;
  for (Dwarf_CU* cursor = nullptr;
       dwarf_get_units(dwarf_, cursor, &cursor, &version, &kind, &unit, &split) == 0;) {
    // Before version 5, units of types lie in another section, where no offset leads.
    if ((kind != DW_UT_type || version >= 5) && (!is_own_ || is_own_(source_of_unit(unit)))) {
      visit(unit, kind == DW_UT_skeleton && split.addr != nullptr ? split : unit);
    }
  }
}

Dwarf_Die DebugFile::entry_at(EntryPlace place) const {
  Dwarf_Die entry{};
  Dwarf_Die split{};
  std::uint8_t kind = 0;
  dwarf_offdie(dwarf_, place.unit, &entry);
  dwarf_cu_info(entry.cu, nullptr, &kind, nullptr, &split, nullptr, nullptr, nullptr);
  dwarf_offdie(kind == DW_UT_skeleton ? dwarf_cu_getdwarf(split.cu) : dwarf_, place.entry, &entry);
  return entry;
}

const NameIndex& DebugFile::index() const {
  if (!index_) {
    const WatchdogPause reading;
    const auto make = [this] { return index_of_names(*this); };
    index_ = has_debug_information() && !is_own_ ? remembered("names", make) : make();
  }
  return *index_;
}

const std::map<std::uintptr_t, const char*>& DebugFile::symbols() const {
  for (int i = symbols_.empty() ? dwfl_module_getsymtab(module_) : 0; i-- > 0;) {
    GElf_Sym symbol{};
    GElf_Addr address = 0;
    const char* name =
        dwfl_module_getsym_info(module_, i, &symbol, &address, nullptr, nullptr, nullptr);
    if (name != nullptr && symbol.st_size > 0) {
      symbols_.emplace(address, name);
    }
  }
  return symbols_;
}

std::set<std::string> DebugFile::compiled_files() const {
  std::set<std::string> names;
  for (int i = dwfl_module_getsymtab(module_); i-- > 0;) {
    GElf_Sym symbol{};
    const char* name = dwfl_module_getsym(module_, i, &symbol, nullptr);
    if (name != nullptr && *name != 0 && GELF_ST_TYPE(symbol.st_info) == STT_FILE) {
      names.insert(fs::path(name).filename());
    }
  }
  return names;
}

fs::path path_in_unit(Dwarf_Die unit, std::string_view file) {
  return (fs::path(text_at(unit, DW_AT_comp_dir)) / file).lexically_normal();
}

fs::path source_of_unit(Dwarf_Die unit) {
  Dwarf_Die split{};
  std::uint8_t kind = 0;
  dwarf_cu_info(unit.cu, nullptr, &kind, nullptr, &split, nullptr, nullptr, nullptr);
  return path_in_unit(unit, entry_name(kind == DW_UT_skeleton ? split : unit));
}

bool is_system_source(const fs::path& file) {
  return lies_within(file, "/usr/include") || lies_within(file, "/usr/lib") ||
         lies_within(file, "/usr/local/include") || file.filename().string().starts_with('<');
}

std::string demangled(std::string_view symbol) {
  std::string name(symbol);
  name = symbol.starts_with("_Z") ? boost::core::demangle(name.c_str()) : name;
  constexpr std::string_view nameless = "(anonymous namespace)::";
  for (std::size_t at = 0; (at = name.find(nameless)) != std::string::npos;) {
    name.erase(at, nameless.size());
  }
  return name;
}

}  // namespace playproof::dwarf
