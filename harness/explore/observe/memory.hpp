#pragma once

#include <span>
#include <string>
#include <vector>

#include "playproof/detail/game_memory.hpp"

#include "core/session.hpp"
#include "explore/observe/leaves.hpp"

namespace playproof {

/// Reads all of a game's state as words of four bytes, whatever its fields show: what it saves,
/// what its snapshots hold, or, if it goes back by replay, its global variables.
class MemoryReader {
 public:
  /// A word's `place` is an address, or an offset into what the game saves.
  using Change = detail::WordChange;

  MemoryReader(Session& session, const Leaves& leaves);

  /// Whether there may be more in it than the fields show.
  bool hides_state() const;
  void capture(SavedState& image) const;
  /// In order of place. It is valid until the next call.
  std::span<const Change> between(const SavedState& before, const SavedState& after);

  /// A replay would undo the write.
  bool can_write() const { return source_ != Source::variables; }
  /// This makes a state that play may never give, so do it only in a worker of its own.
  void write(std::uintptr_t place, std::uint32_t value);
  /// For people, such as "door.ticks" or "the word at door+8".
  std::string name_of(std::uintptr_t place) const;

 private:
  enum class Source : std::uint8_t { saved_bytes, snapshots, variables };

  Session* session_;
  const Leaves* leaves_;
  Source source_ = Source::saved_bytes;
  std::vector<std::span<std::byte>> variables_;
  std::vector<Change> changes_;
};

}  // namespace playproof
