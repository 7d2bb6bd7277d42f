#include "layers/reach/scout/chart.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

namespace playproof::reach {
namespace {

/// With more flags than these, they make no spots of their own.
constexpr std::size_t most_spot_flags = 3;
/// With more bodies than these, flags and timers that belong to none are left out.
constexpr std::size_t few_bodies = 2;
constexpr double region_cells = 2;
/// Of a speed's grain.
constexpr double speed_classes = 1.5;
constexpr int finest = 3;

constexpr int most_spot_rivals = 64;
constexpr int camp_rivals = 4;
constexpr int situation_rivals = 8;
constexpr double visit_weight = 0.1;
constexpr double back_share = 0.2;
constexpr double situation_share = 0.7;
/// Many bodies make new spots faster than each can be tried.
constexpr double crowded_fresh_share = 0.3;

std::uint64_t with_value(std::uint64_t hash, double value) {
  return Likeness::mixed(hash, std::bit_cast<std::uint64_t>(value + 0.0));
}

/// Rounds down, with no call.
std::uint64_t with_steps(std::uint64_t hash, double steps) {
  const auto whole = static_cast<std::int64_t>(std::clamp(steps, -1e18, 1e18));
  return Likeness::mixed(hash, whole - (static_cast<double>(whole) > steps ? 1 : 0));
}

template <class Item>
std::uint32_t index_in(std::vector<Item>& items, HashTable& table, std::uint64_t key) {
  const auto [index, is_new] = table.emplace(key, static_cast<std::uint32_t>(items.size()));
  if (is_new) {
    items.emplace_back();
  }
  return index;
}

}  // namespace

void Chart::redraw(const std::vector<Role>& roles) {
  Chart blank;
  blank.camps_ = std::move(camps_);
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
    } else if (role.kind != Role::Kind::noise && (role.body >= 0 || bodies_.size() <= few_bodies)) {
      bodies_[std::max(role.body, 0)].details.push_back(leaf);
    }
  }
}

std::uint64_t Chart::cell_of(const Body& body, std::span<const double> values, double scale) {
  std::uint64_t cell = body.axes.empty() ? 0 : body.axes.front().first;
  for (const auto& [leaf, cells_a_unit] : body.axes) {
    cell = with_steps(Likeness::mixed(cell, 1), values[leaf] * cells_a_unit * scale);
  }
  return cell;
}

std::uint64_t Chart::manner_of(const Body& body, std::span<const double> values) const {
  std::uint64_t manner = Likeness::mixed(body.trend, bodies_.size() <= few_bodies ? flags_ : 0);

  for (const std::size_t leaf : body.details) {
    const Role& role = roles_[leaf];
    if (role.kind == Role::Kind::speed) {
      manner =
          with_steps(manner, values[leaf] / role.grain * speed_classes * (1 + fineness_) + 0.5);
    } else {
      manner = with_value(manner,
                          role.kind == Role::Kind::timer && values[leaf] != 0 ? 1 : values[leaf]);
    }
  }
  return manner;
}

void Chart::note_situation(std::span<const double> values) {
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

void Chart::look_at(Body& body, std::span<const double> values, bool all, Sight& sight) {
  const std::uint64_t cell = cell_of(body, values, 1);
  const bool has_entered = std::exchange(body.cell, cell) != cell || all;
  const std::uint64_t setting = Likeness::mixed(
      situation_,
      flag_leaves_.size() <= most_spot_flags && bodies_.size() <= few_bodies ? flags_ : 0);
  const std::size_t known = spots_.size();
  const std::uint32_t index = index_in(spots_, spot_index_, Likeness::mixed(cell, setting));
  Spot& spot = spots_[index];
  if (spots_.size() > known) {
    spot.situation = situation_;
    spot.region = index_in(region_tries_, region_index_,
                           Likeness::mixed(cell_of(body, values, 1 / region_cells), setting));
    sight.new_spot = true;
  }
  const std::uint64_t way = Likeness::mixed(
      index, fineness_ == 0 ? 0 : cell_of(body, values, 1 << std::min(fineness_, finest)));
  const std::uint64_t manner = manner_of(body, values);
  bool is_new = ways_.emplace(Likeness::mixed(way, manner)).second;
  // Where one body waits may matter to another.
  for (std::size_t i = 0; has_entered && i < bodies_.size(); ++i) {
    if (&bodies_[i] != &body) {
      is_new = ways_.emplace(Likeness::mixed(index, ~bodies_[i].cell)).second || is_new;
    }
  }
  if (std::pair(!is_new, spot.visits) <= std::pair(!sight.is_new, sight.visits)) {
    sight = {sight.new_spot, is_new, spot.visits, index,
             is_new ? index_in(manners_, manner_index_, manner) : 0};
  }
  ++spot.visits;
}

Chart::Sight Chart::look(std::span<const double> values, std::span<const Gauges::Change> changes,
                         bool all) {
  std::uint64_t moved = bodies_.size() == 1 ? 1 : 0;
  std::ranges::for_each(bodies_, [](Body& body) { body.trend = 0; });
  for (const Gauges::Change& change : changes) {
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
      look_at(bodies_[body], values, all, sight);
    }
  }
  return sight;
}

