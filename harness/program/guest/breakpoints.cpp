#include "program/guest/breakpoints.hpp"

#include <algorithm>
#include <charconv>
#include <vector>

#include <fcntl.h>
#include <sys/mman.h>
#include <sys/syscall.h>

#include "program/breakpoint_table.hpp"

namespace playproof::guest {
namespace {

using protocol::Breakpoint;
using protocol::BreakpointTable;

constexpr std::uint8_t trap_instruction = 0xCC;

struct LoadedCode {
  /// Where the file would begin.
  std::uint8_t* base = nullptr;
  std::span<Breakpoint> breakpoints;
};

struct Breakpoints {
  BreakpointTable* table = nullptr;
  std::vector<LoadedCode> code;
  std::size_t cleared = 0;
};

void set_in_mapping(std::string_view path, long address, long size, long offset) {
  auto& all = the<Breakpoints>();
  for (const BreakpointTable::File& file : all.table->files) {
    const std::span<Breakpoint> own = all.table->breakpoints().subspan(file.first, file.count);
    if (own.empty() || path != file.path.data() ||
        sys(SYS_mprotect, address, size, PROT_READ | PROT_WRITE | PROT_EXEC) < 0) {
      continue;
    }
    const LoadedCode code{std::bit_cast<std::uint8_t*>(address - offset),
                          {std::ranges::lower_bound(own, offset, {}, &Breakpoint::offset),
                           std::ranges::lower_bound(own, offset + size, {}, &Breakpoint::offset)}};
    for (Breakpoint& each : code.breakpoints) {
      each.code = code.base[each.offset];
      code.base[each.offset] = each.was_hit ? each.code : trap_instruction;
    }
    all.code.push_back(code);
  }
}

void put_at_breakpoint(std::uint32_t index, bool traps) {
  const Breakpoint* wanted = &the<Breakpoints>().table->breakpoints()[index];
  for (const LoadedCode& code : the<Breakpoints>().code) {
    if (wanted >= code.breakpoints.data() && wanted < std::to_address(code.breakpoints.end())) {
      // A write of the same byte would still copy its page.
      if (const std::uint8_t byte = traps ? trap_instruction : wanted->code;
          code.base[wanted->offset] != byte) {
        code.base[wanted->offset] = byte;
      }
    }
  }
}

long hex_at(std::string_view text) {
  long number = 0;
  std::from_chars(text.begin(), text.end(), number, 16);
  return number;
}

}  // namespace

void set_breakpoints() {
  const long size = sys(SYS_lseek, protocol::breakpoints_descriptor, 0, SEEK_END);
  const long table = size <= 0 ? -1
                               : sys(SYS_mmap, 0, size, PROT_READ | PROT_WRITE, MAP_SHARED,
                                     protocol::breakpoints_descriptor, 0);
  if (table < 0) {
    return;
  }
  the<Breakpoints>().table = std::bit_cast<BreakpointTable*>(table);
  const long file = sys(SYS_open, "/proc/self/maps", O_RDONLY);
  const std::string maps = read_all(file);
  sys(SYS_close, file);
  // Each line is "BEGIN-END r-xp OFFSET DEVICE INODE PATH".
  for (std::string_view rest = maps; !rest.empty(); rest.remove_prefix(rest.find('\n') + 1)) {
    const std::string_view line = rest.substr(0, rest.find('\n'));
    const std::string_view flags = line.substr(line.find(' ') + 1);
    if (flags[2] == 'x' && line.find('/') != std::string_view::npos) {
      set_in_mapping(line.substr(line.find('/')), hex_at(line),
                     hex_at(line.substr(line.find('-') + 1)) - hex_at(line),
                     hex_at(flags.substr(5)));
    }
  }
}

void set_breakpoints_in(const SystemCall& call, long address) {
  auto& all = the<Breakpoints>();
  if (all.table == nullptr) {
    return;
  }
  // A library that is unloaded leaves its place to another.
  std::erase_if(all.code, [&](const LoadedCode& code) {
    const long first =
        code.breakpoints.empty() ? address : word_of(code.base + code.breakpoints[0].offset);
    return first >= address && first < address + call.words[1];
  });
  if (call.number == SYS_mmap && (call.words[2] & PROT_EXEC) != 0 && call.integer(4) >= 0) {
    set_in_mapping(link_target(descriptor_path(call.integer(4))), address, call.words[1],
                   call.words[5]);
  }
}

void clear_known_breakpoints() {
  if (auto& all = the<Breakpoints>(); all.table != nullptr) {
    const std::span<const std::uint32_t> hit = all.table->items(BreakpointTable::List::hit);
    for (const std::uint32_t index : hit.subspan(std::exchange(all.cleared, hit.size()))) {
      put_at_breakpoint(index, false);
    }
  }
}

void set_watched_breakpoints() {
  if (BreakpointTable* table = the<Breakpoints>().table) {
    table->clear(BreakpointTable::List::hit_lately);
    for (const std::uint32_t index : table->items(BreakpointTable::List::watched)) {
      put_at_breakpoint(index, true);
    }
  }
}

bool pass_breakpoint(ucontext_t& context) {
  auto& all = the<Breakpoints>();
  greg_t& next = context.uc_mcontext.gregs[REG_RIP];
  for (const LoadedCode& code : all.code) {
    const long offset = next - 1 - word_of(code.base);
    const auto found = std::ranges::lower_bound(code.breakpoints, offset, {}, &Breakpoint::offset);
    if (found != code.breakpoints.end() && found->offset == offset &&
        found->code != trap_instruction) {
      const auto index = static_cast<std::uint32_t>(&*found - all.table->breakpoints().data());
      if (!std::exchange(found->was_hit, true)) {
        all.table->add(BreakpointTable::List::hit, index);
      }
      all.table->add(BreakpointTable::List::hit_lately, index);
      code.base[offset] = found->code;
      --next;
      return true;
    }
  }
  return false;
}

}  // namespace playproof::guest
