#include "explore/run/mapper.hpp"

#include "explore/observe/influence.hpp"

namespace playproof {
namespace {

constexpr int most_samples_a_second = 30;
/// After this many samples for each entry with no new spot, the map gets finer.
constexpr std::int64_t refine_samples = 6;
/// A test of influence takes some thousands of ticks, so it waits until they are a small share.
constexpr std::int64_t first_influence_samples = 8000;
/// Later tests are more thorough, as a thing that is carried may matter only where it is put down.
constexpr std::int64_t ticks_an_influence_state = 4000;
constexpr std::size_t least_influence_states = 48;
constexpr std::size_t most_influence_states = 256;
constexpr std::int64_t settling_samples = 4000;

}  // namespace

Mapper::Mapper(Executor& executor, const Leaves& leaves, std::vector<NodeId> earlier)
    : executor_(&executor),
      sample_ticks_(
          std::max(1, executor.session().game().ticks_per_second / most_samples_a_second)),
      samples_a_second_(static_cast<double>(executor.session().game().ticks_per_second) /
                        sample_ticks_),
      reader_(executor.session().instance(), leaves.main()),
      learner_(reader_, samples_a_second_),
      deaths_(reader_, learner_, samples_a_second_),
      earlier_(std::move(earlier)),
      next_influence_ticks_(first_influence_samples * sample_ticks_) {
  map_.redraw(learner_.roles());
}

bool Mapper::jump() {
  reader_.read();
  deaths_.set_out();
  const NodeId node = executor_->last_node();
  const auto known = entry_of_.find(node);
  // A node that is not on the map is as far from the start as the last one before it that is.
  auto before = known;
  for (NodeId id = node;
       before == entry_of_.end() && (id = executor_->tree()[id].parent) != no_node;) {
    before = entry_of_.find(id);
  }
  last_entry_ = before != entry_of_.end() ? before->second : SpotMap::no_entry;
  map_.set_distance(before != entry_of_.end() ? map_[last_entry_].distance : 0);
  latest_ = {.sight = map_.observe(reader_.values(), {}, true)};
  if (latest_.sight.is_new && known == entry_of_.end()) {
    add(executor_->share());
  }
  if (known != entry_of_.end() && deaths_.seems_lost()) {
    map_[last_entry_].lost = latest_.lost = true;
  }
  first_still_entry_ = map_.size();
  return latest_.sight.new_spot;
}

const Mapper::Sample& Mapper::sample(Keys pressed) {
  const std::span<const FieldReader::Change> changes = reader_.read();
  learner_.see(changes, pressed, executor_->depth() / sample_ticks_);
  const DeathDetector::News news = deaths_.see(changes);
  latest_ = {news == DeathDetector::News::lost, news == DeathDetector::News::in_doubt,
             deaths_.moved()};
  first_still_entry_ = latest_.moved ? map_.size() : first_still_entry_;
  if (latest_.lost) {
    for (SpotMap::EntryId entry = first_still_entry_; entry < map_.size(); ++entry) {
      map_[entry].lost = true;
    }
  } else {
    latest_.sight = map_.observe(reader_.values(), changes, false);
  }
  return latest_;
}

void Mapper::add(NodeId node) {
  last_entry_ = map_.add({.node = node, .before = last_entry_, .distance = map_.distance()});
  map_.enter(last_entry_, latest_.sight);
  entry_of_[node] = last_entry_;
  ticks_at_new_spot_ = latest_.sight.new_spot ? ticks() : ticks_at_new_spot_;
}

bool Mapper::must_revise() const {
  return learner_.is_due() && ticks() >= next_revision_ticks_;
}

void Mapper::revise(Rng& rng) {
  if (deaths_.has_erred()) {
    for (SpotMap::EntryId id = 0; id < map_.size(); ++id) {
      map_[id].lost = false;
    }
    redraw();
  }
  if (must_revise()) {
    if (ticks() >= next_influence_ticks_ && !executor_->session().game().opaque) {
      find_inert_leaves(rng);
      next_influence_ticks_ = 4 * ticks();
    }
    const auto has_places = [&] {
      return std::ranges::count(learner_.roles(), Role::Kind::place, &Role::kind) > 0;
    };
    const bool had_places = has_places();
    if (learner_.revise()) {
      if (has_places() && !had_places) {
        deaths_.forget();
      }
      redraw();
      // Redrawing goes to every entry, and must not take most of the time.
      next_revision_ticks_ = ticks() + std::int64_t{map_.size()} * sample_ticks_ / 2;
    }
  }
  if (ticks() - std::max(ticks_at_new_spot_, ticks_at_refining_) >
      refine_samples * sample_ticks_ * map_.size()) {
    map_.refine();
    ticks_at_refining_ = ticks();
  }
  if (learner_.samples() >= settling_samples) {
    for (const NodeId node : std::exchange(earlier_, {})) {
      if (executor_->look_at(node)) {
        jump();
      }
    }
  }
}

void Mapper::find_inert_leaves(Rng& rng) {
  Session& session = executor_->session();
  if (session.instance().saved_size() != session.instance().fields().type().size) {
    return;
  }
  std::vector<SavedState> states(std::clamp<std::size_t>(
      ticks() / ticks_an_influence_state, least_influence_states, most_influence_states));
  for (SavedState& state : states) {
    executor_->go_to(map_[rng.below(static_cast<int>(map_.size()))].node);
    session.instance().keep(state);
  }
  std::int64_t ticks = 0;
  const std::vector<bool> inert = inert_leaves(session, reader_.leaves(), states, ticks);
  executor_->count_ticks(ticks);
  for (std::size_t leaf = 0; leaf < inert.size(); ++leaf) {
    learner_.set_inert(leaf, inert[leaf]);
  }
}

void Mapper::redraw() {
  map_.redraw(learner_.roles());
  for (SpotMap::EntryId id = 0; id < map_.size(); ++id) {
    map_[id].spot = map_[id].manner = 0;
    // The first is always on the map, so that there is somewhere to set out from.
    if ((map_[id].lost && id > 0) || !executor_->look_at(map_[id].node)) {
      continue;
    }
    heartbeat();
    reader_.read();
    map_.set_distance(map_[id].distance);
    const SpotMap::Sight sight = map_.observe(reader_.values(), {}, true);
    map_[id].lost = !sight.is_new;
    if (sight.is_new) {
      map_.enter(id, sight);
    }
  }
}

std::vector<NodeId> Mapper::nodes() const {
  std::vector<NodeId> nodes = earlier_;
  for (SpotMap::EntryId id = 0; id < map_.size(); ++id) {
    if (!map_[id].lost) {
      nodes.push_back(map_[id].node);
    }
  }
  return nodes;
}

}  // namespace playproof
