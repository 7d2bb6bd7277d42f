#include "layers/reach/search/state_store.hpp"

#include <cstring>

namespace playproof::reach {
namespace {

constexpr std::size_t bulky_bytes = 2048;
constexpr std::size_t block_bytes = 64;
/// A vector, its place in a list that doubles, and the allocator's header.
constexpr std::size_t slot_overhead_bytes = 64;

}  // namespace

StateStore::StateStore(const Instance& instance) : instance_(&instance) {
  instance.keep(first_);
}

bool StateStore::bulky() const {
  return instance_->saved_size() > bulky_bytes;
}

StateStore::Handle StateStore::keep() {
  if (free_.empty()) {
    free_.push_back(static_cast<Handle>(slots_.size()));
    slots_.emplace_back();
    bytes_ += slot_overhead_bytes;
  }
  const Handle handle = free_.back();
  free_.pop_back();
  SavedState& slot = slots_[handle];
  bytes_ -= slot.bytes.capacity();
  if (first_.bytes.size() > bulky_bytes) {
    instance_->keep(scratch_);
    pack(slot.bytes);
  } else {
    instance_->keep(slot);
  }
  bytes_ += slot.bytes.capacity();
  return handle;
}

/// Each changed block is its offset, then its bytes.
void StateStore::pack(std::vector<std::byte>& packed) const {
  const std::vector<std::byte>& first = first_.bytes;
  packed.clear();
  for (std::uint32_t offset = 0; offset < first.size(); offset += block_bytes) {
    const std::size_t size = std::min(block_bytes, first.size() - offset);
    if (std::memcmp(&scratch_.bytes[offset], &first[offset], size) != 0) {
      const std::size_t end = packed.size();
      packed.resize(end + sizeof offset + size);
      std::memcpy(&packed[end], &offset, sizeof offset);
      std::memcpy(&packed[end + sizeof offset], &scratch_.bytes[offset], size);
    }
  }
  packed.shrink_to_fit();
}

void StateStore::read(Handle handle, SavedState& state) const {
  if (first_.bytes.size() <= bulky_bytes) {
    state = slots_[handle];
    return;
  }
  const std::vector<std::byte>& slot = slots_[handle].bytes;
  state = first_;
  for (std::size_t at = 0; at < slot.size();) {
    std::uint32_t offset = 0;
    std::memcpy(&offset, &slot[at], sizeof offset);
    const std::size_t size = std::min(block_bytes, first_.bytes.size() - offset);
    std::memcpy(&state.bytes[offset], &slot[at + sizeof offset], size);
    at += sizeof offset + size;
  }
}

void StateStore::release(Handle& handle) {
  if (handle != none) {
    slots_[handle].shared.reset();
    free_.push_back(std::exchange(handle, none));
  }
}

}  // namespace playproof::reach
