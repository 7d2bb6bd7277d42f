#include "layers/reach/search/explorer.hpp"

#include <bit>

#include "host/worker.hpp"
#include "layers/reach/route_tape.hpp"

namespace playproof::reach {
namespace {

/// With more moves than this, most children are never tried, and their states are not kept.
constexpr std::size_t many_moves = 32;
/// How often along a lead the search may branch off.
constexpr std::int64_t lead_stride_ticks = 12;
/// Twins wait until every new cell has been tried.
constexpr int twin_staleness = 64;

void check_move(const Move& move) {
  if (move.ticks < 1 || (!move.events.empty() && move.events.back().tick >= move.ticks)) {
    throw std::logic_error("a search move must last at least one tick, and outlast its events");
  }
}

}  // namespace

Explorer::Explorer(Session& session, Hints& hints, Chase& chase, const SearchRequest& request,
                   int fineness, Graph* graph)
    : session_(&session),
      instance_(&session.instance()),
      hints_(&hints),
      chase_(&chase),
      lore_(request.lore),
      graph_(graph),
      fineness_(fineness),
      states_(*instance_),
      cells_(graph == nullptr),
      guide_(chase.guide()),
      moves_(fineness) {
  plant(request.from, request.from.ticks);
  for (const Route& lead : request.leads) {
    plant(lead, 1);
  }
}

void Explorer::follow_lead(Route lead) {
  plant(leads_.emplace_back(std::move(lead)), 1);
  closed_ = false;
}

/// Plays a route, and makes roots along it from `first_tick` on.
void Explorer::plant(const Route& route, std::int64_t first_tick) {
  std::int64_t tick = 0;
  const CrashTape crash([&] { return route_tape(session_->setup(), truncated(route, tick)); });
  session_->start();
  input_ = {};
  hints_->set_out();
  NodeId last = no_node;
  const auto visit = [&] {
    if (tick > 0 && chase_->barred()) {
      return false;
    }
    if (tick >= first_tick && chase_->meets_any()) {
      if (graph_ != nullptr) {
        return false;
      }
      chase_->settle_met(truncated(route, tick));
    }
    if (chase_->lost()) {
      return false;
    }
    if (tick >= first_tick && (tick % lead_stride_ticks == 0 || tick == route.ticks)) {
      last = add_root(last, route, tick);
    }
    return true;
  };
  if (visit()) {
    follow(
        route, [&](const Event& event) { input_.apply(event); },
        [&] {
          ++tick;
          heartbeat();
          instance_->step(input_);
          input_.end_tick();
          return visit();
        });
  }
  count_ticks(tick);
  hand_over_approaches();
}

/// Returns the node that stands for the present state, or `before` if none does.
NodeId Explorer::add_root(NodeId before, const Route& route, std::int64_t tick) {
  const Likeness like = likeness();
  hints_->set_out();
  const bool is_new = admits(like, before);
  if (!adds_variety(like) && !is_new) {
    return before;
  }
  const NodeId id = tree_.add_root(before, route, tick, input_);
  tree_[id].state = states_.keep();
  is_new ? enter(id, like) : enter_twin(id, like);
  return id;
}

void Explorer::run(std::int64_t ticks, std::size_t memory_bytes) {
  const CrashTape crash([this] { return route_tape(session_->setup(), route_in_progress()); });
  const std::int64_t until = ticks_ + ticks;
  for (std::uint32_t turn = 0; ticks_ < until && !chase_->done(); ++turn) {
    if (turn % 16 == 0 && bytes() > memory_bytes) {
      break;
    }
    const NodeId id = frontier_.next();
    if (id == no_node) {
      closed_ = true;
      break;
    }
    expand(id);
  }
  hand_over_approaches();
}

/// Puts a node's state into the game and into `origin_`.
void Explorer::restore(NodeId id) {
  const Tree::Node& node = tree_[id];
  const bool kept = node.state != StateStore::none;
  states_.read(kept ? node.state : tree_[node.parent].state, origin_);
  instance_->restore(origin_);
  if (!kept) {
    input_ = tree_.input_at(node.parent);
    play_move(tree_.move_to(id), node.ticks, input_, [this](int) {
      instance_->step(input_);
      return true;
    });
    count_ticks(node.ticks);
    instance_->keep(origin_);
  }
}

void Explorer::expand(NodeId id) {
  from_ = id;
  move_ = nullptr;
  tree_[id].open = false;
  restore(id);
  hints_->set_out();
  if (variety_ != nullptr) {
    variety_->set_out();
  }
  origin_cell_ = likeness().cell();
  moves_.clear();
  hints_->offer(moves_, tree_.input_at(id).held_keys());

  keeps_children_ = !states_.bulky() && moves_.all().size() <= many_moves;
  if (!keeps_children_ && tree_[id].state == StateStore::none) {
    tree_[id].state = states_.keep();
  }
  const NodeId first_child = tree_.size();
  for (const Move& move : moves_.all()) {
    try_move(id, move);
  }
  if (keeps_children_ || tree_.size() == first_child) {
    states_.release(tree_[id].state);
  }
}

void Explorer::try_move(NodeId id, const Move& move) {
  check_move(move);
  if (move_ != nullptr) {
    instance_->restore(origin_);
  }
  move_ = &move;
  input_ = tree_.input_at(id);
  const int most_ticks = std::max(move.ticks, move.most_ticks);
  const int stride = move.further_ticks > 0 ? move.further_ticks : move.ticks;
  int next_look = move.ticks;
  std::uint64_t last_cell = origin_cell_;
  play_move(move, most_ticks, input_, [&](int tick) {
    move_tick_ = tick;
    heartbeat();
    instance_->step(input_);
    if (!judge_step()) {
      return false;
    }
    if (tick < next_look) {
      return true;
    }
    next_look = std::min(next_look + stride, most_ticks);
    const Likeness like = likeness();
    if ((like.cell() == origin_cell_ || like.cell() == last_cell) && tick < most_ticks) {
      return true;
    }
    last_cell = like.cell();
    const bool kept = arrive(like);
    return (move.follows_through && like.is_fleeting()) || (!kept && tick < move.least_ticks);
  });
  count_ticks(move_tick_);
}

Explorer::Stray Explorer::stray(NodeId from, const Move& move, int ticks) {
  const CrashTape crash([this] { return route_tape(session_->setup(), route_in_progress()); });
  check_move(move);
  from_ = from;
  move_ = &move;
  input_ = tree_.input_at(from);
  hints_->set_out();
  bool alive = true;
  play_move(move, ticks, input_, [&](int tick) {
    move_tick_ = tick;
    heartbeat();
    instance_->step(input_);
    return alive = judge_step() && (!restart_key_ || exact_key(likeness()) != restart_key_);
  });
  count_ticks(move_tick_);
  move_ = nullptr;
  if (!alive) {
    return {.ticks = move_tick_};
  }
  const Likeness like = likeness();
  const NodeId holder =
      like.is_fleeting() || is_hopeless(like) ? no_node : cells_.claim(like, tree_.size());
  const NodeId id = tree_.add_child(from, move, ticks);
  if (holder == id) {
    tree_[id].state = states_.keep();
    enter(id, like);
    closed_ = false;
  } else {
    tree_[id].open = false;
    keys_.resize(keys_.empty() ? 0 : tree_.size(), fleeting_key);
  }
  return {id, holder, ticks};
}

void Explorer::forget_strays(NodeId size) {
  tree_.cut_back(size);
  keys_.resize(std::min<std::size_t>(keys_.size(), size));
  from_ = no_node;
}

bool Explorer::is_hopeless(const Likeness& like) const {
  return lore_ != nullptr && std::cmp_less(fineness_, lore_->hopeless.size()) &&
         lore_->hopeless[fineness_].has(exact_key(like));
}

/// Whether the move may go on.
inline bool Explorer::judge_step() {
  if (chase_->barred()) {
    return false;
  }
  if (chase_->meets_any()) [[unlikely]] {
    if (graph_ != nullptr) {
      graph_->winners.push_back(from_);
      return false;
    }
    note_gap();
    chase_->settle_met(route_in_progress());
  }
  return !chase_->lost();
}

Likeness Explorer::likeness() const {
  Likeness like(fineness_);
  hints_->describe(like);
  return like;
}

/// Returns whether the present state is kept.
bool Explorer::arrive(const Likeness& like) {
  const bool is_new = admits(like, from_);
  if (!adds_variety(like) && !is_new) {
    return false;
  }
  const NodeId id = tree_.add_child(from_, *move_, move_tick_);
  if (keeps_children_) {
    tree_[id].state = states_.keep();
  }
  is_new ? enter(id, like) : enter_twin(id, like);
  return true;
}

/// Whether the present state is worth a node, which must then be added.
bool Explorer::admits(const Likeness& like, NodeId from) {
  if (is_hopeless(like)) {
    return false;
  }
  const NodeId holder = cells_.claim(like, tree_.size());
  if (graph_ != nullptr && from != no_node && holder != from) {
    const bool sure = holder == tree_.size() || !like.is_fleeting();
    (sure ? graph_->edges : graph_->doubtful_edges).emplace_back(from, holder);
  }
  return holder == tree_.size();
}

void Explorer::enter(NodeId id, const Likeness& like) {
  ++chase_->outcome().states;
  for (const NodeId needless : cells_.outdone()) {
    if (std::exchange(tree_[needless].open, false)) {
      states_.release(tree_[needless].state);
    }
  }
  if (lore_ != nullptr || graph_ != nullptr) {
    keys_.push_back(like.is_fleeting() ? fleeting_key : exact_key(like));
  }
  if (lore_ != nullptr && lore_->winnable != nullptr && !like.is_fleeting()) {
    Likeness coarse(0);
    hints_->describe(coarse);
    if (lore_->winnable->has(exact_key(coarse))) {
      chase_->settle_first(tree_.route_to(id));
    }
  }
  samples_.offer(id, *instance_);
  for (const std::size_t finding : chase_->note_position()) {
    approaches_[finding] = id;
  }
  if (const std::size_t guide = chase_->guide(); std::exchange(guide_, guide) != guide) {
    frontier_.forget_progress();
  }
  const int staleness = cells_.staleness(like);
  if (staleness == 0) {
    novel_nodes_.push_back(id);
    note_gap();
  }
  if (const std::optional<double> progress = chase_->progress()) {
    frontier_.add(id, staleness, *progress);
  } else {
    frontier_.add(id, staleness);
  }
}

void Explorer::retrace(const Route& from, Variety& variety) {
  if (from.ticks > 0) {
    session_->start();
    hints_->set_out();
    restart_key_ = exact_key(likeness());
  }
  variety_ = &variety;
  move_ = nullptr;
  plant(from, from.ticks);
  closed_ = false;
}

inline bool Explorer::adds_variety(const Likeness& like) {
  return variety_ != nullptr && (!like.is_fleeting() || move_ == nullptr) && !is_hopeless(like) &&
         variety_->adds(exact_key(like));
}

void Explorer::enter_twin(NodeId id, const Likeness& like) {
  twins_.emplace_back(id, cells_.claim(like, id));
  keys_.resize(keys_.empty() ? 0 : tree_.size(), fleeting_key);
  frontier_.add(id, twin_staleness);
}

void Explorer::note_gap() {
  const auto twin = std::ranges::lower_bound(twins_, std::pair(from_, NodeId{0}));
  if (move_ != nullptr && twin != twins_.end() && twin->first == from_) {
    gap_ = {from_, twin->second, *move_, move_tick_};
  }
}

void Explorer::end_retracing() {
  if (std::exchange(variety_, nullptr) == nullptr) {
    return;
  }
  for (const auto& [twin, holder] : twins_) {
    if (std::exchange(tree_[twin].open, false)) {
      states_.release(tree_[twin].state);
    }
  }
}

void Explorer::count_ticks(std::int64_t ticks) {
  ticks_ += ticks;
  chase_->outcome().ticks += ticks;
}

Route Explorer::route_in_progress() const {
  if (from_ == no_node) {
    return {};
  }
  return move_ != nullptr ? tree_.route_through(from_, *move_, move_tick_) : tree_.route_to(from_);
}

void Explorer::hand_over_approaches() {
  for (const auto& [index, node] : std::exchange(approaches_, {})) {
    Finding& finding = chase_->outcome().findings[index];
    if (finding.verdict != Verdict::reached) {
      finding.route = tree_.route_to(node);
    }
  }
}

std::size_t Explorer::bytes() const {
  const std::size_t edges =
      graph_ != nullptr ? graph_->edges.capacity() + graph_->doubtful_edges.capacity() : 0;
  return tree_.bytes() + states_.bytes() + instance_->shared_bytes() + cells_.bytes() +
         frontier_.bytes() + (variety_ != nullptr ? variety_->bytes() : 0) +
         2 * (keys_.capacity() + twins_.capacity() + edges) * sizeof(std::uint64_t);
}

Route Explorer::furthest_route() const {
  if (tree_.size() == 0) {
    return {};
  }
  // Where progress never rose, the best is the start.
  const bool rose = frontier_.best() != no_node && frontier_.best() > 0;
  return tree_.route_to(rose ? frontier_.best() : tree_.size() - 1);
}

}  // namespace playproof::reach
