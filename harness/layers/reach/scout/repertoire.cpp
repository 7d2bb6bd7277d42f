#include "layers/reach/scout/repertoire.hpp"

#include <algorithm>

namespace playproof::reach {
namespace {

constexpr std::size_t most_contexts = 64;
constexpr std::size_t no_chord = std::numeric_limits<std::size_t>::max();
constexpr double keep_steering = 0.75;
constexpr double prior_tries = 8;
/// The longest kind of move lasts up to twice as long.
constexpr double longest_hold_seconds = 0.25;
constexpr double floor_share = 0.2;

Keys steering_part(Keys keys) {
  constexpr Keys across = joined(left_keys, right_keys);
  return keys.without(keys.without(across));
}

}  // namespace

Repertoire::Repertoire(const Session& session, std::function<void(Moves&)> given,
                       int shortest_ticks)
    : given_(std::move(given)),
      defaults_(session),
      has_more_than_keys_(session.game().controls.pointer || !session.game().controls.axes.empty()),
      chords_(defaults_.usual_chords()) {
  const double longest = longest_hold_seconds * session.game().ticks_per_second;
  for (int ticks = shortest_ticks; lengths_.empty() || ticks <= longest; ticks *= 2) {
    lengths_.push_back(ticks);
  }
}

Repertoire::Lore& Repertoire::lore_for(std::uint64_t context) {
  Lore& lore = lore_[lore_.size() < most_contexts || lore_.contains(context) ? context : 0];
  lore.chords.resize(chords_.size());
  lore.lengths.resize(lengths_.size());
  return lore;
}

/// In proportion to what each has gained, and never so seldom that it is forgotten.
std::size_t Repertoire::draw(const std::vector<Tally>& tallies, Rng& rng) {
  Tally all{1, 1};
  for (const Tally& tally : tallies) {
    all = {all.gain + tally.gain, all.tries + tally.tries};
  }
  const double usual = all.gain / all.tries;
  const auto weight = [&](const Tally& tally) {
    return (tally.gain + prior_tries * usual) / (tally.tries + prior_tries) + floor_share * usual;
  };
  double left = 0;
  std::ranges::for_each(tallies, [&](const Tally& tally) { left += weight(tally); });
  left *= rng.next();
  std::size_t index = 0;
  while (index + 1 < tallies.size() && (left -= weight(tallies[index])) > 0) {
    ++index;
  }
  return index;
}

Repertoire::Choice Repertoire::choose(std::uint64_t context, Keys held, Rng& rng) {
  const Lore& lore = lore_for(context);
  Choice choice{.context = context, .chord = no_chord, .length = draw(lore.lengths, rng)};
  choice.ticks = lengths_[choice.length] + rng.below(lengths_[choice.length]);
  offered_.clear();
  if (given_) {
    given_(offered_);
  } else if (has_more_than_keys_ && rng.chance(chords_.size() > 1 ? 0.25 : 0.9)) {
    defaults_.offer_any_but_keys(offered_, rng);
  }
  if (!offered_.all().empty()) {
    choice.move = rng.pick(offered_.all());
    choice.ticks = std::clamp(choice.ticks, choice.move.ticks,
                              std::max(choice.move.ticks, choice.move.most_ticks));
    return choice;
  }
  // Keeping to one way gets somewhere; choosing anew each time only shuffles on the spot.
  const bool keeps = !steering_part(held).empty() && rng.chance(keep_steering);
  int tries = 8;
  do {
    choice.chord = draw(lore.chords, rng);
  } while (keeps && --tries > 0 && steering_part(chords_[choice.chord]) != steering_part(held));
  choice.move.hold = chords_[choice.chord];
  if (rng.chance(0.75)) {
    choice.move.press = choice.move.hold.without(steering_part(choice.move.hold));
  }
  return choice;
}

void Repertoire::reward(const Choice& choice, double gain) {
  Lore& lore = lore_for(choice.context);
  if (choice.chord != no_chord) {
    Tally& chord = lore.chords[choice.chord];
    chord = {chord.gain + gain, chord.tries + 1};
  }
  Tally& length = lore.lengths[choice.length];
  length = {length.gain + gain, length.tries + static_cast<double>(choice.ticks) / lengths_[0]};
}

}  // namespace playproof::reach