Chart::CampId Chart::add(Camp camp) {
  camps_.push_back(camp);
  return size() - 1;
}

void Chart::enter(CampId id, const Sight& sight) {
  Camp& camp = camps_[id];
  camp.spot = sight.spot;
  camp.manner = sight.manner;
  Spot& spot = spots_[sight.spot];
  if (spot.camps.empty()) {
    situations_[spot.situation].spots.push_back(sight.spot);
    fresh_spots_.push_back(sight.spot);
  }
  spot.camps.push_back(id);
  spot.depth = std::min(spot.depth, camp.depth);
  spot.tries += camp.tries;
  region_tries_[spot.region] += camp.tries;
  situations_[spot.situation].tries += camp.tries;
}

Chart::CampId Chart::furthest() const {
  const auto spot = std::ranges::max_element(
      spots_, {}, [](const Spot& each) { return each.camps.empty() ? -1 : each.depth; });
  return spot == spots_.end() || spot->camps.empty() ? 0 : spot->camps.front();
}

/// What is little known and far from the start comes first: a way on is likeliest there.
double Chart::cost_of(const Spot& spot) const {
  const double progress = spot.depth + 1.0;
  return (1 + spot.tries + visit_weight * spot.visits) *
         std::sqrt(1.0 + region_tries_[spot.region]) / (progress * progress);
}

const Chart::Spot& Chart::choose_spot(Rng& rng) {
  while (!fresh_spots_.empty() && spots_[fresh_spots_.back()].tries > 0) {
    fresh_spots_.pop_back();
  }
  if (!fresh_spots_.empty() && (bodies_.size() <= few_bodies || rng.chance(crowded_fresh_share))) {
    return spots_[fresh_spots_.back()];
  }
  const auto situation_cost = [](const Situation& each) {
    return each.spots.empty() ? HUGE_VAL : std::ldexp(1 + each.tries, -each.remoteness);
  };
  const Situation* within = &rng.pick(situations_);
  for (int rivals = situation_rivals; rivals > 0; --rivals) {
    const Situation& rival = rng.pick(situations_);
    within = situation_cost(rival) < situation_cost(*within) ? &rival : within;
  }
  const bool anywhere = within->spots.empty() || !rng.chance(situation_share);
  const Spot* best = &spots_[camps_.front().spot];
  double least = HUGE_VAL;
  for (int rivals = 1 + rng.below(most_spot_rivals); rivals > 0; --rivals) {
    const Spot& rival = anywhere ? rng.pick(spots_) : spots_[rng.pick(within->spots)];
    if (const double cost = cost_of(rival); !rival.camps.empty() && cost < least) {
      best = &rival;
      least = cost;
    }
  }
  return *best;
}

Chart::CampId Chart::camp_in(const Spot& spot, Rng& rng) const {
  const auto cost = [&](CampId id) {
    const Yield& yield = manners_[camps_[id].manner];
    return camps_[id].lost ? HUGE_VAL
                           : (1 + camps_[id].tries) * (yield.tries + 4) / (yield.gain + 4);
  };
  CampId best = rng.pick(spot.camps);
  for (int rival = 0; rival < camp_rivals; ++rival) {
    const CampId other = rng.pick(spot.camps);
    best = cost(other) < cost(best) ? other : best;
  }
  return best;
}

Chart::CampId Chart::choose(Rng& rng) {
  CampId id = camp_in(choose_spot(rng), rng);
  Spot& spot = spots_[camps_[id].spot];
  ++spot.tries;
  ++region_tries_[spot.region];
  ++situations_[spot.situation].tries;
  // The edge of what is known is often past saving, and needs another run-up.
  if (camps_[id].lost || (spot.tries > 1 && rng.chance(back_share))) {
    for (int steps = 1 + rng.below(1 << rng.below(5));
         (steps > 0 || camps_[id].lost) && camps_[id].before != no_camp; --steps) {
      id = camps_[id].before;
    }
  }
  ++camps_[id].tries;
  return id;
}

void Chart::credit(CampId id, double gain) {
  Yield& yield = manners_[camps_[id].manner];
  yield = {yield.gain + gain, yield.tries + 1};
}

std::size_t Chart::bytes() const {
  return 2 * (camps_.size() * (sizeof(Camp) + sizeof(CampId)) + spots_.size() * sizeof(Spot) +
              situations_.size() * sizeof(Situation)) +
         spot_index_.bytes() + region_index_.bytes() + situation_index_.bytes() + ways_.bytes();
}

}  // namespace playproof::reach
