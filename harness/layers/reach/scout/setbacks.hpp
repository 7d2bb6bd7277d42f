#pragma once

#include <map>
#include <span>
#include <vector>

#include "layers/reach/scout/roles.hpp"

namespace playproof::reach {

/// Learns which states are lost. A death shows as a field changing while the places freeze, or leap
/// back to where they began; a change that has done so again and again is taken for one at once.
class Setbacks {
 public:
  enum class News : std::uint8_t {
    none,
    /// Something has changed that may be a death, so play on.
    in_doubt,
    /// So is every state since the places last moved.
    lost,
  };

  Setbacks(const Gauges& gauges, const RoleLearner& learner, double looks_a_second);

  /// Play goes on from a state that is not lost.
  void set_out();
  News see(std::span<const Gauges::Change> changes);
  /// Whether the places have just moved by a small step.
  bool moved() const { return moved_; }

 private:
  /// A leaf, and whether it rose.
  using Sign = std::pair<std::size_t, bool>;
  struct Votes {
    int fatal = 0;
    int harmless = 0;
  };

  bool note_motion(std::span<const Gauges::Change> changes);
  bool is_at_start() const;
  bool has_got_on() const;
  News vote_fatal();

  const Gauges* gauges_;
  const RoleLearner* learner_;
  std::vector<double> start_;
  int longest_doubt_;
  std::vector<Votes> votes_;
  /// The votes for what has changed since the places last moved.
  std::vector<std::size_t> suspects_;
  int looks_in_doubt_ = 0;
  bool leapt_ = false;
  bool moved_ = false;
};

}  // namespace playproof::reach
