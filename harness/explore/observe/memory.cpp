#include "explore/observe/memory.hpp"

#include <bit>
#include <cstring>

#include <fmt/core.h>

#include "playproof/detail/rewinding.hpp"

#include "platform/workers/symbols.hpp"

namespace playproof {

MemoryReader::MemoryReader(Session& session, const Leaves& leaves)
    : session_(&session), leaves_(&leaves) {
  const detail::Rewinding* foreign = session.instance().rewinding();
  if (foreign != nullptr && foreign->uses_snapshots()) {
    source_ = Source::snapshots;
  } else if (session.instance().saved_size() == 0) {
    source_ = Source::variables;
    if (detail::game_memory != nullptr && detail::game_memory->obstacle().empty()) {
      variables_ = detail::game_memory->variables();
    }
  }
}

bool MemoryReader::hides_state() const {
  const Instance& game = session_->instance();
  return session_->game().opaque || game.saved_size() != game.fields().type().size;
}

void MemoryReader::capture(SavedState& image) const {
  if (source_ != Source::variables) {
    session_->instance().keep(image);
    return;
  }
  image.bytes.clear();
  for (const std::span<std::byte> range : variables_) {
    image.bytes.insert(image.bytes.end(), range.begin(), range.end());
  }
}

std::span<const MemoryReader::Change> MemoryReader::between(const SavedState& before,
                                                            const SavedState& after) {
  changes_.clear();
  if (source_ == Source::snapshots) {
    detail::game_memory->add_changes(before.shared, after.shared, changes_);
  } else if (source_ == Source::saved_bytes) {
    detail::add_word_changes(before.bytes, after.bytes, 0, changes_);
  }
  std::size_t at = 0;
  for (const std::span<std::byte> range : variables_) {
    detail::add_word_changes(std::span(before.bytes).subspan(at, range.size()),
                             std::span(after.bytes).subspan(at, range.size()),
                             std::bit_cast<std::uintptr_t>(range.data()), changes_);
    at += range.size();
  }
  return changes_;
}

void MemoryReader::write(std::uintptr_t place, std::uint32_t value) {
  SavedState state;
  if (source_ == Source::snapshots) {
    detail::game_memory->write(place, value);
    capture(state);
  } else {
    capture(state);
    std::memcpy(&state.bytes[place], &value, std::min(sizeof value, state.bytes.size() - place));
  }
  session_->instance().restore(state);
}

std::string MemoryReader::name_of(std::uintptr_t place) const {
  if (source_ != Source::saved_bytes) {
    const std::string variable = variable_at(place);
    return variable.empty() ? "a value on the game's heap" : "the value at " + variable;
  }
  for (const Leaf& leaf : hides_state() ? std::span<const Leaf>() : leaves_->all()) {
    if (leaf.type->item == nullptr && leaf.offset < place + sizeof(std::uint32_t) &&
        place < leaf.offset + leaf.type->size) {
      return leaf.path;
    }
  }
  return fmt::format("the value at byte {} of what the game saves", place);
}

}  // namespace playproof
