#include "explore/input/move_sampler.hpp"

#include <algorithm>
#include <utility>

namespace playproof {
namespace {

constexpr std::size_t most_contexts = 64;
constexpr double keep_steering = 0.75;
constexpr double prior_tries = 8;
/// The longest kind of move lasts up to twice as long.
constexpr double longest_move_seconds = 0.25;
/// Strides are so many doublings longer than other moves.
constexpr std::size_t stride_doublings = 2;
/// Of strides, a direction with no button is as likely as this share of all with one.
constexpr double plain_share = 0.7;
constexpr double floor_share = 0.2;
/// Of all the arms of keys together: what sticks or a pointer get if they act, and what they and
/// chords and tapping get otherwise.
constexpr double acting_class_share = 0.15;
constexpr double other_class_share = 0.015;

Keys steering_part(Keys keys) {
  constexpr Keys across = joined(left_keys, right_keys);
  return keys.without(keys.without(across));
}

}  // namespace

MoveSampler::MoveSampler(const InputModel& inputs, std::function<void(Moves&)> given,
                         int shortest_ticks, int ticks_per_second)
    : inputs_(&inputs), given_(std::move(given)) {
  for (int ticks = shortest_ticks;
       lengths_.size() <= stride_doublings ||
       ticks >> stride_doublings <= longest_move_seconds * ticks_per_second;
       ticks *= 2) {
    length_arms_.push_back({.tally = lengths_.size()});
    lengths_.push_back(ticks);
  }
  list_arms();
}

void MoveSampler::list_arms() {
  effects_ = inputs_->effects();
  arms_.clear();
  arm_tallies_ = 0;
  const std::vector<Key>& keys = inputs_->keys();
  const double plain =
      std::max(1.0, (strides_ ? plain_share : 0) * static_cast<double>(inputs_->buttons().size()));
  for (std::size_t key = 0; key <= keys.size(); ++key) {
    const Keys button = key == 0 ? Keys() : Keys(keys[key - 1]);
    const double prior = key == 0 ? plain : 1;
    for (const Keys direction : inputs_->directions()) {
      if (key == 0 || std::ranges::count(inputs_->buttons(), keys[key - 1]) > 0) {
        arms_.push_back({joined(direction, button), {}, arm_tallies_, prior});
      }
      ++arm_tallies_;
    }
  }
  // With no key to steer by, a stick or the pointer is likely to be the main control.
  const auto of_keys = static_cast<double>(arms_.size());
  const double acting = inputs_->directions().size() == 1 ? 2 : acting_class_share;
  for (const InputClass kind : inputs_->classes()) {
    const bool acts =
        (kind == InputClass::axes && (effects_.axes_act || !effects_.are_known)) ||
        (kind == InputClass::pointer && (effects_.pointer_acts || !effects_.are_known));
    if (kind != InputClass::rest && kind != InputClass::key) {
      arms_.push_back({{}, kind, arm_tallies_++, of_keys * (acts ? acting : other_class_share)});
    }
  }
}

MoveSampler::Tallies& MoveSampler::tallies_for(std::uint64_t context) {
  Tallies& tallies =
      tallies_[tallies_.size() < most_contexts || tallies_.contains(context) ? context : 0];
  tallies.arms.resize(arm_tallies_);
  tallies.lengths.resize(lengths_.size());
  return tallies;
}

/// In proportion to what each has gained, and never so little that it is forgotten.
void MoveSampler::weigh(std::span<const Arm> arms, const std::vector<Tally>& tallies) {
  Tally all{1, 1};
  for (const Arm& arm : arms) {
    all = {all.gain + tallies[arm.tally].gain, all.tries + tallies[arm.tally].tries};
  }
  const double usual = all.gain / all.tries;
  sums_.clear();
  double sum = 0;
  for (const Arm& arm : arms) {
    const Tally& tally = tallies[arm.tally];
    sum += arm.prior *
           ((tally.gain + prior_tries * usual) / (tally.tries + prior_tries) + floor_share * usual);
    sums_.push_back(sum);
  }
}

std::size_t MoveSampler::draw(Rng& rng) const {
  return std::upper_bound(sums_.begin(), sums_.end() - 1, sums_.back() * rng.next()) -
         sums_.begin();
}

MoveSampler::Choice MoveSampler::choose(std::uint64_t context, Keys held, bool strides, Rng& rng) {
  if (std::exchange(strides_, strides) != strides || effects_ != inputs_->effects()) {
    list_arms();
  }
  const Tallies& tallies = tallies_for(context);
  const std::size_t shortest = strides ? stride_doublings : 0;
  weigh(std::span(length_arms_).subspan(shortest, lengths_.size() - stride_doublings),
        tallies.lengths);
  Choice choice{.context = context, .arm = no_arm, .length = shortest + draw(rng)};
  choice.ticks = lengths_[choice.length] + rng.below(lengths_[choice.length]);
  offered_.clear();
  if (given_) {
    given_(offered_);
  }
  if (!offered_.all().empty()) {
    choice.move = rng.pick(offered_.all());
    choice.ticks = std::clamp(choice.ticks, choice.move.ticks,
                              std::max(choice.move.ticks, choice.move.most_ticks));
    return choice;
  }
  // Keeping to one way gets somewhere; choosing anew each time only shuffles on the spot.
  const bool keeps = !steering_part(held).empty() && rng.chance(keep_steering);
  weigh(arms_, tallies.arms);
  const Arm* arm = nullptr;
  int tries = 8;
  do {
    arm = &arms_[draw(rng)];
  } while (keeps && --tries > 0 && steering_part(arm->keys) != steering_part(held));
  choice.arm = arm->tally;
  if (arm->kind) {
    choice.move = inputs_->any_move(*arm->kind, rng);
    choice.ticks = std::max(choice.ticks, choice.move.ticks);
  } else {
    choice.move.hold = joined(arm->keys, inputs_->some_idle_keys(rng));
    choice.move.press =
        rng.chance(0.75) ? choice.move.hold.without(steering_part(arm->keys)) : Keys();
  }
  return choice;
}

void MoveSampler::reward(const Choice& choice, double gain) {
  Tallies& tallies = tallies_for(choice.context);
  if (choice.arm != no_arm) {
    Tally& arm = tallies.arms[choice.arm];
    // A long run of taps counts as the several moves that it takes the place of.
    const double tries = std::max(1, choice.ticks / (2 * lengths_[choice.length]));
    arm = {arm.gain + gain, arm.tries + tries};
  }
  Tally& length = tallies.lengths[choice.length];
  length = {length.gain + gain, length.tries + static_cast<double>(choice.ticks) / lengths_[0]};
}

}  // namespace playproof
