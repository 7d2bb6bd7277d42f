#include "layers/monkey/lane.hpp"

#include <algorithm>

#include "core/audit.hpp"
#include "host/codec.hpp"
#include "host/worker.hpp"
#include "layers/monkey/bookmarks.hpp"
#include "layers/monkey/temperament.hpp"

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
constexpr double launch_share = 0.2;
constexpr double echo_share = 0.2;
constexpr double splice_share = 0.4;
constexpr std::int64_t longest_splice_seconds = 30;
constexpr double audit_share = 1.0 / 24;

/// Plays the episodes of one slice.
class Fuzzer {
 public:
  Fuzzer(const Project& project, const Lane& lane, LaneState state, SliceProgress& progress)
      : lane_(&lane),
        state_(std::move(state)),
        progress_(&progress),
        session_(project, lane.setup),
        own_seed_(*session_.setup().seed),
        rate_(session_.game().ticks_per_second),
        rng_{Rng{lane.seed + 0x9E3779B9U * static_cast<std::uint32_t>(state_.slices)}.next_bits()},
        archive_(state_.archive),
        novelty_(session_.instance().fields().type(), state_.novelty),
        bookmarks_(project, archive_, session_) {
    for (const BoundChecks::Sometimes& sometimes : session_.instance().checks().sometimes) {
      if (std::ranges::count(state_.seen, sometimes.name) == 0) {
        awaited_.push_back(&sometimes);
      }
    }
  }

  LaneState run(const Slice& slice) {
    const CrashTape crash_tape([this] { return tape_so_far(); });
    const std::size_t known = state_.sightings.size();
    const auto goes_on = [&] {
      return state_.sightings.size() == known &&
             (!slice.deadline || std::chrono::steady_clock::now() < *slice.deadline);
    };
    while (state_.guides_followed < std::ssize(lane_->guides) && goes_on()) {
      follow_guide(state_.guides_followed++);
    }
    progress_->guide = -1;
    until_ticks_ = slice.until_ticks;
    audit_ = Audit(slice.draws);
    while (state_.ticks < until_ticks_ && goes_on()) {
      play_episode();
    }
    ++state_.slices;
    state_.moments = archive_.size();
    state_.visits = novelty_.visits();
    state_.archive = archive_.save();
    state_.novelty = novelty_.save();
    return std::move(state_);
  }

 private:
  std::string tape_so_far() const {
    if (at_ == Archive::none) {
      return format_setup(session_.setup());
    }
    Trail trail = archive_.trail_to(at_, session_.setup());
    trail.route = joined(std::move(trail.route), since_);
    return text_of(trail);
  }

  /// True if there is no failure.
  bool check(const std::optional<Failure>& failure) {
    const auto is_it = [&](const Sighting& old) {
      return old.failure.signature == failure->signature;
    };
    if (failure && std::ranges::none_of(state_.sightings, is_it)) {
      state_.sightings.push_back({*failure, tape_so_far(), "", state_.ticks});
    }
    return !failure;
  }

  bool begin_at(Archive::Index index, bool audited) {
    at_ = index;
    since_ = {};
    audited_ = audited;
    if (!check(bookmarks_.go_to(index))) {
      return false;
    }
    novelty_.jump_to(session_.instance().fields());
    archive_.set_look(index, novelty_.look());
    if (audited) {
      session_.reseed(archive_[index].seed);
      audit_.begin(session_, origin_of(index));
    }
    return true;
  }

  Audit::Origin origin_of(Archive::Index index) const {
    const std::string& opening = archive_.opening_of(index);
    if (archive_[index].parent != Archive::none || (!opening.empty() && opening != start_opening)) {
      return Audit::Origin::elsewhere;
    }
    return opening.empty() ? Audit::Origin::launch : Audit::Origin::start;
  }

  void send(const Event& event) {
    if (session_.send(event)) {
      since_.add(event);
      if (audited_) {
        audit_.sent(event);
      }
    }
  }

  /// False once the episode has failed.
  bool step() {
    ++since_.ticks;
    if (!check(session_.step())) {
      return false;
    }
    if (audited_) {
      audit_.stepped(session_);
    }
    std::erase_if(awaited_, [&](const BoundChecks::Sometimes* sometimes) {
      return sometimes->happened() && (state_.seen.push_back(sometimes->name), true);
    });
    if (--ticks_to_sample_ <= 0) {
      sample();
    }
    return true;
  }

  void sample() {
    const int interval = std::max(1, rate_ / samples_per_second);
    ticks_to_sample_ = 1 + rng_.below(2 * interval);
    const std::optional<Novelty::Feature> feature = novelty_.observe(session_.instance().fields());
    const bool due = guided_ && since_.ticks >= interval * samples_between_guide_moments;
    const bool worthy =
        feature && archive_.size() < (Novelty::is_pair(*feature) ? crowded_archive : full_archive);
    if ((due || worthy) && archive_[at_].depth < deepest_moment) {
      at_ = archive_.add(at_, std::exchange(since_, {}), feature);
      archive_.set_look(at_, novelty_.look());
      bookmarks_.keep(at_);
      // An episode that is getting somewhere is not cut short.
      ticks_left_ = std::max<std::int64_t>(ticks_left_, rate_);
    }
  }

