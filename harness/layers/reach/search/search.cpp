#include "layers/reach/search/search.hpp"

#include <memory>

#include <fmt/format.h>

#include "core/sizes.hpp"
#include "layers/reach/scout/scout.hpp"
#include "layers/reach/search/challenge.hpp"
#include "layers/reach/search/explorer.hpp"
#include "layers/reach/search/replay_audit.hpp"
#include "system/log.hpp"

namespace playproof::reach {
namespace {

constexpr std::int64_t slice_ticks = 100'000;
constexpr std::int64_t scout_slice_ticks = 10'000;
constexpr std::int64_t stuck_scout_ticks = 8'000'000;
/// A resolution that has taken this long may be too coarse as well as too large to close, so a
/// finer one starts beside it.
constexpr std::int64_t head_start_ticks = 16'000'000;
/// A resolution that closes this quickly is followed by one more than the game asks for, twice at
/// most: a false `exhausted` costs far more than these ticks do.
constexpr std::int64_t cheap_ticks = 1'000'000;
constexpr int spare_refinements = 2;

/// The challenge retraces for up to as many ticks as the search took, and walks for as many again;
/// but for no fewer than these.
constexpr std::int64_t least_challenge_ticks = 100'000;
/// It also sets out from this many states of each finer resolution.
constexpr NodeId finer_samples = 16;

/// Runs one explorer for each resolution, with a scout ahead of them where the game does not say
/// which states are alike, and decides when to stop.
class Refiner {
 public:
  Refiner(Session& session, const SearchRequest& request)
      : session_(&session),
        request_(&request),
        chase_(session.instance().search(), request),
        replay_audit_(session, request.fresh),
        next_fineness_(request.first_fineness),
        last_fineness_(request.first_fineness) {
    // Searches with lore are many and small, and mostly run dry.
    if (!(request.hinted && session.instance().search().alike) && request.lore == nullptr) {
      session.start();
      scout_.emplace(session, chase_, request);
    }
  }

  SearchOutcome run() {
    SearchOutcome& outcome = chase_.outcome();
    while (!chase_.done() && (!running_.empty() || next_fineness_ <= last_fineness_)) {
      const bool scouts = is_scouts_turn();
      if (!scouts && wants_finer()) {
        begin_finer();
        continue;
      }
      outcome.stopped_by = limit_met();
      if (!outcome.stopped_by.empty() || outcome.unfaithful) {
        break;
      }
      scouts ? run_scout() : run_slice();
    }
    dismiss_scout();
    if (coarsest_ && running_.empty() && !chase_.done() && !outcome.unfaithful) {
      challenge();
    }
    for (const Level& level : running_) {
      audit(*level.explorer);
    }
    if (!chase_.done() && !outcome.unfaithful) {
      outcome.unfaithful = replay_audit_.run(outcome.stopped_by.empty());
    }
    give_verdicts();
    return std::move(outcome);
  }

 private:
  struct Level {
    int fineness = 0;
    std::unique_ptr<Explorer> explorer;
  };

  /// A scout that is stuck is still the likelier to find a way. It gets two ticks of three for a
  /// while, and then one of five.
  bool is_scouts_turn() {
    const std::int64_t others = chase_.outcome().ticks - scouted_;
    return scout_ && (scout_->is_getting_on() ||
                      scouted_ < std::min(2 * others, stuck_scout_ticks + others / 4));
  }

  void run_scout() {
    const Limits& limits = request_->limits;
    scout_->run(std::min(scout_slice_ticks, limits.ticks - chase_.outcome().ticks),
                limits.memory_bytes / 2);
    scouted_ = scout_->ticks();
    if (scout_->bytes() + shared_bytes() > limits.memory_bytes / 2) {
      dismiss_scout();
    }
  }

  void dismiss_scout() {
    if (scout_) {
      furthest_ = running_.empty() && !coarsest_ ? scout_->furthest_route() : furthest_;
      audit(*scout_);
      scout_.reset();
    }
  }

  bool wants_finer() const {
    return next_fineness_ <= last_fineness_ &&
           (running_.empty() ||
            (!request_->expect_exhaustion && running_.back().explorer->ticks() > head_start_ticks));
  }

  void begin_finer() {
    if (!hints_) {
      last_fineness_ += hints_.emplace(*session_, request_->hinted).refinements();
    }
    if (!running_.empty()) {
      furthest_ = running_.back().explorer->furthest_route();
    }
    session_->start();
    auto explorer =
        std::make_unique<Explorer>(*session_, *hints_, chase_, *request_, next_fineness_);
    // A lead begins at the start, which a search from a later moment may not go back to.
    if (!request_->expect_exhaustion && request_->from.ticks == 0) {
      explorer->follow_lead(furthest_);
    }
    running_.push_back({next_fineness_++, std::move(explorer)});
  }

  std::size_t shared_bytes() const { return session_->instance().shared_bytes(); }

  /// Each explorer counts the shared bytes as its own.
  std::size_t bytes() const {
    std::size_t total = coarsest_ ? coarsest_->bytes() : shared_bytes();
    for (const Level& level : running_) {
      total += level.explorer->bytes() - shared_bytes();
    }
    return total + (scout_ ? scout_->bytes() : 0);
  }

  std::string limit_met() {
    const Limits& limits = request_->limits;
    if (chase_.outcome().ticks >= limits.ticks) {
      return fmt::format("the budget of {} ticks ran out", limits.ticks);
    }
    if (bytes() > limits.memory_bytes) {
      return fmt::format("the memory budget of {} MB ran out", limits.memory_bytes / megabyte);
    }
    return limits.out_of_time() ? "the time ran out" : "";
  }

