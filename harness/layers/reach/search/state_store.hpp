#pragma once

#include <cstdint>
#include <limits>
#include <span>
#include <vector>

#include "playproof/game.hpp"

namespace playproof::reach {

/// Saved states. A large one is kept as the blocks in which it differs from the first.
class StateStore {
 public:
  using Handle = std::uint32_t;
  static constexpr Handle none = std::numeric_limits<Handle>::max();

  explicit StateStore(const Instance& instance);

  /// Whether states are so large that replaying a move is cheaper than keeping one.
  bool bulky() const;

  Handle keep(const Instance& instance);
  void read(Handle handle, std::vector<std::byte>& state) const;
  /// Sets `handle` to none.
  void release(Handle& handle);
  std::size_t bytes() const { return bytes_; }

 private:
  void pack(std::vector<std::byte>& packed) const;

  std::vector<std::byte> first_;
  std::vector<std::byte> scratch_;
  std::vector<std::vector<std::byte>> slots_;
  std::vector<Handle> free_;
  std::size_t bytes_ = 0;
};

}  // namespace playproof::reach
