#include "snapshots/extent.hpp"

#include <algorithm>
#include <array>
#include <cstdint>

#include <dlfcn.h>
#include <link.h>

#include "playproof/detail/game_memory.hpp"

#include "boundary/boundary.hpp"
#include "host/worker.hpp"

// The linker puts these at the ends of the program's data.
extern "C" std::byte _edata, _end;  // NOLINT(readability-identifier-naming)

namespace playproof::snapshots {
namespace {

/// The harness uses these too, or they stand for something outside the process.
constexpr std::array<std::string_view, 26> system_libraries{
    "libc",    "libm",      "libdl",     "librt",      "libpthread",     "libstdc++", "libgcc_s",
    "libfmt",  "libspdlog", "libz",      "libpng",     "libpng16",       "libspng",   "libfreetype",
    "libGL",   "libGLX",    "libEGL",    "libGLESv2",  "libOpenGL",      "libOSMesa", "libX11",
    "libglfw", "libopenal", "libasound", "libpugixml", "libtomlplusplus"};

std::array<Range, 64> game_code;
std::size_t game_code_count = 0;

std::byte* at(std::uintptr_t address) {
  return reinterpret_cast<std::byte*>(address);  // NOLINT(performance-no-int-to-ptr)
}

bool contains(Range range, const void* address) {
  return address >= range.data() && address < range.data() + range.size();
}

std::string_view stem_of(std::string_view path) {
  path.remove_prefix(path.rfind('/') + 1);
  return path.substr(0, path.find(".so"));
}

bool is_named(std::string_view path, std::span<const std::string_view> libraries) {
  const std::string_view stem = stem_of(path);
  const auto fits = [&](std::string_view library) {
    const std::string_view name = stem_of(library);
    // As in libfoo-2.0.so.0, which -lfoo finds.
    return stem == name || (stem.starts_with(name) && stem[name.size()] == '-');
  };
  return std::ranges::any_of(libraries, fits) && !stem.starts_with("libSDL") &&
         std::ranges::count(system_libraries, stem) == 0;
}

template <class Visit>
void for_each_module(Visit visit) {
  dl_iterate_phdr(
      [](dl_phdr_info* module, std::size_t /*size*/, void* each) {
        (*static_cast<Visit*>(each))(*module);
        return 0;
      },
      &visit);
}

bool is_program(const dl_phdr_info& module) {
  return *module.dlpi_name == '\0';
}

std::span<const ElfW(Phdr)> segments_of(const dl_phdr_info& module) {
  return {module.dlpi_phdr, module.dlpi_phnum};
}

Range range_of(const dl_phdr_info& module, const ElfW(Phdr) & segment) {
  return {at(module.dlpi_addr + segment.p_vaddr), segment.p_memsz};
}

void take_out(std::vector<Range>& ranges, Range hole) {
  std::vector<Range> rest;
  for (const Range range : ranges) {
    std::byte* const end = range.data() + range.size();
    rest.emplace_back(range.data(), std::clamp(hole.data(), range.data(), end));
    rest.emplace_back(std::clamp(hole.data() + hole.size(), range.data(), end), end);
  }
  std::erase_if(rest, [](Range range) { return range.empty(); });
  ranges = std::move(rest);
}

/// A library's variable that the program uses is moved into the program when it is loaded.
void sort_moved_variables(const dl_phdr_info& program, std::span<const std::string_view> libraries,
                          std::vector<Range>& ranges) {
  std::array<std::uintptr_t, DT_NUM> table{};
  for (const ElfW(Dyn)* entry = _DYNAMIC; entry->d_tag != DT_NULL; ++entry) {
    if (entry->d_tag < DT_NUM) {
      table[entry->d_tag] = entry->d_un.d_ptr;
    }
  }
  const auto* symbols = reinterpret_cast<const ElfW(Sym)*>(at(table[DT_SYMTAB]));
  for (const ElfW(Rela) & move : std::span(reinterpret_cast<const ElfW(Rela)*>(at(table[DT_RELA])),
                                           table[DT_RELASZ] / sizeof(ElfW(Rela)))) {
    if (ELF64_R_TYPE(move.r_info) != R_X86_64_COPY && ELF64_R_TYPE(move.r_info) != R_AARCH64_COPY) {
      continue;
    }
    const ElfW(Sym)& symbol = symbols[ELF64_R_SYM(move.r_info)];
    const Range variable(at(program.dlpi_addr + move.r_offset), symbol.st_size);
    const auto* name = reinterpret_cast<const char*>(at(table[DT_STRTAB] + symbol.st_name));
    take_out(ranges, variable);
    Dl_info home{};
    if (dladdr(dlsym(RTLD_NEXT, name), &home) != 0 && is_named(home.dli_fname, libraries)) {
      ranges.push_back(variable);
    }
  }
}

void add_variables(const dl_phdr_info& module, std::vector<Range>& ranges) {
  const Boundary boundary = boundary_of_games();
  auto* const own = static_cast<std::byte*>(module.dlpi_tls_data);
  for (const ElfW(Phdr) & segment : segments_of(module)) {
    if (segment.p_type == PT_TLS && is_program(module)) {
      ranges.emplace_back(boundary.thread_data, own + segment.p_filesz);
      ranges.emplace_back(boundary.thread_zeroed, own + segment.p_memsz);
    } else if (segment.p_type == PT_TLS && own != nullptr) {
      ranges.emplace_back(own, segment.p_memsz);
    } else if (segment.p_type == PT_LOAD && (segment.p_flags & PF_W) != 0 && !is_program(module)) {
      ranges.push_back(range_of(module, segment));
    }
  }
  if (is_program(module)) {
    ranges.emplace_back(boundary.data, &_edata);
    ranges.emplace_back(boundary.zeroed, &_end);
  }
}

}  // namespace

std::vector<Range> variables_of_games(std::span<const std::string_view> libraries) {
  std::vector<Range> ranges;
  for_each_module([&](const dl_phdr_info& module) {
    if (!is_program(module) && !is_named(module.dlpi_name, libraries)) {
      return;
    }
    add_variables(module, ranges);
    if (is_program(module)) {
      sort_moved_variables(module, libraries, ranges);
    }
    for (const ElfW(Phdr) & segment : segments_of(module)) {
      if (segment.p_type == PT_GNU_RELRO) {
        take_out(ranges, range_of(module, segment));
      }
    }
  });
  const std::array<const void*, 4> own{&heartbeat, &game_code, &detail::game_memory,
                                       &detail::running};
  for (const void* variable : own) {
    if (std::ranges::any_of(ranges, [&](Range range) { return contains(range, variable); })) {
      return {};
    }
  }
  return ranges;
}

void note_game_code(std::span<const std::string_view> libraries) {
  game_code_count = 0;
  for_each_module([&](const dl_phdr_info& module) {
    const bool counts = is_program(module) || stem_of(module.dlpi_name) == "libstdc++" ||
                        is_named(module.dlpi_name, libraries);
    for (const ElfW(Phdr) & segment : segments_of(module)) {
      if (counts && segment.p_type == PT_LOAD && (segment.p_flags & PF_X) != 0 &&
          game_code_count < game_code.size()) {
        game_code[game_code_count++] = range_of(module, segment);
      }
    }
  });
}

bool is_game_code(const void* address) {
  if (game_code_count == 0) {
    note_game_code({});
  }
  return std::ranges::any_of(std::span(game_code).first(game_code_count),
                             [&](Range range) { return contains(range, address); });
}

}  // namespace playproof::snapshots