  /// Those that run side by side take turns.
  void run_slice() {
    const auto level = running_.begin() + static_cast<std::ptrdiff_t>(slices_++ % running_.size());
    Explorer& explorer = *level->explorer;
    const Limits& limits = request_->limits;
    explorer.run(std::min(slice_ticks, limits.ticks - chase_.outcome().ticks),
                 limits.memory_bytes - (bytes() - explorer.bytes()));
    if (explorer.closed()) {
      close(*level);
      if (level->fineness == request_->first_fineness) {
        coarsest_ = std::move(level->explorer);
      }
      running_.erase(level);
    }
  }

  /// A new cell is worth most, and costs least to follow up, at the coarsest resolution.
  void challenge() {
    SearchOutcome& outcome = chase_.outcome();
    const Limits& limits = request_->limits;
    const std::int64_t searched = outcome.ticks;
    const std::int64_t effort = std::max(least_challenge_ticks, searched - scouted_);
    for (Route& route : finer_routes_) {
      coarsest_->follow_lead(std::move(route));
    }
    Challenge challenge(*coarsest_, *session_, *hints_, chase_);
    challenge.retrace(request_->from);
    while (!chase_.done() && (!coarsest_->closed() || challenge.ticks() < effort) &&
           (outcome.stopped_by = limit_met()).empty()) {
      const std::size_t sought = chase_.sought_count();
      if (coarsest_->closed() || outcome.ticks >= searched + effort) {
        coarsest_->end_retracing();
      }
      if (coarsest_->closed()) {
        challenge.run(std::min(slice_ticks, effort - challenge.ticks()));
      } else {
        coarsest_->run(std::min(slice_ticks, limits.ticks - outcome.ticks), limits.memory_bytes);
      }
      if (chase_.sought_count() != sought) {
        const std::string blame = challenge.blame();
        for (Finding& finding : outcome.findings) {
          const bool is_new = finding.verdict == Verdict::reached && finding.ticks >= searched &&
                              finding.hidden_by.empty();
          finding.hidden_by = is_new ? blame : finding.hidden_by;
        }
      }
    }
    if (request_->lore == nullptr) {
      log_detail(fmt::format("reach: the challenge walked {} ticks, and searched {} more",
                             challenge.ticks(), outcome.ticks - searched - challenge.ticks()));
    }
    audit(*coarsest_);
  }

  /// Searches with lore are many and small, and follow one that was audited.
  void audit(const auto& explorer) {
    if (!chase_.outcome().unfaithful && request_->lore == nullptr) {
      chase_.outcome().unfaithful = explorer.audit();
      replay_audit_.add(explorer.samples());
    }
  }

  void close(const Level& level) {
    Explorer& explorer = *level.explorer;
    if (request_->lore == nullptr) {
      log_detail(fmt::format("reach: resolution {} ran dry after {} states and {} ticks",
                             level.fineness, explorer.tree().size(), explorer.ticks()));
    }
    SearchOutcome& outcome = chase_.outcome();
    ++outcome.resolutions_closed;
    audit(explorer);
    furthest_ = explorer.furthest_route();
    if (request_->lore != nullptr) {
      closed_keys_.emplace_back(level.fineness, explorer.keys());
    }
    // A lead begins at the start, which a search from a later moment may not go back to.
    if (level.fineness != request_->first_fineness && request_->from.ticks == 0) {
      const NodeId size = explorer.tree().size();
      for (NodeId node = 0; node < size; node += size / finer_samples + 1) {
        finer_routes_.push_back(explorer.tree().route_to(node));
      }
    }
    if (level.fineness == last_fineness_ && explorer.ticks() < cheap_ticks &&
        request_->lore == nullptr && spares_used_ < spare_refinements) {
      ++spares_used_;
      ++last_fineness_;
    }
  }

  void give_verdicts() {
    SearchOutcome& outcome = chase_.outcome();
    const bool dry = !chase_.done() && outcome.stopped_by.empty() && !outcome.unfaithful;
    if (!chase_.done() && !running_.empty()) {
      furthest_ = running_.front().explorer->furthest_route();
    }
    for (Finding& finding : outcome.findings) {
      if (finding.verdict != Verdict::reached) {
        finding.verdict = dry ? Verdict::exhausted : Verdict::undecided;
        finding.ticks = outcome.ticks;
        if (!finding.closest) {
          finding.route = furthest_;
        }
      }
    }
    if (dry) {
      add_to_lore();
    }
  }

  void add_to_lore() const {
    for (const auto& [fineness, keys] : closed_keys_) {
      std::vector<HashTable>& hopeless = request_->lore->hopeless;
      hopeless.resize(std::max<std::size_t>(hopeless.size(), fineness + 1));
      for (const std::uint64_t key : keys) {
        hopeless[fineness].emplace(key);
      }
    }
  }

  Session* session_;
  const SearchRequest* request_;
  Chase chase_;
  ReplayAudit replay_audit_;
  std::optional<Scout> scout_;
  std::int64_t scouted_ = 0;
  /// Not made until an explorer needs them, as guessing them takes play.
  std::optional<Hints> hints_;
  int next_fineness_;
  int last_fineness_;
  int spares_used_ = 0;
  std::size_t slices_ = 0;
  std::vector<Level> running_;
  /// Once it has run dry.
  std::unique_ptr<Explorer> coarsest_;
  std::vector<Route> finer_routes_;
  Route furthest_;
  std::vector<std::pair<int, std::vector<std::uint64_t>>> closed_keys_;
};

}  // namespace

SearchOutcome search(Session& session, const SearchRequest& request) {
  return Refiner(session, request).run();
}

}  // namespace playproof::reach
