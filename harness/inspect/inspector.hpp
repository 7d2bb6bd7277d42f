#pragma once

#include <forward_list>
#include <optional>
#include <string>
#include <vector>

#include "inspect/debug_info.hpp"
#include "inspect/dwarf/location.hpp"

namespace playproof {

/// A value in a game's memory.
struct Object {
  const dwarf::Type* type = nullptr;
  /// With `pieces`, an offset into them.
  std::uintptr_t address = 0;
  const dwarf::Pieces* pieces = nullptr;
  /// For a bit-field.
  std::uint8_t first_bit = 0;
  std::uint8_t bits = 0;

  Object member(const dwarf::Type::Member& part) const {
    return {part.type, address + part.offset, pieces, part.first_bit, part.bits};
  }
};

/// Reads the objects of a game that is paused. Whatever gives nothing leaves a `fault`.
class Inspector {
 public:
  enum class Fault : std::uint8_t { null, bad_pointer, past_the_end, optimised_away, ended };
  struct LiveLocal {
    const dwarf::Local* local = nullptr;
    Object object;
  };

  Inspector(DebugInfo& debug, const AddressSpace& game) : debug_(&debug), game_(&game) {}

  DebugInfo& debug() const { return *debug_; }
  const AddressSpace& game() const { return *game_; }
  Fault fault() const { return fault_; }

  /// Nothing while its file is not loaded.
  std::optional<Object> global(const dwarf::DebugFile& file, Dwarf_Die variable);
  /// Of the frames that are under way, the outermost first; all, or those of one name.
  std::vector<LiveLocal> locals(std::string_view name = "");

  /// Of a number or a pointer; one that is signed is extended.
  std::optional<std::uint64_t> bits_of(const Object& object);
  std::optional<std::string> text_of(const Object& object);
  /// Of a pointer, a reference or an optional.
  std::optional<Object> target_of(const Object& object);
  /// Of an array, a vector, a list or a string.
  std::optional<std::size_t> length_of(const Object& object);
  std::optional<Object> item_of(const Object& object, std::size_t index);
  /// Of a list, given one of them.
  std::optional<Object> item_after(const Object& item);
  /// Itself, unless it is a part of an object of a derived class.
  Object whole_of(const Object& object);
  /// False also for one that lies in a register.
  bool write(const Object& object, std::uint64_t bits);

 private:
  std::nullopt_t fail(Fault fault) {
    fault_ = fault;
    return std::nullopt;
  }
  Object object_in(dwarf::Pieces pieces, const dwarf::Type& type);
  static dwarf::Piece piece_of(const Object& object, std::size_t offset, std::size_t size);
  /// Above `size` bytes it may give anything.
  std::optional<std::uint64_t> load(const Object& object, std::size_t offset = 0,
                                    std::size_t size = sizeof(void*));
  std::optional<Object> object_at(std::optional<std::uint64_t> address, const dwarf::Type& type,
                                  std::size_t offset = 0);

  DebugInfo* debug_;
  const AddressSpace* game_;
  Fault fault_ = Fault::null;
  /// The one that was last read, by its address.
  std::pair<std::uintptr_t, const std::byte*> page_{};
  std::forward_list<dwarf::Pieces> pieces_;
};

long double number_in(const dwarf::Type& type, std::uint64_t bits);

}  // namespace playproof
