#include "meter/basic_blocks.hpp"

#include <algorithm>
#include <utility>

#include <Zydis/Zydis.h>

namespace playproof {
namespace {

Instruction::Kind kind_of(const ZydisDecodedInstruction& decoded) {
  using Kind = Instruction::Kind;
  const bool is_direct = decoded.raw.imm[0].is_relative != 0;
  switch (decoded.meta.category) {
    case ZYDIS_CATEGORY_UNCOND_BR:
      return is_direct ? Kind::jump : Kind::indirect_jump;
    case ZYDIS_CATEGORY_COND_BR:
      // LOOP, JRCXZ and XBEGIN have no long form.
      return decoded.opcode >> 4U == 7 || decoded.opcode >> 4U == 8 ? Kind::conditional_jump
                                                                    : Kind::fixed;
    case ZYDIS_CATEGORY_CALL:
    case ZYDIS_CATEGORY_RET:
    case ZYDIS_CATEGORY_SYSCALL:
    case ZYDIS_CATEGORY_INTERRUPT:
    case ZYDIS_CATEGORY_NOP:
    case ZYDIS_CATEGORY_WIDENOP:
    case ZYDIS_CATEGORY_CET:
      return Kind::fixed;
    default:
      return decoded.mnemonic == ZYDIS_MNEMONIC_UD2 || is_direct ? Kind::fixed : Kind::plain;
  }
}

/// None unless all of it is code.
std::vector<Instruction> instructions_in(std::string_view code, std::uintptr_t address) {
  ZydisDecoder decoder;
  ZydisDecoderInit(&decoder, ZYDIS_MACHINE_MODE_LONG_64, ZYDIS_STACK_WIDTH_64);
  std::vector<Instruction> all;
  for (ZydisDecodedInstruction decoded; !code.empty(); code.remove_prefix(decoded.length)) {
    if (ZYAN_FAILED(
            ZydisDecoderDecodeInstruction(&decoder, nullptr, code.data(), code.size(), &decoded))) {
      return {};
    }
    Instruction& each =
        all.emplace_back(Instruction{.address = address,
                                     .length = decoded.length,
                                     .condition = static_cast<std::uint8_t>(decoded.opcode & 0xFU),
                                     .kind = kind_of(decoded)});
    address += decoded.length;
    if (decoded.raw.imm[0].is_relative != 0) {
      each.target = address + decoded.raw.imm[0].value.s;
    } else if ((decoded.attributes & ZYDIS_ATTRIB_IS_RELATIVE) != 0) {
      each.target = address + decoded.raw.disp.value;
      each.displacement_at = decoded.raw.disp.offset;
    }
  }
  return all;
}

/// A table of jumps may lead between any two instructions but a test and its branch.
std::span<const Instruction> foothold_in(std::span<const Instruction> block, bool has_table) {
  for (std::size_t first = 0; first < block.size(); ++first) {
    std::size_t bytes = 0;
    for (std::size_t last = first; last < block.size(); ++last) {
      const bool is_test =
          last == first + 1 && block[last].kind == Instruction::Kind::conditional_jump;
      if (block[last].kind >= Instruction::Kind::fixed || (has_table && last > first && !is_test)) {
        break;
      }
      bytes += block[last].length;
      if (bytes >= jump_bytes) {
        return block.subspan(first, last + 1 - first);
      }
    }
  }
  return {};
}

template <class IsTarget>
void add_footholds(std::span<const Instruction> function, IsTarget is_target,
                   std::vector<BlockFoothold>& footholds) {
  const bool has_table =
      std::ranges::count(function, Instruction::Kind::indirect_jump, &Instruction::kind) > 0;
  std::int32_t weight = 0;
  for (std::size_t first = 0, end = 1; first < function.size(); ++end) {
    ++weight;
    if (end < function.size() && function[end - 1].kind == Instruction::Kind::plain &&
        !is_target(function[end].address)) {
      continue;
    }
    if (const auto run = foothold_in(function.subspan(first, end - first), has_table);
        !run.empty()) {
      footholds.push_back({{run.begin(), run.end()}, std::exchange(weight, 0)});
    }
    first = end;
  }
}

}  // namespace

std::vector<BlockFoothold> footholds_in(std::string_view code, std::uintptr_t address,
                                        std::span<const CodeRange> functions) {
  const CodeRange whole{address, address + code.size()};
  std::vector<std::vector<Instruction>> decoded;
  // The cold part of a function jumps into the midst of the rest.
  std::vector<bool> targets(code.size());
  for (const auto& [begin, end] : functions) {
    if (!whole.holds(begin) || !whole.holds(end - 1)) {
      continue;
    }
    for (const Instruction& each :
         decoded.emplace_back(instructions_in(code.substr(begin - address, end - begin), begin))) {
      if (whole.holds(each.target)) {
        targets[each.target - address] = true;
      }
    }
  }
  std::vector<BlockFoothold> footholds;
  for (const std::vector<Instruction>& function : decoded) {
    add_footholds(
        function, [&](std::uintptr_t at) -> bool { return targets[at - address]; }, footholds);
  }
  return footholds;
}

}  // namespace playproof
