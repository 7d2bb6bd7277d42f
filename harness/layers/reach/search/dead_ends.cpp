#include "layers/reach/search/dead_ends.hpp"

#include <numeric>

#include <fmt/core.h>

#include "explore/exhaustive/closure.hpp"
#include "layers/reach/search/goal_objective.hpp"
#include "layers/reach/search/replay_audit.hpp"
#include "platform/log.hpp"
#include "platform/workers/worker.hpp"

namespace playproof::reach {
namespace {

constexpr std::int64_t learning_seconds = 500;

/// For each state, the states with a move that leads to it.
class Sources {
 public:
  Sources(StateId states, const Graph::Edges& edges) : starts_(states + 2), sources_(edges.size()) {
    for (const auto& [from, to] : edges) {
      heartbeat();
      ++starts_[to + 2];
    }
    std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
    for (const auto& [from, to] : edges) {
      heartbeat();
      sources_[starts_[to + 1]++] = from;
    }
  }

  std::span<const StateId> of(StateId state) const {
    return std::span(sources_).subspan(starts_[state], starts_[state + 1] - starts_[state]);
  }

 private:
  std::vector<std::uint32_t> starts_;
  std::vector<StateId> sources_;
};

/// Marks `seeds` and all that leads to them. Returns the newly marked, the nearest first.
std::vector<StateId> spread_back(std::span<const StateId> seeds,
                                 std::initializer_list<const Sources*> links,
                                 std::vector<bool>& marked) {
  std::vector<StateId> queue;
  const auto mark = [&](StateId state) {
    if (!marked[state]) {
      marked[state] = true;
      queue.push_back(state);
    }
  };
  std::ranges::for_each(seeds, mark);
  for (std::size_t done = 0; done != queue.size();) {
    heartbeat();
    const StateId state = queue[done++];
    for (const Sources* sources : links) {
      std::ranges::for_each(sources->of(state), mark);
    }
  }
  return queue;
}

/// Where the game gives no cells, some play must show what its fields mean.
Abstraction learnt_abstraction(Session& session, const SearchRequest& request) {
  GoalObjective objective(session, request, true);
  ExplorerOptions options = explorer_options(request);
  options.until_ticks = learning_seconds * session.game().ticks_per_second;
  Explorer explorer(objective, options);
  objective.set_origin(explorer, {});
  while (!explorer.has_given_cells() && explorer.has_budget()) {
    explorer.take_turn();
  }
  return Abstraction(explorer);
}

class DeadEndSearch {
 public:
  DeadEndSearch(Session& session, const SearchRequest& request)
      : session_(&session),
        request_{.goals = {request.goals.front()},
                 .actors = request.actors,
                 .expect_exhaustion = true,
                 .limits = request.limits,
                 .hinted = request.hinted},
        replay_audit_(session, request.fresh),
        abstraction_(learnt_abstraction(session, request_)),
        objective_(session, request_, true),
        explorer_(objective_, {.executor = {request.limits.memory_bytes},
                               .only = std::vector<std::string_view>()}),
        closure_(explorer_, abstraction_, 0, nullptr, &graph_) {}

  DeadEndHunt run(std::size_t most) {
    map_states();
    const Sources sure(state_count(), std::exchange(graph_.edges, {}));
    safe_.resize(state_count());
    mark_safe(graph_.winners, sure);
    for (const StateId state : suspects(sure)) {
      if (confirmed_ == most || is_spent()) {
        break;
      }
      if (!is_settled(state)) {
        examine(state, sure);
      }
    }
    for (StateId state = 0; state < state_count(); ++state) {
      const bool steady = closure_.keys()[state] != fleeting_key;
      hunt_.states += steady ? 1 : 0;
      hunt_.settled += steady && is_settled(state) ? 1 : 0;
    }
    if (hunt_.settled < hunt_.states && hunt_.stopped_by.empty()) {
      hunt_.stopped_by = "the budget ran out";
    }
    audit();
    return std::move(hunt_);
  }

 private:
  StateId state_count() const { return static_cast<StateId>(closure_.states().size()); }

  void audit() {
    replay_audit_.add(objective_.samples().all(explorer_.tree()));
    for (const DeadEnd& dead_end : hunt_.found) {
      replay_audit_.add({{.route = dead_end.route}});
    }
    hunt_.unfaithful = objective_.samples().audit(*session_, explorer_.tree());
    if (!hunt_.unfaithful) {
      hunt_.unfaithful = replay_audit_.run(hunt_.stopped_by.empty() || !hunt_.found.empty());
    }
  }

