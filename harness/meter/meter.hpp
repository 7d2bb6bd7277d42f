#pragma once

#include <span>
#include <string>
#include <vector>

#include "meter/usage.hpp"
#include "platform/workers/stack.hpp"

namespace playproof {

struct Holdings {
  std::vector<AllocationSite> sites;
  std::vector<Holding> held;
};

struct BlockCount {
  Call block;
  std::int64_t instructions = 0;
};

/// Counts what one running game does, be it a program or a game in this process.
class Meter {
 public:
  /// Of the latest tick.
  virtual Usage usage() const = 0;
  virtual Holdings holdings() = 0;
  /// Since the game began, and always in the same order.
  virtual std::vector<BlockCount> block_counts() = 0;
  virtual NamedStack name(std::span<const Call> calls) = 0;

 protected:
  ~Meter() = default;
};

/// Adds the counts as they lie after the total of an Instrumentation.
inline void add_block_counts(std::span<const Call> blocks, const std::int64_t* counts,
                             std::vector<BlockCount>& all) {
  for (const Call& block : blocks) {
    all.push_back({block, *counts++});
  }
}

}  // namespace playproof
