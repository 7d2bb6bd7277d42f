// Where a variable lies, by DWARF's location expressions.
#pragma once

#include <optional>
#include <vector>

#include "playproof/detail/address_space.hpp"

#include "inspect/dwarf/entries.hpp"

namespace playproof::dwarf {

/// An optimiser may put each part of a variable somewhere else.
struct Piece {
  enum class Kind : std::uint8_t { missing, memory, value };

  Kind kind = Kind::missing;
  /// An address, or the value itself.
  std::uint64_t bits = 0;
  /// A piece that is the whole has no end.
  std::size_t size = ~std::size_t{0} / 2;
};
using Pieces = std::vector<Piece>;

struct Surroundings {
  const AddressSpace* memory = nullptr;
  /// What loading has added to the file's addresses.
  std::uintptr_t bias = 0;
  // For a local.
  const CallFrame* frame = nullptr;
  /// The stack pointer of the frame's caller.
  std::uintptr_t frame_address = 0;
  /// The one that has the frame, and so is not inlined.
  Dwarf_Die function{};
};

Pieces location_of(Dwarf_Die variable, const Surroundings& surroundings);
/// Nothing unless all of it lies at one address for good.
std::optional<std::uintptr_t> fixed_address_of(Dwarf_Die variable);

}  // namespace playproof::dwarf
