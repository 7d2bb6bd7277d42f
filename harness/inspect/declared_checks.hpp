#pragma once

#include <deque>
#include <optional>

#include "playproof/detail/instance.hpp"

#include "core/expectation.hpp"
#include "inspect/inspection.hpp"

namespace playproof {

/// Adds the conditions of a game's settings to its own checks and goals.
class DeclaredChecks {
 public:
  /// They read `game`. Throws BadInput for a name that the game itself has given.
  DeclaredChecks(const Instance& game, const Inspection& inspection, BoundChecks& checks,
                 BoundSearch& search);

  /// Looks their paths up, once the game has begun. Throws BadInput.
  void bind();
  /// The variables that the goals and `lost` read.
  std::vector<std::string> paths() const;

 private:
  struct Bound {
    const Declarations::Entry* entry = nullptr;
    bool guides = false;
    std::optional<Expectation> expectation;
    bool was_judged = false;
  };

  std::function<bool()> test_of(const Declarations::Entry& entry);
  void add_invariant(const Declarations::Entry& entry, BoundChecks& checks);

  const Instance* game_;
  bool is_lenient_;
  std::deque<Bound> all_;
};

}  // namespace playproof
