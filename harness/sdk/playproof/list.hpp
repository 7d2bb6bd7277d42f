#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <stdexcept>

namespace playproof {

/// Up to `Capacity` items, stored in place so that a State stays trivially copyable. Snapshots
/// and hashes see only the live items.
template <class Item, std::size_t Capacity>
struct List {
  std::array<Item, Capacity> items{};
  std::int32_t count = 0;

  constexpr int size() const { return count; }
  constexpr bool empty() const { return count == 0; }
  constexpr bool full() const { return count == static_cast<int>(Capacity); }
  constexpr Item* begin() { return items.data(); }
  constexpr Item* end() { return items.data() + count; }
  constexpr const Item* begin() const { return items.data(); }
  constexpr const Item* end() const { return items.data() + count; }
  constexpr Item& operator[](std::size_t index) { return items[index]; }
  constexpr const Item& operator[](std::size_t index) const { return items[index]; }
  constexpr Item& back() { return items[count - 1]; }
  constexpr const Item& back() const { return items[count - 1]; }
  constexpr void clear() { count = 0; }

  /// Throws when the list is full, which the harness reports as a finding.
  constexpr Item& push_back(const Item& item) {
    if (full()) {
      throw std::length_error("push_back on a full List");
    }
    return items[count++] = item;
  }

  /// Keeps the order of the rest.
  template <class Predicate>
  constexpr void erase_if(Predicate unwanted) {
    count = static_cast<std::int32_t>(std::remove_if(begin(), end(), unwanted) - begin());
  }
};

}  // namespace playproof
