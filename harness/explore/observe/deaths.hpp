#pragma once

#include <algorithm>
#include <span>
#include <utility>
#include <vector>

#include "explore/observe/roles.hpp"

namespace playproof {

/// Learns which states are lost. A death shows as a field changing while the places freeze, or leap
/// back to where they began; a change that has done so again and again is taken for one at once.
class DeathDetector {
 public:
  enum class News : std::uint8_t {
    none,
    /// Something has changed that may be a death, so play on.
    in_doubt,
    /// So is every state since the places last moved.
    lost,
  };

  DeathDetector(const FieldReader& reader, const RoleLearner& learner, double samples_a_second);

  /// Play goes on from a state that is not lost.
  void set_out();
  News see(std::span<const FieldReader::Change> changes);
  /// Whether some field has the value that it has taken at every death.
  bool seems_lost() const;
  /// Whether a change that was taken for a death has since proved harmless. Asking clears it.
  bool has_erred() { return std::exchange(has_erred_, false); }
  /// For when fields have come to mean something else.
  void forget() { std::ranges::fill(votes_, Votes()); }
  /// Whether the places have just moved by a small step.
  bool moved() const { return moved_; }

 private:
  static constexpr int trusted_after = 3;

  struct Votes {
    int fatal = 0;
    int harmless = 0;
    /// What the leaf became at the fatal ones; NaN if that varies.
    double value = 0;
    /// How often it has been seen while it was trusted to be fatal.
    std::uint32_t uses = 0;

    bool is_trusted_fatal() const { return fatal >= trusted_after + 4 * harmless; }
  };

  bool note_motion(std::span<const FieldReader::Change> changes);
  bool is_at_start() const;
  bool has_got_on() const;
  News vote_fatal();
  void vote_harmless();

  const FieldReader* reader_;
  const RoleLearner* learner_;
  std::vector<double> start_;
  /// For each suspect leaf, its values before and after it changed.
  std::vector<double> before_;
  std::vector<double> after_;
  int longest_doubt_;
  std::vector<Votes> votes_;
  /// The votes for what has changed since the places last moved.
  std::vector<std::size_t> suspects_;
  int samples_in_doubt_ = 0;
  bool leapt_ = false;
  bool has_erred_ = false;
  bool was_at_start_ = false;
  bool moved_ = false;
};

}  // namespace playproof
