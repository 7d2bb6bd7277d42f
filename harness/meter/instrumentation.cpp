#include "meter/instrumentation.hpp"

#include <algorithm>
#include <memory>

#include <fmt/format.h>

#include "meter/basic_blocks.hpp"
#include "platform/codec.hpp"
#include "platform/files.hpp"
#include "platform/mappings.hpp"
#include "platform/workers/worker.hpp"

namespace playproof {
namespace {

using namespace std::string_view_literals;

constexpr std::size_t page_bytes = 4096;
constexpr std::size_t most_trampoline_bytes = 96;
/// Half of what a jump can span.
constexpr std::uintptr_t jump_reach = std::uintptr_t{1} << 30U;

std::size_t whole_pages(std::size_t bytes) {
  return (bytes + page_bytes - 1) / page_bytes * page_bytes;
}

class Assembler {
 public:
  explicit Assembler(std::uintptr_t address) : address_(address) {}

  std::uintptr_t here() const { return address_ + bytes_.size(); }
  const std::string& bytes() const { return bytes_; }

  void jump(std::uintptr_t to) { relative("\xE9", to); }

  /// It leaves the flags, the registers and the red zone of the stack as they were.
  void count(std::uintptr_t total, std::uintptr_t own, std::int32_t weight) {
    bytes_ += "\x48\x8D\x64\x24\x80\x50";  // lea -128(%rsp), %rsp; push %rax
    for (const std::uintptr_t counter : {total, own}) {
      relative("\x48\x8B\x05", counter);          // mov counter, %rax
      bytes_ += "\x48\x8D\x80" + encode(weight);  // lea weight(%rax), %rax
      relative("\x48\x89\x05", counter);          // mov %rax, counter
    }
    bytes_ += "\x58\x48\x8D\xA4\x24\x80\0\0\0"sv;  // pop %rax; lea 128(%rsp), %rsp
  }

  void move_here(const Instruction& instruction, std::string_view original) {
    if (instruction.kind == Instruction::Kind::jump) {
      jump(instruction.target);
    } else if (instruction.kind == Instruction::Kind::conditional_jump) {
      relative(std::string{'\x0F', static_cast<char>(0x80U | instruction.condition)},
               instruction.target);
    } else {
      const std::size_t displacement = bytes_.size() + instruction.displacement_at;
      bytes_ += original;
      if (instruction.displacement_at != 0) {
        bytes_.replace(displacement, 4,
                       encode(static_cast<std::int32_t>(instruction.target - here())));
      }
    }
  }

 private:
  void relative(std::string_view opcode, std::uintptr_t to) {
    bytes_ += opcode;
    bytes_ += encode(static_cast<std::int32_t>(to - here() - 4));
  }

  std::uintptr_t address_;
  std::string bytes_;
};

/// The nearest room below the code; or else far above it, where a heap seldom grows to.
std::optional<CodeRange> room_near(std::uintptr_t code, std::size_t bytes,
                                   std::span<const Mapping> mappings) {
  std::optional<CodeRange> room;
  std::uintptr_t gap = megabyte;
  for (const Mapping& next : mappings) {
    const bool is_below = next.begin <= code;
    const std::uintptr_t end = std::min(next.begin, (code + jump_reach) / page_bytes * page_bytes);
    if (end >= gap + bytes && end - bytes + jump_reach > code && (is_below || !room)) {
      room = {end - bytes, end};
    }
    gap = next.end;
  }
  return room;
}

void add_trampolines(std::span<const BlockFoothold> footholds, std::span<const CodeRange> functions,
                     Instrumentation& all) {
  Assembler trampolines(all.trampolines_address);
  for (const auto& [instructions, weight] : footholds) {
    const std::uintptr_t begin = instructions.front().address;
    Assembler way_there(begin);
    way_there.jump(trampolines.here());
    const auto function = std::ranges::upper_bound(functions, begin, {}, &CodeRange::begin) - 1;
    all.blocks.push_back({begin, function->begin});
    trampolines.count(all.area.begin, all.area.begin + 8 * all.blocks.size(), weight);
    for (const Instruction& each : instructions) {
      trampolines.move_here(
          each, std::string_view(all.code).substr(each.address - all.code_address, each.length));
    }
    trampolines.jump(instructions.back().address + instructions.back().length);
    all.code.replace(begin - all.code_address, jump_bytes, way_there.bytes());
  }
  all.trampolines = trampolines.bytes();
}

}  // namespace

std::optional<Instrumentation> instrumentation_of(int process, const std::string& name,
                                                  CodeRange left_out) {
  const WatchdogPause reading;
  // By its own name, a program may since have been rebuilt.
  std::string file =
      read_file(name == executable_of(process) ? fmt::format("/proc/{}/exe", process) : name);
  elf_version(EV_CURRENT);
  const std::unique_ptr<Elf, int (*)(Elf*)> elf(elf_memory(file.data(), file.size()), elf_end);
  const std::vector<GElf_Phdr> segments = segments_of(elf.get());
  const std::vector<Mapping> mappings = mappings_of(process);
  const auto segment = std::ranges::find_if(segments, [](const GElf_Phdr& each) {
    return each.p_type == PT_LOAD && (each.p_flags & PF_X) != 0;
  });
  const auto mapping = std::ranges::find_if(
      mappings, [&](const Mapping& each) { return each.is_code && each.name == name; });
  if (GElf_Ehdr head; gelf_getehdr(elf.get(), &head) == nullptr || head.e_machine != EM_X86_64 ||
                      segment == segments.end() || mapping == mappings.end()) {
    return std::nullopt;
  }
  Instrumentation all{.code_address = mapping->begin - mapping->offset + segment->p_offset,
                      .code = file.substr(segment->p_offset, segment->p_filesz)};
  const std::uintptr_t bias = all.code_address - segment->p_vaddr;
  std::vector<CodeRange> functions;
  for (const auto& [begin, end] : functions_of(elf.get())) {
    // The cold parts of what is left out may lie anywhere, and do no harm.
    functions.insert(functions.end(), left_out.holds(begin + bias) ? 0 : 1,
                     {begin + bias, end + bias});
  }
  const std::vector<BlockFoothold> footholds = footholds_in(all.code, all.code_address, functions);
  const std::size_t counter_bytes = whole_pages(8 * (footholds.size() + 1));
  const std::optional<CodeRange> room =
      room_near(all.code_address,
                counter_bytes + whole_pages(most_trampoline_bytes * footholds.size()), mappings);
  if (!room || footholds.empty()) {
    return std::nullopt;
  }
  all.area = *room;
  all.trampolines_address = room->begin + counter_bytes;
  add_trampolines(footholds, functions, all);
  return all;
}

}  // namespace playproof
