#include "explore/corpus/state_store.hpp"

#include <cstring>

namespace playproof {
namespace {

constexpr std::size_t bulky_bytes = 2048;
constexpr std::size_t block_bytes = 64;
/// A slot, its place in a list that doubles, and the allocator's header.
constexpr std::size_t slot_overhead_bytes = 128;

std::uint64_t hash_of_input(const Input& input) {
  std::uint64_t hash = with_event(1, Event::resize(input.window()));
  input.held_keys().for_each([&](Key key) { hash = with_event(hash, Event::key_down(key)); });
  for (int index = 0; index < axis_count; ++index) {
    if (const auto axis = static_cast<Axis>(index); input.axis(axis) != 0) {
      hash = with_event(hash, Event::axis_move(axis, input.axis(axis)));
    }
  }
  for (const Pointer& pointer : input.pointers()) {
    hash = with_event(hash, Event::pointer_down(pointer.pressed_at, pointer.id));
    hash = with_event(hash, Event::pointer_move(pointer.at, pointer.id));
  }
  for (const Event& event : input.events()) {
    hash = with_event(~hash, event);
  }
  return hash;
}

}  // namespace

bool StateStore::bulky() const {
  return session_->instance().saved_size() > bulky_bytes;
}

std::uint32_t StateStore::index_of(const Input& input) {
  const auto [index, is_new] =
      input_index_.try_emplace(hash_of_input(input), static_cast<std::uint32_t>(inputs_.size()));
  if (is_new) {
    inputs_.push_back(input);
  }
  return index->second;
}

void StateStore::keep(NodeId node) {
  const Instance& game = session_->instance();
  if (slots_.empty()) {
    game.keep(scratch_);
    first_ = scratch_.bytes;
    first_shared_bytes_ = game.shared_bytes();
  }
  if (free_.empty()) {
    free_.push_back(static_cast<std::uint32_t>(slots_.size()));
    slots_.emplace_back();
  }
  slot_of_.resize(std::max<std::size_t>(slot_of_.size(), node + 1), no_slot);
  Slot& slot = slots_[slot_of_[node] = free_.back()];
  free_.pop_back();
  slot.input = index_of(session_->input());
  slot.tick = session_->tick();
  if (first_.size() > bulky_bytes) {
    game.keep(scratch_);
    pack(slot.state.bytes);
  } else {
    game.keep(slot.state);
  }
  state_bytes_ += slot.state.bytes.capacity() + slot_overhead_bytes;
}

/// Each changed block is its offset, then its bytes.
void StateStore::pack(std::vector<std::byte>& packed) const {
  packed.clear();
  for (std::uint32_t offset = 0; offset < first_.size(); offset += block_bytes) {
    const std::size_t size = std::min(block_bytes, first_.size() - offset);
    if (std::memcmp(&scratch_.bytes[offset], &first_[offset], size) != 0) {
      const std::size_t end = packed.size();
      packed.resize(end + sizeof offset + size);
      std::memcpy(&packed[end], &offset, sizeof offset);
      std::memcpy(&packed[end + sizeof offset], &scratch_.bytes[offset], size);
    }
  }
  packed.shrink_to_fit();
}

void StateStore::unpack(std::span<const std::byte> packed, std::vector<std::byte>& bytes) const {
  bytes = first_;
  for (std::size_t at = 0; at < packed.size();) {
    std::uint32_t offset = 0;
    std::memcpy(&offset, &packed[at], sizeof offset);
    const std::size_t size = std::min(block_bytes, first_.size() - offset);
    std::memcpy(&bytes[offset], &packed[at + sizeof offset], size);
    at += sizeof offset + size;
  }
}

void StateStore::read(NodeId node, Session::Bookmark& bookmark) const {
  const Slot& slot = slots_[slot_of_[node]];
  if (first_.size() > bulky_bytes) {
    unpack(slot.state.bytes, bookmark.state.bytes);
  } else {
    bookmark.state = slot.state;
  }
  bookmark.input = inputs_[slot.input];
  bookmark.tick = slot.tick;
}

void StateStore::release(NodeId node) {
  if (has(node)) {
    SavedState& state = slots_[slot_of_[node]].state;
    state.shared.reset();
    state_bytes_ -= state.bytes.capacity() + slot_overhead_bytes;
    free_.push_back(std::exchange(slot_of_[node], no_slot));
  }
}

std::size_t StateStore::bytes() const {
  const std::size_t shared = session_->instance().shared_bytes();
  return state_bytes_ + inputs_.size() * sizeof(Input) + 2 * slot_of_.capacity() * sizeof(NodeId) +
         (slots_.empty() ? 0 : shared - std::min(shared, first_shared_bytes_));
}

}  // namespace playproof
