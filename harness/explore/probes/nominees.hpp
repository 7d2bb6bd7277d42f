// A first sift of all of a game's memory, for the values that are worth following.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "inspect/inspector.hpp"

namespace playproof {

struct Nominee {
  std::string path;
  /// For memory with no names.
  std::uintptr_t address = 0;
  /// It lies in the executable's own data, and so at one place however play has gone.
  bool is_static = false;
  /// It is a part of a function's own static, which most often only lasts for want of a stack.
  bool is_scratch = false;
};

/// It is shown how several inputs end, from each of some states.
class Sieve {
 public:
  virtual ~Sieve() = default;

  /// The first of a state is with no input.
  virtual void look(Inspector& game, bool is_first) = 0;
  /// Gives how many values have come out otherwise with each input.
  virtual std::size_t end_state() = 0;
  virtual std::vector<Nominee> nominees() const = 0;
  /// Whole numbers that have never changed, and might with a key or a door: those that belong with
  /// a hero's place first.
  virtual std::vector<Nominee> sleepers(const Nominee& hero, Inspector& game) const = 0;
};

std::unique_ptr<Sieve> sieve_of_names();
std::unique_ptr<Sieve> sieve_of_words();

/// The path without its last member; empty for a plain variable.
std::string owner_of(const std::string& path);

}  // namespace playproof
