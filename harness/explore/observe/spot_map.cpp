#include "explore/observe/spot_map.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

#include "playproof/math.hpp"

#include "explore/corpus/tournament.hpp"

namespace playproof {
namespace {

/// With more flags than these, they make no spots of their own.
constexpr std::size_t most_spot_flags = 3;
constexpr double region_cells = 2;
constexpr double formation_cells = 4;
/// Of a speed's grain.
constexpr double speed_classes = 1.5;
constexpr int finest = 3;

constexpr int most_spot_rivals = 64;
constexpr int entry_rivals = 4;
constexpr int situation_rivals = 8;
constexpr double visit_weight = 0.1;
constexpr double back_share = 0.2;
constexpr double situation_share = 0.7;
/// Many bodies make new spots faster than each can be tried.
constexpr double crowded_fresh_share = 0.3;
/// Past so many tries for each of its spots, a situation of a crowded map soon loses its lead.
constexpr double thorough_tries = 4;
constexpr double formation_share = 0.5;
/// How strongly a formation is preferred for the mean distance of its bodies.
constexpr double advance_power = 4;

std::uint64_t with_value(std::uint64_t hash, double value) {
  return Likeness::mixed(hash, std::bit_cast<std::uint64_t>(value + 0.0));
}

/// Rounds down, with no call.
std::uint64_t with_steps(std::uint64_t hash, double steps) {
  const auto whole = static_cast<std::int64_t>(std::clamp(steps, -1e18, 1e18));
  return Likeness::mixed(hash, whole - (static_cast<double>(whole) > steps ? 1 : 0));
}

template <class Item>
std::uint32_t index_in(std::vector<Item>& items, HashIndex& table, std::uint64_t key) {
  const auto [index, is_new] = table.try_emplace(key, static_cast<std::uint32_t>(items.size()));
  if (is_new) {
    items.emplace_back();
  }
  return index->second;
}

}  // namespace

void SpotMap::redraw(const std::vector<Role>& roles) {
  SpotMap blank;
  blank.entries_ = std::move(entries_);
  blank.fineness_ = fineness_;
  blank.first_values_ = std::move(first_values_);
  *this = std::move(blank);
  roles_ = roles;
  shows_speeds_ = std::ranges::count(roles, Role::Kind::speed, &Role::kind) > 0;
  bodies_.resize(roles.empty() ? 1
                               : 1 + std::max(0, std::ranges::max(roles, {}, &Role::body).body));
  for (std::size_t leaf = 0; leaf < roles.size(); ++leaf) {
    const Role& role = roles[leaf];
    if (role.kind == Role::Kind::situation) {
      situation_leaves_.push_back(leaf);
    } else if (role.kind == Role::Kind::place) {
      bodies_[role.body].axes.emplace_back(leaf, 1 / role.grain);
    } else if (role.kind == Role::Kind::flag && (role.body < 0 || bodies_.size() == 1)) {
      flag_leaves_.push_back(leaf);
    } else if (role.kind != Role::Kind::noise && (role.body >= 0 || !is_crowded())) {
      bodies_[std::max(role.body, 0)].details.push_back(leaf);
    }
  }
}

std::uint64_t SpotMap::cell_of(const Body& body, std::span<const double> values, double scale) {
  std::uint64_t cell = body.axes.empty() ? 0 : body.axes.front().first;
  for (const auto& [leaf, cells_a_unit] : body.axes) {
    cell = with_steps(Likeness::mixed(cell, 1), values[leaf] * cells_a_unit * scale);
  }
  return cell;
}

std::uint64_t SpotMap::manner_of(const Body& body, std::span<const double> values) const {
  std::uint64_t manner = Likeness::mixed(body.trend, !is_crowded() ? flags_ : 0);

  for (const std::size_t leaf : body.details) {
    const Role& role = roles_[leaf];
    if (role.kind == Role::Kind::speed && !is_crowded()) {
      manner =
          with_steps(manner, values[leaf] / role.grain * speed_classes * (1 + fineness_) + 0.5);
    } else {
      manner =
          with_value(manner, role.kind != Role::Kind::flag && values[leaf] != 0 ? 1 : values[leaf]);
    }
  }
  return manner;
}

void SpotMap::note_situation(std::span<const double> values) {
  if (first_values_.empty()) {
    first_values_.assign(values.begin(), values.end());
  }
  std::uint64_t key = 0;
  for (const std::size_t leaf : situation_leaves_) {
    key = values[leaf] == first_values_[leaf] ? key : with_value(key + leaf, values[leaf]);
  }
  const std::size_t known = situations_.size();
  situation_ = index_in(situations_, situation_index_, key);
  for (std::size_t i = 0; situations_.size() > known && i < situation_leaves_.size(); ++i) {
    const auto whole = [&](std::span<const double> of) {
      return static_cast<std::uint32_t>(std::clamp(of[situation_leaves_[i]], 0.0, 4e9));
    };
    situations_.back().remoteness += std::popcount(whole(values) ^ whole(first_values_));
  }
}

void SpotMap::observe_body(Body& body, std::span<const double> values, bool all, Sight& sight) {
  const std::uint64_t cell = cell_of(body, values, 1);
  const bool has_moved = std::exchange(body.cell, cell) != cell;
  const bool has_entered = has_moved || all;
  body.ground = has_entered ? index_in(grounds_, ground_index_, cell) : body.ground;
  const std::uint64_t setting = Likeness::mixed(
      situation_, flag_leaves_.size() <= most_spot_flags && !is_crowded() ? flags_ : 0);
  const std::size_t known = spots_.size();
  const std::uint32_t index = index_in(spots_, spot_index_, Likeness::mixed(cell, setting));
  Spot& spot = spots_[index];
  if (spots_.size() > known) {
    spot.situation = situation_;
    spot.region = index_in(region_tries_, region_index_,
                           Likeness::mixed(cell_of(body, values, 1 / region_cells), setting));
    spot.ground = body.ground;
    sight.new_spot = true;
    sight.new_place = places_.insert(Likeness::mixed(cell, situation_)).second || sight.new_place;
  }
  distance_ += has_moved && !all ? 1 : 0;
  spot.distance = std::min(spot.distance, distance_);
  distance_ = bodies_.size() == 1 ? spot.distance : distance_;
  const std::uint64_t way = Likeness::mixed(
      index, fineness_ == 0 ? 0 : cell_of(body, values, 1 << std::min(fineness_, finest)));
  const std::uint64_t manner = manner_of(body, values);
  bool is_new = ways_.emplace(Likeness::mixed(way, manner)).second;
  // Where one body waits may matter to another.
  for (std::size_t i = 0; has_entered && i < bodies_.size(); ++i) {
    if (&bodies_[i] != &body) {
      const std::uint64_t other = cell_of(bodies_[i], values, is_crowded() ? 1 / region_cells : 1);
      is_new = ways_.emplace(Likeness::mixed(index, ~other)).second || is_new;
    }
  }
  if (std::pair(!is_new, spot.visits) <= std::pair(!sight.is_new, sight.visits)) {
    sight = {sight.new_spot, sight.new_place,
             is_new,         spot.visits,
             index,          is_new ? index_in(manners_, manner_index_, manner) : 0};
  }
  ++spot.visits;
  Ground& ground = grounds_[body.ground];
  ground = {ground.visits + 1, std::min(ground.distance, distance_)};
}

SpotMap::Sight SpotMap::observe(std::span<const double> values,
                                std::span<const FieldReader::Change> changes, bool all) {
  std::uint64_t moved = bodies_.size() == 1 ? 1 : 0;
  std::ranges::for_each(bodies_, [](Body& body) { body.trend = 0; });
  for (const FieldReader::Change& change : changes) {
    const Role& role = roles_[change.leaf];
    all = all || role.kind == Role::Kind::situation;
    if (role.kind == Role::Kind::place) {
      moved |= std::uint64_t{1} << role.body;
      // Which way the places go stands in for speeds that the game does not show.
      bodies_[role.body].trend +=
          shows_speeds_ ? 0 : Likeness::mixed(2 * change.leaf, change.to > change.from ? 1 : 0);
    }
  }
  if (all) {
    note_situation(values);
  }
  flags_ = 0;
  for (const std::size_t leaf : flag_leaves_) {
    flags_ = with_value(flags_, values[leaf]);
  }
  Sight sight;
  for (std::size_t body = 0; body < bodies_.size(); ++body) {
    if (all || (moved >> body & 1U) != 0) {
      observe_body(bodies_[body], values, all, sight);
    }
  }
  if (is_crowded() && (all || moved != 0)) {
    formation_ = situation_;
    for (const Body& body : bodies_) {
      formation_ = Likeness::mixed(formation_, cell_of(body, values, 1 / formation_cells));
    }
    sight.is_new = sight.is_new || !formation_index_.contains(formation_);
  }
  return sight;
}

SpotMap::EntryId SpotMap::add(Entry entry) {
  entries_.push_back(entry);
  return size() - 1;
}

void SpotMap::enter(EntryId id, const Sight& sight) {
  Entry& entry = entries_[id];
  entry.spot = sight.spot;
  entry.manner = sight.manner;
  Spot& spot = spots_[sight.spot];
  if (spot.entries.empty()) {
    situations_[spot.situation].spots.push_back(sight.spot);
    fresh_spots_.push_back(sight.spot);
  }
  spot.entries.push_back(id);
  spot.distance = std::min(spot.distance, entry.distance);
  spot.tries += entry.tries;
  region_tries_[spot.region] += entry.tries;
  situations_[spot.situation].tries += entry.tries;
  entry.formation = index_in(formations_, formation_index_, formation_);
  Formation& formation = formations_[entry.formation];
  if (formation.entries.empty()) {
    situations_[spot.situation].formations.push_back(entry.formation);
    for (const Body& body : bodies_) {
      formation.advance *= playproof::pow(5.0 + grounds_[body.ground].distance,
                                          advance_power / static_cast<double>(bodies_.size()));
    }
  }
  formation.entries.push_back(id);
  formation.tries += entry.tries;
}

SpotMap::EntryId SpotMap::furthest() const {
  const auto spot = std::ranges::max_element(
      spots_, {}, [](const Spot& each) { return each.entries.empty() ? -1 : each.distance; });
  return spot == spots_.end() || spot->entries.empty() ? 0 : spot->entries.front();
}

/// What is little known and far from the start comes first: a way on is likeliest there.
double SpotMap::cost_of(const Spot& spot) const {
  const double progress = spot.distance + 1.0;
  // Each situation opens a crowded map anew, so ground that none has covered much counts for more.
  const double covered = is_crowded() ? 1.0 + grounds_[spot.ground].visits : 1.0;
  return (1 + spot.tries + visit_weight * spot.visits) *
         std::sqrt((1.0 + region_tries_[spot.region]) * covered) / (progress * progress);
}

/// Each gets tries by its size, and many more for being far from the first.
const SpotMap::Situation& SpotMap::choose_situation(Rng& rng) const {
  return *best_of(
      situation_rivals + 1, [&] { return &rng.pick(situations_); },
      [&](const Situation* each) {
        const double tries = (1.0 + each->tries) / static_cast<double>(each->spots.size());
        return is_crowded()
                   ? std::ldexp(tries * (1 + tries / thorough_tries), -2 * each->remoteness)
                   : std::ldexp(tries, -each->remoteness);
      });
}

SpotMap::EntryId SpotMap::choose_entry(Rng& rng) {
  while (!fresh_spots_.empty() && spots_[fresh_spots_.back()].tries > 0) {
    fresh_spots_.pop_back();
  }
  if (!fresh_spots_.empty() && (!is_crowded() || rng.chance(crowded_fresh_share))) {
    return entry_in(spots_[fresh_spots_.back()], rng);
  }
  const Situation& within = choose_situation(rng);
  const int rivals = 1 + rng.below(most_spot_rivals);
  // Bodies that must help each other do so where all have come furthest.
  if (is_crowded() && !within.formations.empty() && rng.chance(formation_share)) {
    return rng.pick(best_of(
                        rivals, [&] { return &formations_[rng.pick(within.formations)]; },
                        [](const Formation* each) { return (1 + each->tries) / each->advance; })
                        ->entries);
  }
  const bool anywhere = within.spots.empty() || !rng.chance(situation_share);
  const Spot* best = best_of(
      rivals, [&] { return anywhere ? &rng.pick(spots_) : &spots_[rng.pick(within.spots)]; },
      [&](const Spot* each) { return each->entries.empty() ? HUGE_VAL : cost_of(*each); });
  return best->entries.empty() ? 0 : entry_in(*best, rng);
}

SpotMap::EntryId SpotMap::entry_in(const Spot& spot, Rng& rng) const {
  const auto cost = [&](EntryId id) {
    const Yield& yield = manners_[entries_[id].manner];
    return entries_[id].lost ? HUGE_VAL
                             : (1 + entries_[id].tries) * (yield.tries + 4) / (yield.gain + 4);
  };
  return best_of(
      entry_rivals + 1, [&] { return rng.pick(spot.entries); }, cost);
}

SpotMap::EntryId SpotMap::choose(Rng& rng) {
  EntryId id = choose_entry(rng);
  ++formations_[entries_[id].formation].tries;
  Spot& spot = spots_[entries_[id].spot];
  ++spot.tries;
  ++region_tries_[spot.region];
  ++situations_[spot.situation].tries;
  // The edge of what is known is often past saving, and needs another run-up.
  if (entries_[id].lost || (spot.tries > 1 && rng.chance(back_share))) {
    for (int steps = 1 + rng.below(1 << rng.below(5));
         (steps > 0 || entries_[id].lost) && entries_[id].before != no_entry; --steps) {
      id = entries_[id].before;
    }
  }
  ++entries_[id].tries;
  return id;
}

void SpotMap::credit(EntryId id, double gain) {
  Yield& yield = manners_[entries_[id].manner];
  yield = {yield.gain + gain, yield.tries + 1};
}

bool SpotMap::is_crowded() const {
  return std::ssize(bodies_) > few_bodies;
}

std::size_t SpotMap::bytes() const {
  return 2 * (entries_.size() * (sizeof(Entry) + 2 * sizeof(EntryId)) +
              spots_.size() * sizeof(Spot) + situations_.size() * sizeof(Situation) +
              formations_.size() * sizeof(Formation)) +
         bytes_of_table(spot_index_) + bytes_of_table(region_index_) +
         bytes_of_table(situation_index_) + bytes_of_table(ways_) + bytes_of_table(places_);
}

}  // namespace playproof
