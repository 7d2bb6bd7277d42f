#include "platform/workers/symbols.hpp"

#include <algorithm>
#include <bit>
#include <map>
#include <optional>

#include <boost/core/demangle.hpp>
#include <dlfcn.h>
#include <dwarf.h>
#include <elfutils/libdwfl.h>
#include <fmt/core.h>
#include <link.h>

#include "playproof/words.hpp"

#include "platform/files.hpp"
#include "platform/workers/worker.hpp"

namespace playproof {
namespace {

constexpr std::size_t longest_function_name = 160;

/// Where the loader has put an address.
struct Location {
  Dl_info symbol{};
  bool in_program = false;
  std::uintptr_t offset = 0;
};

std::optional<Location> locate(std::uintptr_t address) {
  Location location;
  link_map* module = nullptr;
  if (dladdr1(std::bit_cast<const void*>(address), &location.symbol,
              reinterpret_cast<void**>(&module), RTLD_DL_LINKMAP) == 0) {
    return std::nullopt;
  }
  location.in_program = std::string_view(module->l_name).empty();
  location.offset = address - module->l_addr;
  return location;
}

/// By its own name, the program may since have been rebuilt.
Dwfl_Module* own_module() {
  static const Dwfl_Callbacks callbacks{.find_debuginfo = dwfl_build_id_find_debuginfo};
  static Dwfl_Module* const module = [] {
    Dwfl* session = dwfl_begin(&callbacks);
    Dwfl_Module* program = dwfl_report_elf(session, "", "/proc/self/exe", -1, 0, true);
    dwfl_report_end(session, nullptr, nullptr);
    return program;
  }();
  return module;
}

/// A C function may have a name such as "f", which is also how a type is mangled.
std::string readable(const char* name) {
  const std::string_view text = name == nullptr ? "??" : name;
  return abbreviated(text.starts_with("_Z") ? boost::core::demangle(name) : std::string(text),
                     longest_function_name);
}

/// With the file named as from the build folder.
std::string place_in(Dwarf_Die& unit, const char* file, std::uint64_t line) {
  if (file == nullptr) {
    return "??:?";
  }
  Dwarf_Attribute attribute;
  const char* folder = dwarf_formstring(dwarf_attr(&unit, DW_AT_comp_dir, &attribute));
  const std::string whole = (fs::path(folder == nullptr ? "" : folder) / file).string();
  std::string_view path = whole;
  while (path.starts_with("./") || path.starts_with("../")) {
    path.remove_prefix(path.find('/') + 1);
  }
  return fmt::format("{}:{}", shown(fs::path(path).lexically_normal()), line);
}

/// Adds the functions below `parent` that hold `offset`, innermost first. A lambda's lies below one
/// that does not, so every entry is looked into.
bool find_functions(Dwarf_Die& parent, std::uintptr_t offset, std::vector<Dwarf_Die>& functions) {
  Dwarf_Die entry;
  for (int status = dwarf_child(&parent, &entry); status == 0;
       status = dwarf_siblingof(&entry, &entry)) {
    const int tag = dwarf_tag(&entry);
    const bool below = find_functions(entry, offset, functions);
    const bool holds = (tag == DW_TAG_subprogram || tag == DW_TAG_inlined_subroutine) &&
                       dwarf_haspc(&entry, offset) > 0;
    if (holds) {
      functions.push_back(entry);
    }
    if (below || holds) {
      return true;
    }
  }
  return false;
}

const char* linkage_name_of(Dwarf_Die& function, Dwarf_Die& unit) {
  const int language = dwarf_srclang(&unit);
  Dwarf_Attribute attribute;
  return language == DW_LANG_C || language == DW_LANG_C89 || language == DW_LANG_C99 ||
                 language == DW_LANG_C11
             ? dwarf_diename(&function)
             : dwarf_formstring(dwarf_attr_integrate(&function, DW_AT_linkage_name, &attribute));
}

std::string place_of_call(Dwarf_Die& inlined, Dwarf_Die& unit) {
  const auto number = [&](unsigned name) {
    Dwarf_Attribute attribute;
    Dwarf_Word value = 0;
    dwarf_formudata(dwarf_attr(&inlined, name, &attribute), &value);
    return value;
  };
  Dwarf_Files* files = nullptr;
  dwarf_getsrcfiles(&unit, &files, nullptr);
  return place_in(unit, dwarf_filesrc(files, number(DW_AT_call_file), nullptr, nullptr),
                  number(DW_AT_call_line));
}

std::vector<StackFrame> frames_in_unit(Dwarf_Die& unit, std::uintptr_t offset, const char* symbol) {
  Dwarf_Line* row = dwarf_getsrc_die(&unit, offset);
  int line = 0;
  dwarf_lineno(row, &line);
  std::string place = place_in(unit, dwarf_linesrc(row, nullptr, nullptr), line);
  std::vector<Dwarf_Die> functions;
  find_functions(unit, offset, functions);
  std::vector<StackFrame> frames;
  for (Dwarf_Die& function : functions) {
    const char* linked = linkage_name_of(function, unit);
    if (dwarf_tag(&function) != DW_TAG_inlined_subroutine) {
      frames.push_back({readable(linked != nullptr ? linked : symbol), place});
      return frames;
    }
    frames.push_back({readable(linked != nullptr ? linked : dwarf_diename(&function)),
                      std::exchange(place, place_of_call(function, unit)),
                      frames.empty() && linked == nullptr ? readable(symbol) : ""});
  }
  frames.push_back({readable(symbol), place});
  return frames;
}

}  // namespace

std::vector<StackFrame> frames_in(Dwfl_Module* module, std::uintptr_t address) {
  const WatchdogPause reading;
  const char* symbol = dwfl_module_addrname(module, address);
  Dwarf_Addr bias = 0;
  Dwarf* dwarf = dwfl_module_getdwarf(module, &bias);
  Dwarf_Die unit{};
  // Clang writes no table of the units' addresses.
  for (Dwarf_CU* cursor = nullptr;
       dwarf_get_units(dwarf, cursor, &cursor, nullptr, nullptr, &unit, nullptr) == 0;) {
    if (dwarf_haspc(&unit, address - bias) > 0) {
      return frames_in_unit(unit, address - bias, symbol);
    }
  }
  return {{readable(symbol), "??:?"}};
}

std::vector<StackFrame> frames_at(std::uintptr_t address) {
  // Shrinking a crash meets the same few addresses again and again.
  static std::map<std::uintptr_t, std::vector<StackFrame>> known;
  const std::optional<Location> location = locate(address);
  if (!location) {
    return {{"??", fmt::format("{:#x}", address)}};
  }
  if (!location->in_program) {
    return {{readable(location->symbol.dli_sname),
             fmt::format("{}+{:#x}", fs::path(location->symbol.dli_fname).filename().string(),
                         location->offset)}};
  }
  std::vector<StackFrame>& frames = known[address];
  if (frames.empty()) {
    frames = frames_in(own_module(), location->offset);
  }
  return frames;
}

bool lies_in_program(std::uintptr_t address) {
  const std::optional<Location> location = locate(address);
  return location && location->in_program;
}

std::string variable_at(std::uintptr_t address) {
  const std::optional<Location> location = locate(address);
  GElf_Off within = 0;
  GElf_Sym symbol{};
  const char* name = location && location->in_program
                         ? dwfl_module_addrinfo(own_module(), location->offset, &within, &symbol,
                                                nullptr, nullptr, nullptr)
                         : nullptr;
  if (name == nullptr || within >= symbol.st_size) {
    return "";
  }
  return within == 0 ? readable(name) : fmt::format("{}+{}", readable(name), within);
}

}  // namespace playproof
