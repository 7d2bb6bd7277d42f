#pragma once

#include <map>
#include <memory>
#include <vector>

#include "foreign/snapshots/page_watch.hpp"

namespace playproof::snapshots {

/// What the system's libraries allocate while a game runs. Some of that is the game's, such as a
/// FILE or the text from `asprintf`. Some is the process's, such as the buffer of stdout, and must
/// never go back in time. No list of functions tells them apart: a block is the game's, a *loan*,
/// if the game's memory points to it and the C library's does not.
class Loans {
 public:
  struct Entry;
  /// In order of address; null if there are none. A block keeps its address while any holds it.
  using Image = std::shared_ptr<const std::vector<Entry>>;

  /// The block is all zeros; null if there is no room.
  void* lend(std::size_t size, std::size_t alignment);
  void take_back(void* pointer);

  /// The warm pages must take in all that the games have written since the last of these calls.
  Image capture(const PageWatch& pages);
  void restore(Image image, const PageWatch& pages);

  /// What all living images take together.
  static std::size_t bytes();

 private:
  using Blocks = std::map<std::byte*, std::size_t>;

  const std::vector<Entry>& entries() const;
  bool is_loan(const void* pointer) const;
  /// Moves the new blocks that `ranges` lead to out of `from`.
  static Blocks take_reachable(std::vector<Range> ranges, Blocks& from);
  /// Returns those of the new blocks that are loans, and forgets the rest.
  Blocks settle(const PageWatch& pages);
  void unlist_streams(const Blocks& new_loans) const;

  Image latest_;
  /// Allocated since `latest_`.
  Blocks new_;
  /// Those of `latest_` that have been freed.
  std::vector<const void*> returned_;
};

/// The process's one.
Loans& loans();

}  // namespace playproof::snapshots
