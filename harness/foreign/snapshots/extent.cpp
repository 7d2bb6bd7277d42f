#include "foreign/snapshots/extent.hpp"

#include <algorithm>
#include <array>

#include <dlfcn.h>

#include "playproof/detail/game_memory.hpp"

#include "foreign/snapshots/heap.hpp"
#include "platform/workers/worker.hpp"

namespace playproof::snapshots {
namespace {

void take_out(std::vector<Range>& ranges, Range hole) {
  std::vector<Range> rest;
  for (const Range range : ranges) {
    std::byte* const end = range.data() + range.size();
    if (hole.data() >= end || hole.data() + hole.size() <= range.data()) {
      rest.push_back(range);
    } else {
      rest.emplace_back(range.data(), std::max(hole.data(), range.data()));
      rest.emplace_back(std::min(hole.data() + hole.size(), end), end);
    }
  }
  std::erase_if(rest, [](Range range) { return range.empty(); });
  ranges = std::move(rest);
}

/// Where the loader notes the functions that have been called, after three entries of its own.
Range bindings_of(const Module& module) {
  const std::size_t count = module.dynamic_entry(DT_PLTRELSZ) / sizeof(ElfW(Rela));
  return {byte_at(module.dynamic_entry(DT_PLTGOT)), count == 0 ? 0 : (3 + count) * sizeof(void*)};
}

void add_variables(const Module& module, std::vector<Range>& ranges) {
  ranges.push_back(module.thread_variables);
  for (const ElfW(Phdr) & segment : module.segments) {
    if (segment.p_type == PT_LOAD && (segment.p_flags & PF_W) != 0) {
      ranges.push_back(module.range_of(segment));
    }
  }
  for (const ElfW(Phdr) & segment : module.segments) {
    if (segment.p_type == PT_GNU_RELRO) {
      take_out(ranges, module.range_of(segment));
    }
  }
  take_out(ranges, bindings_of(module));
}

bool is_variable_of_game_library(const char* name) {
  Dl_info home{};
  return dladdr(dlsym(RTLD_NEXT, name), &home) != 0 &&
         std::ranges::any_of(modules(), [&](const Module& module) {
           return module.kind == Module::Kind::game_library &&
                  std::string_view(module.path) == home.dli_fname;
         });
}

/// A library's variable that the program uses is moved into the program when it is loaded.
void take_out_moved_variables(const Module& program, std::vector<Range>& ranges) {
  const auto table = [&](int tag) { return byte_at(program.dynamic_entry(tag)); };
  const auto* symbols = reinterpret_cast<const ElfW(Sym)*>(table(DT_SYMTAB));
  for (const ElfW(Rela) & move : std::span(reinterpret_cast<const ElfW(Rela)*>(table(DT_RELA)),
                                           program.dynamic_entry(DT_RELASZ) / sizeof(ElfW(Rela)))) {
    if (ELF64_R_TYPE(move.r_info) != R_X86_64_COPY && ELF64_R_TYPE(move.r_info) != R_AARCH64_COPY) {
      continue;
    }
    const ElfW(Sym)& symbol = symbols[ELF64_R_SYM(move.r_info)];
    const auto* name = reinterpret_cast<const char*>(table(DT_STRTAB) + symbol.st_name);
    if (!is_variable_of_game_library(name)) {
      take_out(ranges, {byte_at(program.bias + move.r_offset), symbol.st_size});
    }
  }
}

bool holds_any_of_harness(std::span<const Range> ranges) {
  const std::array<const void*, 4> own{&heartbeat, &game_heap, &detail::game_memory,
                                       &detail::running};
  return std::ranges::any_of(own, [&](const void* variable) {
    return std::ranges::any_of(ranges, [&](Range range) { return contains(range, variable); });
  });
}

}  // namespace

std::vector<Range> variables_of_games(const Boundary& start) {
  std::vector<Range> ranges;
  for (const Module& module : modules()) {
    if (module.kind == Module::Kind::program || module.kind == Module::Kind::game_library) {
      add_variables(module, ranges);
    }
    if (module.kind == Module::Kind::program) {
      take_out_moved_variables(module, ranges);
    }
  }
  const Boundary end = end_of_harness();
  for (const auto mark :
       {&Boundary::data, &Boundary::zeroed, &Boundary::thread_data, &Boundary::thread_zeroed}) {
    if (start.*mark >= end.*mark) {
      return {};
    }
    take_out(ranges, {start.*mark, end.*mark + 1});
  }
  return holds_any_of_harness(ranges) ? std::vector<Range>() : ranges;
}

std::vector<Range> variables_of_c_library() {
  std::vector<Range> ranges;
  for (const Module& module : modules()) {
    if (module.kind == Module::Kind::c_library) {
      add_variables(module, ranges);
    }
  }
  return ranges;
}

}  // namespace playproof::snapshots
