#pragma once

#include <cstdint>
#include <limits>
#include <span>
#include <vector>

#include "playproof/game.hpp"

namespace playproof::reach {

/// Saved states. A large one of fixed size is kept as the blocks in which it differs from the
/// first.
class StateStore {
 public:
  using Handle = std::uint32_t;
  static constexpr Handle none = std::numeric_limits<Handle>::max();

  explicit StateStore(const Instance& instance);

  /// Whether states are so large that replaying a move is cheaper than keeping one.
  bool bulky() const;

  Handle keep();
  void read(Handle handle, SavedState& state) const;
  /// Sets `handle` to none.
  void release(Handle& handle);
  /// Not counting the game's `shared_bytes`.
  std::size_t bytes() const { return bytes_; }

 private:
  void pack(std::vector<std::byte>& packed) const;

  const Instance* instance_;
  SavedState first_;
  SavedState scratch_;
  std::vector<SavedState> slots_;
  std::vector<Handle> free_;
  std::size_t bytes_ = 0;
};

}  // namespace playproof::reach
