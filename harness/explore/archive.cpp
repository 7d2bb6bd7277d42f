#include "explore/archive.hpp"

#include <algorithm>
#include <limits>
#include <ranges>
#include <utility>

#include "explore/temperament.hpp"
#include "host/codec.hpp"

namespace playproof {
namespace {

constexpr int most_rivals = 32;
/// A pair of values is this many times less remarkable than one new value.
constexpr std::int64_t pair_penalty = 4;
/// For a root, or a point along a tape that the lane was given.
constexpr std::int64_t featureless_staleness = 16;

}  // namespace

Archive::Archive(std::string_view saved) {
  if (!saved.empty()) {
    decode_into(saved, moments_, events_, openings_);
  }
  for (Index index = 0; index < size(); ++index) {
    set_look(index, std::exchange(moments_[index].look, 0));
  }
}

std::string Archive::save() const {
  return encode(moments_, events_, openings_);
}

Archive::Index Archive::add_root(std::uint32_t seed, const std::string& opening) {
  const auto position = std::ranges::find(openings_, opening) - openings_.begin();
  if (position == std::ssize(openings_)) {
    openings_.push_back(opening);
  }
  moments_.push_back({.opening = static_cast<std::int32_t>(position), .seed = seed});
  return size() - 1;
}

Archive::Index Archive::add(Index parent, const Route& route,
                            std::optional<Novelty::Feature> feature) {
  Moment& before = moments_[parent];
  before.next = before.next == none ? size() : before.next;
  const Moment moment{.parent = parent,
                      .opening = before.opening,
                      .seed = before.seed,
                      .first_event = static_cast<std::uint32_t>(events_.size()),
                      .events = static_cast<std::uint32_t>(route.events.size()),
                      .ticks = static_cast<std::int32_t>(route.ticks),
                      .depth = before.depth + static_cast<std::int32_t>(route.ticks),
                      .feature = feature};
  moments_.push_back(moment);
  events_.insert(events_.end(), route.events.begin(), route.events.end());
  return size() - 1;
}

void Archive::set_look(Index index, std::uint32_t look) {
  if (moments_[index].look == 0 && look != 0) {
    moments_[index].look = look;
    by_look_[look].push_back(index);
  }
}

Archive::Index Archive::look_alike(std::uint32_t look, Rng& rng) const {
  const auto found = by_look_.find(look);
  if (found == by_look_.end()) {
    return none;
  }
  // The earliest are favoured, because guides come first and lead furthest.
  const std::vector<Index>& alike = found->second;
  const Index other = alike[any_length(rng, 1, static_cast<int>(alike.size())) - 1];
  return moments_[other].next == none ? none : other;
}

std::int64_t Archive::staleness(Index index, const Novelty& novelty) const {
  const Moment& moment = moments_[index];
  const std::int64_t tries = moment.picks + 1;
  if (moment.shunned) {
    return std::numeric_limits<std::int64_t>::max();
  }
  if (!moment.feature) {
    return tries * featureless_staleness;
  }
  return tries * novelty.sightings(*moment.feature) *
         (Novelty::is_pair(*moment.feature) ? pair_penalty : 1);
}

Archive::Index Archive::pick(const Novelty& novelty, Rng& rng) {
  Index best = rng.below(size());
  for (int rivals = any_length(rng, 1, most_rivals) - 1; rivals > 0; --rivals) {
    const Index rival = rng.below(size());
    best = staleness(rival, novelty) < staleness(best, novelty) ? rival : best;
  }
  ++moments_[best].picks;
  return best;
}

std::vector<Archive::Index> Archive::rarest_ends(const Novelty& novelty, std::size_t most) const {
  std::vector<Index> ends;
  for (Index index = 0; index < size(); ++index) {
    if (moments_[index].next == none && moments_[index].feature) {
      ends.push_back(index);
    }
  }
  std::ranges::stable_sort(ends, {}, [&](Index index) {
    const Novelty::Feature feature = *moments_[index].feature;
    return std::tuple(Novelty::is_pair(feature), novelty.sightings(feature), -index);
  });
  ends.resize(std::min(most, ends.size()));
  return ends;
}

void Archive::extend(Route& route, Index index) const {
  const Moment& moment = moments_[index];
  for (const auto& [tick, event] : std::span(events_).subspan(moment.first_event, moment.events)) {
    route.events.push_back({route.ticks + tick, event});
  }
  route.ticks += moment.ticks;
}

void Archive::shun(Index index, std::int64_t depth) {
  for (; index != none && moments_[index].depth >= depth; index = moments_[index].parent) {
    moments_[index].shunned = true;
  }
}

Archive::Index Archive::earlier(Index index, std::int64_t ticks) const {
  const std::int64_t depth = moments_[index].depth - ticks;
  while (moments_[index].depth > depth && moments_[index].parent != none) {
    index = moments_[index].parent;
  }
  return index;
}

Route Archive::route_between(Index from, Index to) const {
  std::vector<Index> path;
  for (; to != from; to = moments_[to].parent) {
    path.push_back(to);
  }
  Route route;
  for (const Index step : std::views::reverse(path)) {
    extend(route, step);
  }
  return route;
}

Route Archive::route_from_parent(Index index) const {
  Route route;
  extend(route, index);
  return route;
}

Route Archive::route_onward(Index index, std::int64_t ticks) const {
  Route route;
  for (index = moments_[index].next; index != none && route.ticks < ticks;
       index = moments_[index].next) {
    extend(route, index);
  }
  return route;
}

Trail Archive::trail_to(Index index, TapeSetup setup) const {
  setup.seed = moments_[index].seed;
  return {std::move(setup), opening_of(index), route_between(none, index)};
}

}  // namespace playproof
