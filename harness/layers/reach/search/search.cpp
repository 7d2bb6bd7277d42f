#include "layers/reach/search/search.hpp"

#include <fmt/format.h>

#include "core/sizes.hpp"
#include "explore/exhaustive/exhaustive.hpp"
#include "layers/reach/search/blame.hpp"
#include "layers/reach/search/goal_objective.hpp"
#include "layers/reach/search/replay_audit.hpp"

namespace playproof::reach {
namespace {

/// How often along a lead the search may branch off.
constexpr int lead_stride_ticks = 12;

class GoalSearch {
 public:
  GoalSearch(Session& session, const SearchRequest& request)
      : session_(&session),
        request_(&request),
        replay_audit_(session, request.fresh),
        objective_(session, request),
        explorer_(objective_, explorer_options(request)),
        exhaustive_(explorer_, set_out()) {
    if (request.strategies.empty() && !session.game().is_program) {
      explorer_.add(exhaustive_);
    }
  }

  SearchOutcome run() {
    SearchOutcome& outcome = objective_.outcome();
    while (!objective_.is_done() && !exhaustive_.is_over() &&
           (outcome.stopped_by = limit_met()).empty()) {
      const std::int64_t finds = objective_.finds();
      const std::int64_t ticks = explorer_.ticks();
      explorer_.take_turn();
      if (const NodeId node = exhaustive_.winnable(); node != no_node) {
        objective_.settle_first(explorer_.tree().route_to(node));
      } else if (exhaustive_.is_challenging() && objective_.finds() != finds) {
        blame_finds_after(ticks);
      }
    }
    if (const std::string value = exhaustive_.still_changing(); !value.empty()) {
      outcome.stopped_by = fmt::format("{}, which leads to it, was still changing", value);
    }
    audit();
    give_verdicts();
    return std::move(outcome);
  }

 private:
  Exhaustive::Options set_out() {
    objective_.set_origin(explorer_, request_->from);
    Exhaustive::Options options{request_->expect_exhaustion, request_->first_fineness,
                                request_->abstraction, request_->known};
    for (const Route& lead : request_->leads) {
      options.leads.push_back(explorer_.follow_guide(explorer_.origin(), lead, lead_stride_ticks));
    }
    return options;
  }

  std::string limit_met() const {
    const Limits& limits = request_->limits;
    if (objective_.has_failed()) {
      return "the game failed";
    }
    if (explorer_.ticks() >= limits.ticks) {
      return fmt::format("the budget of {} ticks ran out", limits.ticks);
    }
    if (explorer_.bytes() + exhaustive_.bytes() > limits.memory_bytes) {
      return fmt::format("the memory budget of {} MB ran out", limits.memory_bytes / megabyte);
    }
    return limits.out_of_time() ? "the time ran out" : "";
  }

  void blame_finds_after(std::int64_t ticks) {
    if (const std::optional<Gap> gap = exhaustive_.take_gap()) {
      blame_ = blame_for(*gap, *session_, exhaustive_.abstraction(), request_->first_fineness);
    }
    for (Finding& finding : objective_.outcome().findings) {
      if (finding.verdict == Verdict::reached && finding.ticks > ticks) {
        finding.hidden_by = blame_;
      }
    }
  }

  /// The searches of a hunt for dead ends are many and small, and follow one that was audited.
  void audit() {
    SearchOutcome& outcome = objective_.outcome();
    if (request_->known == nullptr && !session_->game().is_program) {
      outcome.unfaithful = objective_.samples().audit(*session_, explorer_.tree());
    }
    if (!objective_.is_done() && !outcome.unfaithful && request_->fresh != nullptr) {
      replay_audit_.add(objective_.samples().all(explorer_.tree()));
      outcome.unfaithful = replay_audit_.run(outcome.stopped_by.empty());
    }
  }

  void give_verdicts() {
    SearchOutcome& outcome = objective_.outcome();
    const bool dry = !objective_.is_done() && outcome.stopped_by.empty() && !outcome.unfaithful;
    outcome.ticks = explorer_.ticks();
    outcome.resolutions_closed = exhaustive_.resolutions_closed();
    objective_.hand_over_approaches();
    for (Finding& finding : outcome.findings) {
      if (finding.verdict != Verdict::reached) {
        finding.verdict = dry ? Verdict::exhausted : Verdict::undecided;
        finding.ticks = outcome.ticks;
        if (const NodeId furthest = exhaustive_.furthest();
            !finding.closest && furthest != no_node) {
          finding.route = explorer_.tree().route_to(furthest);
        }
      }
    }
    if (dry) {
      exhaustive_.mark_hopeless();
    }
  }

  Session* session_;
  const SearchRequest* request_;
  ReplayAudit replay_audit_;
  GoalObjective objective_;
  Explorer explorer_;
  Exhaustive exhaustive_;
  std::string blame_;
};

}  // namespace

SearchOutcome search(Session& session, const SearchRequest& request) {
  return GoalSearch(session, request).run();
}

}  // namespace playproof::reach