  /// Half of each budget is kept for the searches that follow.
  void map_states() {
    constexpr std::int64_t map_slice_ticks = 4000;
    Limits half{request_.limits.ticks / 2, request_.limits.memory_bytes / 2};
    if (const auto deadline = request_.limits.deadline) {
      half.deadline = *deadline - (*deadline - std::chrono::steady_clock::now()) / 2;
    }
    objective_.set_origin(explorer_, {});
    if (!explorer_.tree()[explorer_.origin()].shunned) {
      closure_.seed(explorer_.origin());
    }
    while (!closure_.closed() && explorer_.ticks() < half.ticks && !half.out_of_time() &&
           explorer_.bytes() + closure_.bytes() <= half.memory_bytes) {
      closure_.run(std::min(map_slice_ticks, half.ticks - explorer_.ticks()));
    }
    hunt_.ticks = explorer_.ticks();
    hunt_.stopped_by = closure_.closed() ? "" : "there are too many states to map them all";
    log_detail(
        fmt::format("reach: mapped {} states in {} ticks", state_count(), explorer_.ticks()));
  }

  /// First those from which no move is known to lead on: the earliest first if the map is whole,
  /// and in a seeded shuffle if not. Then the rest, from the goal back, so that each search is
  /// short.
  std::vector<StateId> suspects(const Sources& sure) {
    const StateId states = state_count();
    const Sources doubtful(states, std::exchange(graph_.doubtful_edges, {}));
    std::vector<bool> hopeful(states);
    const std::vector<StateId> likely = spread_back(graph_.winners, {&sure, &doubtful}, hopeful);
    std::vector<StateId> order;
    for (StateId state = 0; state < states; ++state) {
      if (!hopeful[state]) {
        order.push_back(state);
      }
    }
    Rng rng{1};
    for (std::size_t i = order.size(); !closure_.closed() && i > 1; --i) {
      std::swap(order[i - 1], order[rng.below(static_cast<int>(i))]);
    }
    order.insert(order.end(), likely.begin(), likely.end());
    return order;
  }

  bool is_spent() const {
    return hunt_.ticks >= request_.limits.ticks || request_.limits.out_of_time();
  }

  bool is_settled(StateId state) const {
    const std::uint64_t key = closure_.keys()[state];
    return safe_[state] || key == fleeting_key ||
           (!known_.hopeless.empty() && known_.hopeless.front().contains(key));
  }

  void mark_safe(std::span<const StateId> states, const Sources& sure) {
    for (const StateId state : spread_back(states, {&sure}, safe_)) {
      heartbeat();
      if (closure_.keys()[state] != fleeting_key) {
        known_.winnable.insert(closure_.keys()[state]);
      }
    }
  }

  Verdict search_from(Route route) {
    // No one state may use up the hunt, unless it is all that is left to decide.
    const std::int64_t share = closure_.closed() ? 1 : 8;
    SearchRequest request{.goals = request_.goals,
                          .actors = request_.actors,
                          .from = std::move(route),
                          .limits = request_.limits,
                          .abstraction = &abstraction_,
                          .known = &known_,
                          .hinted = request_.hinted};
    request.limits.ticks =
        std::min(request_.limits.ticks - hunt_.ticks, request_.limits.ticks / share);
    request.limits.memory_bytes /= 2;
    const SearchOutcome outcome = search(*session_, request);
    hunt_.ticks += outcome.ticks;
    return outcome.findings.front().verdict;
  }

  void examine(StateId state, const Sources& sure) {
    const Route route = explorer_.tree().route_to(closure_.states()[state].node);
    const Verdict verdict = search_from(route);
    if (verdict == Verdict::reached) {
      mark_safe({&state, 1}, sure);
    } else if (verdict == Verdict::exhausted) {
      ++confirmed_;
      const DeadEnd dead_end{route, last_chance(route)};
      const auto same_slip = [&](const DeadEnd& known) {
        return truncated(known.route, known.last_chance) == truncated(route, dead_end.last_chance);
      };
      if (std::ranges::none_of(hunt_.found, same_slip)) {
        hunt_.found.push_back(dead_end);
      }
    }
  }

  std::int64_t last_chance(const Route& route) {
    std::int64_t won = 0;
    for (std::int64_t lost = route.ticks; lost - won > 1;) {
      const std::int64_t middle = (won + lost) / 2;
      (search_from(truncated(route, middle)) == Verdict::reached ? won : lost) = middle;
    }
    return won;
  }

  Session* session_;
  SearchRequest request_;
  ReplayAudit replay_audit_;
  Abstraction abstraction_;
  GoalObjective objective_;
  Explorer explorer_;
  Graph graph_;
  Closure closure_;
  std::vector<bool> safe_;
  KnownCells known_;
  DeadEndHunt hunt_;
  std::size_t confirmed_ = 0;
};

}  // namespace

DeadEndHunt hunt_dead_ends(Session& session, const SearchRequest& request, std::size_t most) {
  return DeadEndSearch(session, request).run(most);
}

}  // namespace playproof::reach
