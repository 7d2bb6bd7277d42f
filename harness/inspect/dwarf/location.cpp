#include "inspect/dwarf/location.hpp"

#include <algorithm>
#include <cstring>

namespace playproof::dwarf {
namespace {

Piece value_piece(const Dwarf_Block& block) {
  Piece piece{Piece::Kind::value};
  std::memcpy(&piece.bits, block.data, std::min(block.length, sizeof piece.bits));
  return block.length <= sizeof piece.bits ? piece : Piece();
}

std::optional<std::uintptr_t> address_in(Dwarf_Attribute& attribute, const Dwarf_Op& operation) {
  if (operation.atom == DW_OP_addr) {
    return operation.number;
  }
  Dwarf_Attribute indexed;
  Dwarf_Addr address = 0;
  return (operation.atom == DW_OP_addrx || operation.atom == DW_OP_GNU_addr_index) &&
                 dwarf_getlocation_attr(&attribute, &operation, &indexed) == 0 &&
                 dwarf_formaddr(&indexed, &address) == 0
             ? std::optional(address)
             : std::nullopt;
}

/// Whatever it does not know makes a piece missing.
class Evaluator {
 public:
  Evaluator(Dwarf_Attribute attribute, const Surroundings& surroundings)
      : attribute_(attribute), around_(&surroundings) {}

  Pieces run() {
    Dwarf_Op* first = nullptr;
    std::size_t count = 0;
    const std::uintptr_t code =
        around_->frame != nullptr ? around_->frame->code - around_->bias : 0;
    Pieces pieces;
    // A compiler may lose track of a variable before a call, and know again where it is after.
    if (dwarf_getlocation_addr(&attribute_, code, &first, &count, 1) <= 0 &&
        dwarf_getlocation_addr(&attribute_, code + 1, &first, &count, 1) <= 0) {
      return pieces;
    }
    for (const Dwarf_Op& operation : std::span(first, count)) {
      if (operation.atom == DW_OP_bit_piece) {
        return pieces;
      }
      if (operation.atom == DW_OP_piece) {
        pieces.push_back(take_piece());
        pieces.back().size = operation.number;
      } else if (kind_ != Piece::Kind::missing && !obey(operation)) {
        kind_ = Piece::Kind::missing;
      }
    }
    return pieces.empty() ? Pieces{take_piece()} : pieces;
  }

 private:
  Piece take_piece() {
    const Piece piece = stack_.empty() ? Piece() : Piece{kind_, stack_.back()};
    stack_.clear();
    kind_ = Piece::Kind::memory;
    return piece;
  }

  bool push(std::optional<std::uint64_t> value, std::uint64_t plus = 0) {
    stack_.push_back(value.value_or(0) + plus);
    return value.has_value();
  }

  std::optional<std::uint64_t> pop() {
    const std::optional<std::uint64_t> top =
        stack_.empty() ? std::nullopt : std::optional(stack_.back());
    stack_.resize(stack_.size() - (top ? 1 : 0));
    return top;
  }

  std::optional<std::uint64_t> register_value(std::uint64_t number) const {
    const auto& kept = CallFrame::kept_registers;
    const auto* const found = std::ranges::find(kept, static_cast<int>(number));
    if (around_->frame == nullptr || (found == kept.end() && number != CallFrame::stack_register)) {
      return std::nullopt;
    }
    return found == kept.end() ? around_->frame->stack
                               : around_->frame->registers[found - kept.begin()];
  }

  std::optional<std::uint64_t> frame_base() const {
    Dwarf_Die function = around_->function;
    Dwarf_Attribute base;
    if (around_->frame == nullptr || dwarf_attr(&function, DW_AT_frame_base, &base) == nullptr) {
      return std::nullopt;
    }
    const Pieces pieces = Evaluator(base, *around_).run();
    return pieces.empty() || pieces[0].kind == Piece::Kind::missing ? std::nullopt
                                                                    : std::optional(pieces[0].bits);
  }

  bool load(std::size_t size) {
    std::uint64_t value = 0;
    const std::optional<std::uint64_t> address = pop();
    return address && size <= sizeof value &&
           around_->memory->read(*address,
                                 std::as_writable_bytes(std::span(&value, 1)).first(size)) &&
           push(value);
  }

