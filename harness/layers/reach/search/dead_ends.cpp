#include "layers/reach/search/dead_ends.hpp"

#include <numeric>

#include <fmt/core.h>

#include "host/worker.hpp"
#include "layers/reach/search/explorer.hpp"
#include "layers/reach/search/replay_audit.hpp"
#include "system/log.hpp"

namespace playproof::reach {
namespace {

/// For each node, the nodes with a move that leads to it.
class Sources {
 public:
  Sources(NodeId nodes, const Graph::Edges& edges) : starts_(nodes + 2), sources_(edges.size()) {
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

  std::span<const NodeId> of(NodeId node) const {
    return std::span(sources_).subspan(starts_[node], starts_[node + 1] - starts_[node]);
  }

 private:
  std::vector<std::uint32_t> starts_;
  std::vector<NodeId> sources_;
};

/// Marks `seeds` and all that leads to them. Returns the newly marked, the nearest first.
std::vector<NodeId> spread_back(std::span<const NodeId> seeds,
                                std::initializer_list<const Sources*> links,
                                std::vector<bool>& marked) {
  std::vector<NodeId> queue;
  const auto mark = [&](NodeId node) {
    if (!marked[node]) {
      marked[node] = true;
      queue.push_back(node);
    }
  };
  std::ranges::for_each(seeds, mark);
  for (std::size_t done = 0; done != queue.size();) {
    heartbeat();
    const NodeId node = queue[done++];
    for (const Sources* sources : links) {
      std::ranges::for_each(sources->of(node), mark);
    }
  }
  return queue;
}

class Hunter {
 public:
  Hunter(Session& session, const SearchRequest& request)
      : session_(&session),
        request_{.goals = {request.goals.front()},
                 .actors = request.actors,
                 .expect_exhaustion = true,
                 .limits = request.limits,
                 .hinted = request.hinted},
        replay_audit_(session, request.fresh),
        hints_(session, request.hinted),
        chase_(session.instance().search(), request_),
        explorer_(session, hints_, chase_, request_, 0, &graph_) {}

  DeadEndHunt run(std::size_t most) {
    map_states();
    const Sources sure(explorer_.tree().size(), std::exchange(graph_.edges, {}));
    safe_.resize(explorer_.tree().size());
    mark_safe(graph_.winners, sure);
    for (const NodeId node : suspects(sure)) {
      if (confirmed_ == most || is_spent()) {
        break;
      }
      if (!is_settled(node)) {
        examine(node, sure);
      }
    }
    for (NodeId node = 0; node < explorer_.tree().size(); ++node) {
      const bool steady = explorer_.keys()[node] != fleeting_key;
      hunt_.states += steady ? 1 : 0;
      hunt_.settled += steady && is_settled(node) ? 1 : 0;
    }
    if (hunt_.settled < hunt_.states && hunt_.stopped_by.empty()) {
      hunt_.stopped_by = "the budget ran out";
    }
    audit();
    return std::move(hunt_);
  }

 private:
  void audit() {
    replay_audit_.add(explorer_.samples());
    for (const DeadEnd& dead_end : hunt_.found) {
      replay_audit_.add({{.route = dead_end.route}});
    }
    hunt_.unfaithful = explorer_.audit();
    if (!hunt_.unfaithful) {
      hunt_.unfaithful = replay_audit_.run(hunt_.stopped_by.empty() || !hunt_.found.empty());
    }
  }

  /// Half of each budget is kept for the searches that follow.
  void map_states() {
    constexpr std::int64_t map_slice_ticks = 100'000;
    Limits half{request_.limits.ticks / 2, request_.limits.memory_bytes / 2};
    if (const auto deadline = request_.limits.deadline) {
      half.deadline = *deadline - (*deadline - std::chrono::steady_clock::now()) / 2;
    }
    while (!explorer_.closed() && explorer_.ticks() < half.ticks && !half.out_of_time() &&
           explorer_.bytes() <= half.memory_bytes) {
      explorer_.run(std::min(map_slice_ticks, half.ticks - explorer_.ticks()), half.memory_bytes);
    }
    hunt_.ticks = explorer_.ticks();
    hunt_.stopped_by = explorer_.closed() ? "" : "there are too many states to map them all";
    log_detail(fmt::format("reach: mapped {} states in {} ticks", explorer_.tree().size(),
                           explorer_.ticks()));
  }

  /// First those from which no move is known to lead on: the earliest first if the map is whole,
  /// and in a seeded shuffle if not. Then the rest, from the goal back, so that each search is
  /// short.
  std::vector<NodeId> suspects(const Sources& sure) {
    const NodeId nodes = explorer_.tree().size();
    const Sources doubtful(nodes, std::exchange(graph_.doubtful_edges, {}));
    std::vector<bool> hopeful(nodes);
    const std::vector<NodeId> likely = spread_back(graph_.winners, {&sure, &doubtful}, hopeful);
    std::vector<NodeId> order;
    for (NodeId node = 0; node < nodes; ++node) {
      if (!hopeful[node]) {
        order.push_back(node);
      }
    }
    Rng rng{1};
    for (std::size_t i = order.size(); !explorer_.closed() && i > 1; --i) {
      std::swap(order[i - 1], order[rng.below(static_cast<int>(i))]);
    }
    order.insert(order.end(), likely.begin(), likely.end());
    return order;
  }

  bool is_spent() const {
    return hunt_.ticks >= request_.limits.ticks || request_.limits.out_of_time();
  }

  bool is_settled(NodeId node) const {
    const std::uint64_t key = explorer_.keys()[node];
    return safe_[node] || key == fleeting_key ||
           (!lore_.hopeless.empty() && lore_.hopeless.front().has(key));
  }

  void mark_safe(std::span<const NodeId> nodes, const Sources& sure) {
    for (const NodeId node : spread_back(nodes, {&sure}, safe_)) {
      heartbeat();
      if (explorer_.keys()[node] != fleeting_key) {
        winnable_.emplace(explorer_.keys()[node]);
      }
    }
  }

  Verdict search_from(Route route) {
    // No one state may use up the hunt, unless it is all that is left to decide.
    const std::int64_t share = explorer_.closed() ? 1 : 8;
    SearchRequest request{.goals = request_.goals,
                          .actors = request_.actors,
                          .from = std::move(route),
                          .limits = request_.limits,
                          .lore = &lore_,
                          .hinted = request_.hinted};
    request.limits.ticks =
        std::min(request_.limits.ticks - hunt_.ticks, request_.limits.ticks / share);
    request.limits.memory_bytes /= 2;
    const SearchOutcome outcome = search(*session_, request);
    hunt_.ticks += outcome.ticks;
    return outcome.findings.front().verdict;
  }

  void examine(NodeId node, const Sources& sure) {
    const Route route = explorer_.tree().route_to(node);
    const Verdict verdict = search_from(route);
    if (verdict == Verdict::reached) {
      mark_safe({&node, 1}, sure);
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
  Hints hints_;
  Chase chase_;
  Graph graph_;
  Explorer explorer_;
  std::vector<bool> safe_;
  HashTable winnable_;
  Lore lore_{&winnable_};
  DeadEndHunt hunt_;
  std::size_t confirmed_ = 0;
};

}  // namespace

DeadEndHunt hunt_dead_ends(Session& session, const SearchRequest& request, std::size_t most) {
  session.start();
  return Hunter(session, request).run(most);
}

}  // namespace playproof::reach
