#pragma once

#include "layers/oracles/rig.hpp"

namespace playproof::oracles {

inline const Setting metered_setting{
    .conditions = {.meters_heap = true, .counts_instructions = true}};

/// Call it in a worker before a rig plays under that setting.
void prepare_counting(const Game& game);

/// What each kind of work takes, in instructions or as long as they do.
struct Cost {
  explicit Cost(const Usage& usage)
      : code(usage.instructions),
        allocation(usage.bytes_allocated + 100 * usage.allocations),
        reading(2 * usage.bytes_read),
        drawing(2000 * usage.draw_calls) {}

  std::int64_t total() const { return code + allocation + reading + drawing; }

  std::int64_t code;
  std::int64_t allocation;
  std::int64_t reading;
  std::int64_t drawing;
};

/// What some tapes cost one build, for `compare`. It is part of that command's protocol.
struct Expense {
  /// Of how play went. It is 0 if the tape could not be played.
  std::uint64_t course = 0;
  std::int64_t work = 0;
  std::int64_t most_bytes_held = 0;
};

/// It plays in a worker.
std::vector<Expense> expenses_of(const Project& project, const std::vector<std::string>& tapes);

}  // namespace playproof::oracles