  bool calculate(std::uint8_t atom) {
    const std::optional<std::uint64_t> right = pop();
    const std::optional<std::uint64_t> left = pop();
    if (!left || !right) {
      return false;
    }
    switch (atom) {
      case DW_OP_plus:
        return push(*left + *right);
      case DW_OP_minus:
        return push(*left - *right);
      case DW_OP_mul:
        return push(*left * *right);
      case DW_OP_and:
        return push(*left & *right);
      case DW_OP_or:
        return push(*left | *right);
      case DW_OP_xor:
        return push(*left ^ *right);
      default:
        return false;
    }
  }

  bool obey(const Dwarf_Op& operation) {
    const std::uint8_t atom = operation.atom;
    if (const std::optional<std::uintptr_t> address = address_in(attribute_, operation)) {
      return push(address, around_->bias);
    }
    if (atom >= DW_OP_const1u && atom <= DW_OP_consts) {
      return push(operation.number);
    }
    if (atom >= DW_OP_lit0 && atom <= DW_OP_lit31) {
      return push(atom - DW_OP_lit0);
    }
    if (atom >= DW_OP_reg0 && atom <= DW_OP_reg31) {
      kind_ = Piece::Kind::value;
      return push(register_value(atom - DW_OP_reg0));
    }
    if (atom >= DW_OP_breg0 && atom <= DW_OP_breg31) {
      return push(register_value(atom - DW_OP_breg0), operation.number);
    }
    switch (atom) {
      case DW_OP_fbreg:
        return push(frame_base(), operation.number);
      case DW_OP_call_frame_cfa:
        return push(around_->frame_address);
      case DW_OP_plus_uconst:
        return push(pop(), operation.number);
      case DW_OP_deref:
      case DW_OP_deref_size:
        return load(atom == DW_OP_deref ? sizeof(std::uint64_t) : operation.number);
      case DW_OP_stack_value:
        kind_ = Piece::Kind::value;
        return true;
      case DW_OP_implicit_value: {
        Dwarf_Block block{};
        const bool is_there =
            dwarf_getlocation_implicit_value(&attribute_, &operation, &block) == 0;
        const Piece piece = is_there ? value_piece(block) : Piece();
        kind_ = piece.kind;
        return push(piece.bits);
      }
      default:
        return calculate(atom);
    }
  }

  Dwarf_Attribute attribute_;
  const Surroundings* around_;
  std::vector<std::uint64_t> stack_;
  Piece::Kind kind_ = Piece::Kind::memory;
};

}  // namespace

Pieces location_of(Dwarf_Die variable, const Surroundings& surroundings) {
  Dwarf_Attribute attribute;
  if (dwarf_attr(&variable, DW_AT_location, &attribute) != nullptr) {
    return Evaluator(attribute, surroundings).run();
  }
  if (const std::optional<std::uint64_t> number = number_at(variable, DW_AT_const_value)) {
    return {{Piece::Kind::value, *number}};
  }
  Dwarf_Block block{};
  return dwarf_formblock(dwarf_attr_integrate(&variable, DW_AT_const_value, &attribute), &block) ==
                 0
             ? Pieces{value_piece(block)}
             : Pieces();
}

std::optional<std::uintptr_t> fixed_address_of(Dwarf_Die variable) {
  Dwarf_Attribute attribute;
  Dwarf_Block block{};
  // libdw keeps every expression that it parses, so the many on the stack are not given to it.
  if (dwarf_formblock(dwarf_attr(&variable, DW_AT_location, &attribute), &block) != 0 ||
      block.length == 0 ||
      (*block.data != DW_OP_addr && *block.data != DW_OP_addrx &&
       *block.data != DW_OP_GNU_addr_index)) {
    return std::nullopt;
  }
  Dwarf_Op* operations = nullptr;
  std::size_t count = 0;
  return dwarf_getlocation(&attribute, &operations, &count) == 0 && count == 1
             ? address_in(attribute, *operations)
             : std::nullopt;
}

}  // namespace playproof::dwarf
