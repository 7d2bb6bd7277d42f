#pragma once

#include <cstdint>
#include <utility>
#include <vector>

namespace playproof::reach {

/// Maps hashes to small numbers. It is open-addressed, as a search looks up a cell for every few
/// steps of the game and a node-based map would cost more than those steps do.
class HashTable {
 public:
  /// The value under `hash`, and whether it was absent and has now been set to `value`.
  std::pair<std::uint32_t&, bool> emplace(std::uint64_t hash, std::uint32_t value = 0) {
    if (2 * size_ >= slots_.size()) {
      grow();
    }
    Slot& slot = slots_[place_of(hash)];
    const bool absent = !slot.used;
    if (absent) {
      slot = {hash, value, true};
      ++size_;
    }
    return {slot.value, absent};
  }

  bool has(std::uint64_t hash) const { return slots_[place_of(hash)].used; }
  std::size_t size() const { return size_; }
  /// With room for the next doubling, during which both tables are alive.
  std::size_t bytes() const { return 3 * slots_.size() * sizeof(Slot); }

 private:
  struct Slot {
    std::uint64_t hash = 0;
    std::uint32_t value = 0;
    bool used = false;
  };

  std::size_t place_of(std::uint64_t hash) const {
    const std::size_t mask = slots_.size() - 1;
    std::size_t place = (hash * 0x9E3779B97F4A7C15ULL >> 32U) & mask;
    while (slots_[place].used && slots_[place].hash != hash) {
      place = (place + 1) & mask;
    }
    return place;
  }

  void grow() {
    const std::vector<Slot> old = std::exchange(slots_, std::vector<Slot>(2 * slots_.size()));
    for (const Slot& slot : old) {
      if (slot.used) {
        slots_[place_of(slot.hash)] = slot;
      }
    }
  }

  std::vector<Slot> slots_ = std::vector<Slot>(64);
  std::size_t size_ = 0;
};

}  // namespace playproof::reach
