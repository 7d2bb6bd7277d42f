#pragma once

#include <deque>
#include <vector>

#include "core/session.hpp"
#include "explore/corpus/tree.hpp"

namespace playproof {

/// The saved states of some of a tree's nodes. A large one of fixed size is kept as the blocks in
/// which it differs from the first.
class StateStore {
 public:
  explicit StateStore(const Session& session) : session_(&session) {}

  /// Whether states are so large that replaying a move is cheaper than keeping one.
  bool bulky() const;

  bool has(NodeId node) const { return node < slot_of_.size() && slot_of_[node] != no_slot; }
  /// The session is at this node, which has no state yet.
  void keep(NodeId node);
  void read(NodeId node, Session::Bookmark& bookmark) const;
  void release(NodeId node);
  /// With what the game's shared parts have grown by since the first state.
  std::size_t bytes() const;

 private:
  static constexpr std::uint32_t no_slot = std::numeric_limits<std::uint32_t>::max();

  struct Slot {
    SavedState state;
    std::uint32_t input = 0;
    std::int64_t tick = 0;
  };

  std::uint32_t index_of(const Input& input);
  void pack(std::vector<std::byte>& packed) const;
  void unpack(std::span<const std::byte> packed, std::vector<std::byte>& bytes) const;

  const Session* session_;
  std::vector<std::byte> first_;
  std::size_t first_shared_bytes_ = 0;
  SavedState scratch_;
  std::vector<std::uint32_t> slot_of_;
  std::vector<Slot> slots_;
  std::vector<std::uint32_t> free_;
  /// What is held at a node: few differ.
  std::deque<Input> inputs_;
  HashIndex input_index_;
  std::size_t state_bytes_ = 0;
};

}  // namespace playproof