  bool step_on_budget() {
    progress_->ticks = ++state_.ticks;
    --ticks_left_;
    return step();
  }

  /// Guides are not charged to the budget, so that adding a witness never shortens the fuzzing.
  void follow_guide(std::int64_t index) {
    progress_->guide = index;
    const Trail& guide = lane_->guides[index];
    if (std::ranges::count(state_.fatal_guides, index) > 0 ||
        !begin_at(archive_.add_root(guide.setup.seed.value_or(own_seed_), guide.opening), false)) {
      return;
    }
    guided_ = true;
    follow(
        guide.route, [&](const Event& event) { send(event); }, [&] { return step(); });
    guided_ = false;
  }

  Archive::Index choose_moment() {
    const bool first = state_.ticks == 0;
    const bool fresh =
        !lane_->stays_near &&
        (first || (rng_.chance(fresh_start_share) && archive_.size() < full_archive));
    if (!fresh && archive_.size() > 0) {
      return archive_.pick(novelty_, rng_);
    }
    const bool launches = !first && rng_.chance(launch_share);
    return archive_.add_root(first ? own_seed_ : rng_.next_bits() % 1'000'000,
                             launches ? "" : std::string(start_opening));
  }

  /// Plays what once followed a moment, but not quite. False if that failed.
  bool echo(Archive::Index source, std::int64_t ticks) {
    const Route route =
        varied(archive_.route_onward(source, ticks), session_.game().controls, rng_);
    bool alive = true;
    follow(
        route, [&](const Event& event) { send(event); }, [&] { return alive = step_on_budget(); });
    return alive;
  }

  /// Taps one key, and if that leaps to what looks like an earlier moment, as a restart does, goes
  /// on as play did from there. That is how what is left over from one round meets the next.
  bool splice() {
    const std::vector<Key>& keys = session_.game().controls.keys;
    const std::uint32_t look_before = novelty_.look();
    const Key key = keys.empty() ? Key::space : rng_.pick(keys);
    session_.input().held_keys().for_each([&](Key held) { send(Event::key_up(held)); });
    send(Event::key_down(key));
    send(Event::key_up(key));
    ticks_to_sample_ = 0;
    if (!step_on_budget()) {
      return false;
    }
    const std::uint32_t look = novelty_.look();
    const Archive::Index source =
        look == look_before ? Archive::none : archive_.look_alike(look, rng_);
    return source == Archive::none || source == at_ || echo(source, longest_splice_seconds * rate_);
  }

  void play_episode() {
    const bool audited = state_.ticks == 0 || rng_.chance(audit_share);
    const Archive::Index moment = choose_moment();
    // Even an episode that fails at once must use up some budget.
    progress_->ticks = ++state_.ticks;
    if (!begin_at(moment, audited)) {
      return;
    }
    ticks_left_ = any_length(rng_, std::max(1, rate_ / 2), 16 * rate_);
    const bool echoes = rng_.chance(lane_->stays_near ? 1 - echo_share : echo_share);
    if (echoes ? !echo(at_, ticks_left_) : rng_.chance(splice_share) && !splice()) {
      return;
    }
    Monkey monkey(session_.game(), rng_);
    while (ticks_left_ > 0 && state_.ticks < until_ticks_ && !(audited_ && audit_.is_full())) {
      events_.clear();
      const int wait = monkey.act(session_, events_);
      std::ranges::for_each(events_, [&](const Event& event) { send(event); });
      for (int i = 0; i < wait; ++i) {
        if (!step_on_budget()) {
          return;
        }
      }
    }
    if (audited_) {
      check(audit_.replay(session_));
    }
  }

  const Lane* lane_;
  LaneState state_;
  SliceProgress* progress_;
  Session session_;
  std::uint32_t own_seed_;
  int rate_;
  Rng rng_;
  Archive archive_;
  Novelty novelty_;
  Bookmarks bookmarks_;
  std::vector<const BoundChecks::Sometimes*> awaited_;
  std::int64_t until_ticks_ = 0;

  /// The episode: its latest moment, and what has been played since.
  Archive::Index at_ = Archive::none;
  Route since_;
  bool audited_ = false;
  /// It outlasts the episode, so that its memory is used again.
  Audit audit_;
  std::vector<Event> events_;
  std::int64_t ticks_left_ = 0;
  int ticks_to_sample_ = 0;
  bool guided_ = false;
};

}  // namespace

LaneState run_slice(const Project& project, const Lane& lane, LaneState state, const Slice& slice,
                    SliceProgress& progress) {
  return Fuzzer(project, lane, std::move(state), progress).run(slice);
}

std::vector<std::string> rarest_tapes(const Project& project, const Lane& lane,
                                      const LaneState& state, std::size_t most) {
  const Session session(project, lane.setup);
  const Archive archive(state.archive);
  const Novelty novelty(session.instance().fields().type(), state.novelty);
  std::vector<std::string> tapes;
  for (const Archive::Index end : archive.rarest_ends(novelty, most)) {
    heartbeat();
    tapes.push_back(text_of(archive.trail_to(end, session.setup())));
  }
  return tapes;
}

}  // namespace playproof
