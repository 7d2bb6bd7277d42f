#include "explore/rover.hpp"

#include <algorithm>

#include "playproof/detail/rewinding.hpp"

#include "core/sizes.hpp"
#include "core/tape/format.hpp"
#include "explore/temperament.hpp"
#include "explore/views.hpp"
#include "host/worker.hpp"

namespace playproof {
namespace {

constexpr int samples_per_second = 4;
/// Along a guide a moment is kept this often, new or not.
constexpr int samples_between_guide_moments = 8;
/// Past the first count only a new value earns a moment, and past the second nothing does.
constexpr Archive::Index crowded_archive = 40'000;
constexpr Archive::Index full_archive = 60'000;
/// Keeps a finding's tape quick to replay and shrink.
constexpr std::int32_t deepest_moment = 1'000'000;

constexpr double fresh_start_share = 0.03;
/// Beginning a game that writes more than this to its memory costs as much as all the episodes
/// between two fresh starts, so those become rarer in proportion.
constexpr double light_beginning_bytes = megabyte;
constexpr double launch_share = 0.2;
constexpr double echo_share = 0.2;
constexpr double splice_share = 0.4;
constexpr std::int64_t longest_splice_seconds = 30;
constexpr double thorough_share = 1.0 / 24;

constexpr double lead_share = 0.6;
constexpr int longest_run_up_seconds = 8;
constexpr int most_inputs_nudged = 16;
constexpr double onward_share = 0.35;
constexpr double graft_share = 0.25;
constexpr double nudge_share = 0.5;
constexpr double measured_nudge_share = 0.5;
/// A comparison that missed by more than two to this power is hardly one of ticks.
constexpr std::uint32_t widest_miss_in_ticks = 9;
/// What the looks of one slice may cost ahead of time, at the most and for each tick of the slice.
constexpr double most_look_debt = 30'000;
constexpr double look_debt_share = 0.5;

double fresh_start_share_of(Instance& instance) {
  const detail::Rewinding* foreign = detail::rewinding_of(instance);
  const auto bytes = static_cast<double>(foreign != nullptr ? foreign->beginning_bytes() : 0);
  return fresh_start_share / std::max(1.0, bytes / light_beginning_bytes);
}

}  // namespace

Rover::Rover(const Project& project, const Lane& lane, LaneState& state, SliceProgress& progress,
             const Aim& aim, double look_share)
    : lane_(&lane),
      state_(&state),
      progress_(&progress),
      session_(project, lane.setup),
      own_seed_(*session_.setup().seed),
      rate_(session_.game().ticks_per_second),
      rng_{Rng{lane.seed + 0x9E3779B9U * static_cast<std::uint32_t>(state.slices)}.next_bits()},
      archive_(state.archive),
      novelty_(session_.instance().fields().type(), state.novelty),
      bookmarks_(archive_, session_, *this),
      look_share_(look_share) {
  if (tracer != nullptr) {
    // What an untraced program has followed has given no leads.
    state.guides_followed = state.steering.empty() ? 0 : state.guides_followed;
    steering_.emplace(aim, state.steering);
    steering_->observe();
  }
}

void Rover::run(const Slice& slice) {
  const CrashTape crash_tape([this] { return text_of(trail()); });
  look_debt_ = std::min(most_look_debt, look_debt_share * look_share_ *
                                            static_cast<double>(slice.until_ticks - state_->ticks));
  const auto goes_on = [&] {
    return !is_done() && (!slice.deadline || std::chrono::steady_clock::now() < *slice.deadline);
  };
  while (state_->guides_followed < std::ssize(lane_->guides) && goes_on()) {
    follow_guide(state_->guides_followed++);
  }
  progress_->guide = -1;
  until_ticks_ = slice.until_ticks;
  for (bool first = true; state_->ticks < until_ticks_ && goes_on(); first = false) {
    play_episode(first || rng_.chance(thorough_share));
  }
  ++state_->slices;
  state_->moments = archive_.size();
  state_->visits = novelty_.visits();
  state_->archive = archive_.save();
  state_->novelty = novelty_.save();
  if (steering_) {
    steering_->observe();
    state_->sites = steering_->sites();
    state_->steering = steering_->save();
  }
}

Trail Rover::trail() const {
  if (at_ == Archive::none) {
    return {.setup = session_.setup()};
  }
  Trail trail = archive_.trail_to(at_, session_.setup());
  trail.route = joined(std::move(trail.route), since_);
  return trail;
}

void Rover::shun_since(std::int64_t ticks_ago) {
  archive_.shun(at_, archive_[at_].depth + since_.ticks - ticks_ago);
}

bool Rover::begin_at(Archive::Index index, bool thorough) {
  at_ = index;
  since_ = {};
  if (archive_[index].shunned || !bookmarks_.go_to(index)) {
    return false;
  }
  novelty_.jump_to(session_.instance().fields());
  archive_.set_look(index, novelty_.look());
  begin_episode(index, thorough);
  if (steering_) {
    if (steering_->observe().fresh) {
      steering_->keep(index);
    }
    steering_->begin_episode();
  }
  ticks_to_look_ = look_share_ > 0 ? any_length(rng_, 1, rate_) : 0;
  return true;
}

void Rover::send(const Event& event) {
  if (apply(event)) {
    since_.add(event);
  }
}

bool Rover::advance() {
  ++since_.ticks;
  if (!step()) {
    return false;
  }
  if (--ticks_to_sample_ <= 0) {
    sample();
  }
  if (steering_) {
    heed(steering_->observe());
  }
  if (look_share_ > 0) {
    look_credit_ += look_share_ / (1 - look_share_);
    if (--ticks_to_look_ == 0 ? look_credit_ > -look_debt_
                              : ticks_to_look_ < 0 && look_credit_ > 0) {
      look_now();
    }
  }
  return true;
}

bool Rover::advance_on_budget() {
  progress_->ticks = ++state_->ticks;
  --ticks_left_;
  return advance();
}

bool Rover::play(const Route& route) {
  bool alive = true;
  follow(
      route, [&](const Event& event) { send(event); }, [&] { return alive = advance_on_budget(); });
  return alive;
}

void Rover::keep_moment(std::optional<Novelty::Feature> feature) {
  at_ = archive_.add(at_, std::exchange(since_, {}), feature);
  archive_.set_look(at_, novelty_.look());
  bookmarks_.keep(at_);
  // An episode that is getting somewhere is not cut short.
  ticks_left_ = std::max<std::int64_t>(ticks_left_, rate_);
}

void Rover::sample() {
  const int interval = std::max(1, rate_ / samples_per_second);
  ticks_to_sample_ = 1 + rng_.below(2 * interval);
  const std::optional<Novelty::Feature> feature = novelty_.observe(session_.instance().fields());
  const bool due = guided_ && since_.ticks >= interval * samples_between_guide_moments;
  const bool worthy =
      feature && archive_.size() < (Novelty::is_pair(*feature) ? crowded_archive : full_archive);
  if ((due || worthy) && archive_[at_].depth < deepest_moment) {
    keep_moment(feature);
  }
  if (feature && !Novelty::is_pair(*feature)) {
    ticks_to_look_ = 1;
  }
}

void Rover::heed(Steering::News news) {
  if (news.fresh && archive_[at_].depth < deepest_moment) {
    if (since_.ticks > 0) {
      keep_moment(std::nullopt);
    }
    steering_->keep(at_);
  }
  if (news.rare && look_share_ > 0) {
    ticks_to_look_ = any_length(rng_, 1, std::max(1, rate_ / 4));
  }
}

/// A look that runs rare code is soon followed by another, as an animation is under way.
void Rover::look_now() {
  const std::int64_t cost = look(looks_++);
  look_credit_ -= static_cast<double>(cost);
  progress_->ticks = state_->ticks += guided_ ? 0 : cost;
  ticks_to_look_ = 0;
  if (steering_) {
    heed(steering_->observe());
  }
}

/// Guides are not charged to the budget, so that adding a witness never shortens the fuzzing.
void Rover::follow_guide(std::int64_t index) {
  progress_->guide = index;
  const Trail& guide = lane_->guides[index];
  if (std::ranges::count(state_->fatal_guides, index) > 0) {
    return;
  }
  guided_ = true;
  bool alive =
      begin_at(archive_.add_root(guide.setup.seed.value_or(own_seed_), guide.opening), false);
  if (alive) {
    follow(
        guide.route, [&](const Event& event) { send(event); }, [&] { return alive = advance(); });
  }
  for (std::uint32_t way = 0; alive && look_share_ > 0 && way < ways_of_looking; ++way) {
    look_now();
  }
  end_episode(alive);
  guided_ = false;
}

Archive::Index Rover::choose_moment() {
  const bool first = state_->ticks == 0;
  const bool fresh =
      !lane_->stays_near && (first || (rng_.chance(fresh_start_share_of(session_.instance())) &&
                                       archive_.size() < full_archive));
  if (!fresh && archive_.size() > 0) {
    return archive_.pick(novelty_, rng_);
  }
  const bool launches = !first && rng_.chance(launch_share);
  return archive_.add_root(first ? own_seed_ : rng_.next_bits() % 1'000'000,
                           launches ? "" : std::string(start_opening));
}

/// Plays what once followed a moment, but not quite.
bool Rover::echo(Archive::Index source, std::int64_t ticks) {
  return play(varied(archive_.route_onward(source, ticks), session_.game().controls, rng_));
}

/// Taps one key, and if that leaps to what looks like an earlier moment, as a restart does, goes
/// on as play did from there. That is how what is left over from one round meets the next.
bool Rover::splice() {
  const std::vector<Key>& keys = session_.game().controls.keys;
  const std::uint32_t look_before = novelty_.look();
  const Key key = keys.empty() ? Key::space : rng_.pick(keys);
  session_.input().held_keys().for_each([&](Key held) { send(Event::key_up(held)); });
  send(Event::key_down(key));
  send(Event::key_up(key));
  ticks_to_sample_ = 0;
  if (!advance_on_budget()) {
    return false;
  }
  const std::uint32_t look = novelty_.look();
  const Archive::Index source =
      look == look_before ? Archive::none : archive_.look_alike(look, rng_);
  return source == Archive::none || source == at_ || echo(source, longest_splice_seconds * rate_);
}

bool Rover::play_from(Archive::Index moment, bool thorough) {
  if (!begin_at(moment, thorough)) {
    return false;
  }
  ticks_left_ = any_length(rng_, std::max(1, rate_ / 2), 16 * rate_);
  const bool echoes = rng_.chance(lane_->stays_near ? 1 - echo_share : echo_share);
  return echoes ? echo(at_, ticks_left_) : !rng_.chance(splice_share) || splice();
}

/// Plays the way to a lead again with one of its last inputs a little early or late, which is how a
/// count of ticks or a distance comes to be exactly some value.
bool Rover::nudge(const Steering::Lead& lead, bool thorough) {
  const Archive::Index reach = archive_.earlier(lead.moment, longest_run_up_seconds * rate_);
  const Route way = archive_.route_between(reach, lead.moment);
  const int inputs = static_cast<int>(way.events.size());
  // If the comparison is of ticks, the input that led to it was off by about as many as it missed
  // by.
  const std::uint32_t width = (lead.hit.way + Hit::distances - 1) % Hit::distances + 1;
  const bool measured = width <= widest_miss_in_ticks && rng_.chance(measured_nudge_share);
  const int miss = measured ? 1 << (width - 1) : 0;
  const int index =
      inputs - any_length(rng_, 1, std::clamp(inputs, 1, measured ? 2 : most_inputs_nudged));
  const int size =
      measured ? miss + rng_.below(miss) : any_length(rng_, 1, rng_.chance(0.6) ? 3 : rate_);
  const int shift = rng_.chance(0.5) ? size : -size;
  const std::int64_t first_change =
      index < 0 ? way.ticks : way.events[index].tick + std::min(shift, 0) - 1;
  const Archive::Index from = archive_.earlier(lead.moment, way.ticks - first_change);
  Route route = archive_.route_between(from, lead.moment);
  if (index >= 0) {
    delay_from(route, route.events.size() - (inputs - index), shift);
  }
  route.ticks += any_length(rng_, 1, std::max(1, rate_ / 2));
  const bool begun = begin_at(from, thorough);
  ticks_left_ = 0;
  return begun && play(route);
}

/// A lead's moment comes just after its code has run. To run that code another way, play must take
/// another run-up to it, or take the same run-up in other circumstances.
bool Rover::pursue(const Steering::Lead& lead, bool thorough) {
  if (lead.is_close && rng_.chance(nudge_share)) {
    return nudge(lead, thorough);
  }
  if (rng_.chance(onward_share)) {
    return play_from(lead.moment, thorough);
  }
  const std::int64_t back = any_length(rng_, 1, longest_run_up_seconds * rate_);
  const Archive::Index from = archive_.earlier(lead.moment, back);
  const Route run_up = archive_.route_between(from, lead.moment);
  const bool grafts = steering_->is_aimed(lead) && rng_.chance(graft_share);
  if (!begin_at(grafts ? archive_.pick(novelty_, rng_) : from, thorough)) {
    return false;
  }
  ticks_left_ = run_up.ticks + any_length(rng_, std::max(1, rate_ / 8), 2 * rate_);
  if (grafts) {
    return play(run_up);
  }
  return play(rng_.chance(0.5) ? varied(run_up, session_.game().controls, rng_)
                               : truncated(run_up, std::max<std::int64_t>(0, run_up.ticks - back)));
}

bool Rover::play_freely() {
  Monkey monkey(session_.game(), rng_);
  while (ticks_left_ > 0 && state_->ticks < until_ticks_ && !episode_is_full()) {
    events_.clear();
    const int wait = monkey.act(session_, events_);
    std::ranges::for_each(events_, [&](const Event& event) { send(event); });
    for (int i = 0; i < wait; ++i) {
      if (!advance_on_budget()) {
        return false;
      }
    }
  }
  return true;
}

void Rover::play_episode(bool thorough) {
  const std::optional<Steering::Lead> lead =
      steering_ && state_->ticks > 0 && rng_.chance(lead_share) ? steering_->pick(rng_)
                                                                : std::nullopt;
  const Archive::Index moment = lead ? lead->moment : choose_moment();
  // Even an episode that fails at once must use up some budget.
  progress_->ticks = ++state_->ticks;
  end_episode((lead ? pursue(*lead, thorough) : play_from(moment, thorough)) && play_freely());
}

}  // namespace playproof
