#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "playproof/detail/fields.hpp"

#include "layers/compare/item_divergence.hpp"
#include "layers/compare/shape.hpp"

namespace playproof::compare {

/// Packs the fields that two builds share, matched by path, so that equal values give equal bytes
/// in both, wherever each keeps them and whatever their types.
class Packing {
 public:
  enum class Side : std::uint8_t { base, changed };

  Packing(const FieldType& own, const Shape& other, Side side);

  void pack(const std::byte* state, std::string& bytes) const { pack(slots_, state, bytes); }
  /// Gives the shared fields of a state these values.
  void unpack(std::string_view bytes, std::byte* state) const { unpack(slots_, bytes, state); }
  /// In the order of the changed build's fields. Zero equals minus zero, and one NaN another.
  std::vector<ItemDivergence> between(std::string_view before, std::string_view after,
                                      bool described) const;

 private:
  struct Slot {
    enum class Form : std::uint8_t { raw, number, list };

    /// From the list that holds it, or else from the root.
    std::string path;
    std::string key;
    const FieldType* type = nullptr;
    std::size_t offset = 0;
    Form form = Form::raw;
    /// How many slots from this one on are raw and adjacent, and their size together.
    std::size_t run_slots = 1;
    std::size_t run_bytes = 0;
    /// For an enumeration: its own values and the packed ones, and the other build's names.
    std::vector<std::pair<double, double>> codes;
    std::vector<FieldType::Enumerator> other_names;
    std::vector<Slot> items;
  };
  struct Place {
    std::string path;
    std::string key;
    std::size_t offset = 0;
  };
  struct Walk;

  void add(const FieldType& own, const Shape& other, const Place& place,
           std::vector<Slot>& slots) const;
  void add_members(const FieldType& own, const Shape& other, const Place& place,
                   std::vector<Slot>& slots) const;
  static void join_runs(std::vector<Slot>& slots);
  static void pack(std::span<const Slot> slots, const std::byte* state, std::string& bytes);
  static void unpack_items(const Slot& slot, std::string_view& bytes, std::byte* state);
  static void unpack(std::span<const Slot> slots, std::string_view& bytes, std::byte* state);

  Side side_;
  std::vector<Slot> slots_;
};

}  // namespace playproof::compare
