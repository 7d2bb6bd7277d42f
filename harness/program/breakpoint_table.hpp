// Memory that the harness shares with all the processes of a program, of which one runs at a time.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>

namespace playproof::protocol {

struct Breakpoint {
  /// In its file.
  std::uint32_t offset = 0;
  /// The byte that it hides.
  std::uint8_t code = 0;
  /// It is then set no more, unless it is watched.
  bool was_hit = false;
};

/// It is followed by the breakpoints, and then by three lists of indices with room for them all.
struct BreakpointTable {
  struct File {
    std::array<char, 4096> path{};
    /// Its breakpoints, in order of offset.
    std::uint32_t first = 0;
    std::uint32_t count = 0;
  };
  enum class List : std::uint8_t {
    /// Each is added when any process first hits it.
    hit,
    /// These are set again for each tick.
    watched,
    /// All that were hit since the latest tick began.
    hit_lately,
  };

  static constexpr std::size_t lists = 3;
  static constexpr std::size_t bytes_for(std::size_t count) {
    return sizeof(BreakpointTable) + count * (sizeof(Breakpoint) + lists * sizeof(std::uint32_t));
  }

  std::array<File, 32> files{};
  std::uint32_t count = 0;
  std::array<std::uint32_t, lists> lengths{};

  std::span<Breakpoint> breakpoints() { return {reinterpret_cast<Breakpoint*>(this + 1), count}; }
  std::span<std::uint32_t> items(List list) {
    const auto index = static_cast<std::size_t>(list);
    auto* first = reinterpret_cast<std::uint32_t*>(breakpoints().data() + count);
    return {first + index * count, lengths[index]};
  }
  void add(List list, std::uint32_t index) {
    if (std::uint32_t& length = lengths[static_cast<std::size_t>(list)]; length < count) {
      ++length;
      items(list).back() = index;
    }
  }
  void clear(List list) { lengths[static_cast<std::size_t>(list)] = 0; }
};

}  // namespace playproof::protocol
