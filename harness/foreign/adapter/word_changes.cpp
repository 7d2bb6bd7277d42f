#include <algorithm>
#include <cstring>

#include "playproof/detail/game_memory.hpp"

namespace playproof::detail {

void add_word_changes(std::span<const std::byte> before, std::span<const std::byte> after,
                      std::uintptr_t place, std::vector<WordChange>& changes) {
  constexpr std::size_t word = sizeof(std::uint32_t);
  constexpr std::size_t run = 256;
  for (std::size_t at = (word - place % word) % word; at < before.size();) {
    const std::size_t end = std::min(at + run, before.size());
    if (std::memcmp(&before[at], &after[at], end - at) == 0) {
      at = end;
    }
    for (; at < end; at += word) {
      WordChange change{place + at};
      std::memcpy(&change.before, &before[at], std::min(word, end - at));
      std::memcpy(&change.after, &after[at], std::min(word, end - at));
      if (change.before != change.after) {
        changes.push_back(change);
      }
    }
  }
}

}  // namespace playproof::detail
