#pragma once

#include <functional>
#include <span>
#include <unordered_map>
#include <vector>

#include "explore/input/input_model.hpp"

namespace playproof {

/// Chooses short moves. It learns, for each way that the flags stand, which controls and which
/// lengths lead somewhere new.
class MoveSampler {
 public:
  struct Choice {
    Move move;
    int ticks = 1;
    std::uint64_t context = 0;
    /// `no_arm` for one of the game's own moves.
    std::size_t arm = 0;
    std::size_t length = 0;
  };

  /// `given` is the game's own hint, or empty.
  MoveSampler(const InputModel& inputs, std::function<void(Moves&)> given, int shortest_ticks,
              int ticks_per_second);

  /// `strides` are longer and plainer moves, for bodies that have far to go.
  Choice choose(std::uint64_t context, Keys held, bool strides, Rng& rng);
  void reward(const Choice& choice, double gain);

 private:
  static constexpr std::size_t no_arm = std::numeric_limits<std::size_t>::max();

  /// A direction with a button or none, or else a class of input.
  struct Arm {
    Keys keys;
    std::optional<InputClass> kind;
    /// Where its tally lies, whichever controls are found to act.
    std::size_t tally = 0;
    double prior = 1;
  };
  struct Tally {
    double gain = 0;
    double tries = 0;
  };
  struct Tallies {
    std::vector<Tally> arms;
    std::vector<Tally> lengths;
  };

  void list_arms();
  Tallies& tallies_for(std::uint64_t context);
  void weigh(std::span<const Arm> arms, const std::vector<Tally>& tallies);
  std::size_t draw(Rng& rng) const;

  const InputModel* inputs_;
  std::function<void(Moves&)> given_;
  /// What `arms_` was made for.
  ControlEffects effects_;
  bool strides_ = false;
  std::vector<Arm> arms_;
  std::size_t arm_tallies_ = 0;
  std::vector<int> lengths_;
  std::vector<Arm> length_arms_;
  std::unordered_map<std::uint64_t, Tallies> tallies_;
  /// The running sums of the latest weighing.
  std::vector<double> sums_;
  Moves offered_{0};
};

}  // namespace playproof
