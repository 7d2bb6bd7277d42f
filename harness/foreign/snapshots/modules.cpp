#include "foreign/snapshots/modules.hpp"

#include <algorithm>
#include <array>
#include <vector>

#include <dlfcn.h>
#include <unwind.h>

namespace playproof::snapshots {
namespace {

using Kind = Module::Kind;

/// The harness uses these too, but they keep nothing between calls.
constexpr std::array<std::string_view, 9> stateless_libraries{
    "libm",    "libfmt",      "libz",       "libpng",         "libpng16",
    "libspng", "libfreetype", "libpugixml", "libtomlplusplus"};

/// These are the process's, or stand for something outside it.
constexpr std::array<std::string_view, 15> system_libraries{
    "libdl",     "librt",     "libpthread", "libgcc_s",  "libspdlog",
    "libGL",     "libGLX",    "libEGL",     "libX11",    "libGLESv2",
    "libOpenGL", "libOSMesa", "libglfw",    "libopenal", "libasound"};

/// It is never freed, as the allocator asks until the process ends.
std::span<const Module> known_modules;
/// The code of `getdelim`, which allocates only the line that it hands over. A level of many lines
/// costs less on the games' heap than as loans.
Range line_reader;

std::string_view stem_of(std::string_view path) {
  path.remove_prefix(path.rfind('/') + 1);
  return path.substr(0, path.find(".so"));
}

bool is_system_library(std::string_view stem) {
  return stem.starts_with("libSDL") || stem.starts_with("ld-") ||
         std::ranges::count(system_libraries, stem) > 0;
}

Kind kind_by_name(std::string_view path, std::span<const std::string_view> libraries) {
  const std::string_view stem = stem_of(path);
  if (path.empty()) {
    return Kind::program;
  }
  if (stem == "libc" || stem == "libstdc++") {
    return stem == "libc" ? Kind::c_library : Kind::cxx_library;
  }
  if (std::ranges::count(stateless_libraries, stem) > 0) {
    return Kind::stateless_library;
  }
  const auto fits = [&](std::string_view library) {
    const std::string_view name = stem_of(library);
    // As in libfoo-2.0.so.0, which -lfoo finds.
    return stem == name || (stem.starts_with(name) && stem[name.size()] == '-');
  };
  return std::ranges::any_of(libraries, fits) && !is_system_library(stem) ? Kind::game_library
                                                                          : Kind::other;
}

Module module_of(const dl_phdr_info& loaded) {
  Module module{.path = loaded.dlpi_name,
                .bias = loaded.dlpi_addr,
                .segments = {loaded.dlpi_phdr, loaded.dlpi_phnum}};
  for (const ElfW(Phdr) & segment : module.segments) {
    const Range range = module.range_of(segment);
    if (segment.p_type == PT_LOAD && (segment.p_flags & PF_X) != 0) {
      module.code = {(module.code.empty() ? range : module.code).data(),
                     range.data() + range.size()};
    } else if (segment.p_type == PT_TLS && loaded.dlpi_tls_data != nullptr) {
      module.thread_variables = {static_cast<std::byte*>(loaded.dlpi_tls_data), segment.p_memsz};
    }
  }
  return module;
}

void claim_needs_of(const Module& library, std::span<Module> all) {
  const auto* names = reinterpret_cast<const char*>(byte_at(library.dynamic_entry(DT_STRTAB)));
  for (const ElfW(Dyn) & entry : library.dynamic_entries()) {
    for (Module& other : entry.d_tag == DT_NEEDED ? all : std::span<Module>()) {
      const std::string_view path = other.path;
      if (other.kind == Kind::other && stem_of(path) == stem_of(names + entry.d_un.d_val) &&
          !path.starts_with("/lib") && !path.starts_with("/usr/lib") &&
          !is_system_library(stem_of(path))) {
        other.kind = Kind::game_library;
        claim_needs_of(other, all);
      }
    }
  }
}

Range code_of_function(const char* name) {
  Dl_info place{};
  void* symbol = nullptr;
  if (dladdr1(dlsym(RTLD_NEXT, name), &place, &symbol, RTLD_DL_SYMENT) == 0 || symbol == nullptr) {
    return {};
  }
  return {static_cast<std::byte*>(place.dli_saddr), static_cast<ElfW(Sym)*>(symbol)->st_size};
}

}  // namespace

std::span<const ElfW(Dyn)> Module::dynamic_entries() const {
  const auto segment = std::ranges::find(segments, PT_DYNAMIC, &ElfW(Phdr)::p_type);
  if (segment == segments.end()) {
    return {};
  }
  return {reinterpret_cast<const ElfW(Dyn)*>(range_of(*segment).data()),
          segment->p_memsz / sizeof(ElfW(Dyn))};
}

std::uintptr_t Module::dynamic_entry(int tag) const {
  const std::span<const ElfW(Dyn)> entries = dynamic_entries();
  const auto entry = std::ranges::find(entries, tag, &ElfW(Dyn)::d_tag);
  return entry == entries.end() ? 0 : entry->d_un.d_ptr;
}

void note_modules(std::span<const std::string_view> libraries) {
  static auto* const all = new std::vector<Module>;
  dl_iterate_phdr(
      [](dl_phdr_info* loaded, std::size_t /*size*/, void* /*data*/) {
        all->push_back(module_of(*loaded));
        return 0;
      },
      nullptr);
  for (Module& module : *all) {
    module.kind = kind_by_name(module.path, libraries);
  }
  for (const Module& module : *all) {
    if (module.kind == Kind::game_library) {
      claim_needs_of(module, *all);
    }
  }
  // Those that allocate most are then found first.
  std::ranges::stable_sort(*all, {}, &Module::kind);
  line_reader = code_of_function("getdelim");
  known_modules = *all;
}

std::span<const Module> modules() {
  return known_modules;
}

Module::Kind kind_of_code(const void* address) {
  const auto module = std::ranges::find_if(
      known_modules, [&](const Module& each) { return contains(each.code, address); });
  if (module == known_modules.end()) {
    return Kind::other;
  }
  return contains(line_reader, address) ? Kind::program : module->kind;
}

bool is_called_by_game_library() {
  bool found = false;
  _Unwind_Backtrace(
      [](_Unwind_Context* frame, void* answer) {
        const bool is_games = kind_of_code(byte_at(_Unwind_GetIP(frame))) == Kind::game_library;
        *static_cast<bool*>(answer) = is_games;
        return is_games ? _URC_NORMAL_STOP : _URC_NO_REASON;
      },
      &found);
  return found;
}

}  // namespace playproof::snapshots
