#pragma once

#include <cstddef>
#include <string>

#include "playproof/detail/address_space.hpp"
#include "playproof/detail/instance.hpp"

namespace playproof::detail {

/// The Instance of a foreign game is one of these too. Its states may hold less than all of it.
class Rewinding {
 public:
  /// Whether it goes back by snapshots of its memory.
  virtual bool uses_snapshots() const = 0;
  /// What it has been seen to do that they cannot hold, such as "maps memory for itself".
  virtual std::string escape() const = 0;
  /// How much memory its latest `init` wrote, if it uses snapshots.
  virtual std::size_t beginning_bytes() const = 0;
  /// What going back has cost in all: the steps taken again, or the pages put back.
  virtual std::int64_t rewinding_ticks() const = 0;

  /// It goes back by replay from now on. It must be begun again, and no earlier state restored.
  virtual void fall_back(const std::string& reason) = 0;

  /// Null stands for that of this process, which then holds the game. It is valid until the state
  /// next changes.
  virtual const AddressSpace* address_space() const = 0;
  /// It is done again whenever the game is replayed.
  virtual void poke(const Poke& write) = 0;

 protected:
  ~Rewinding() = default;
};

}  // namespace playproof::detail
