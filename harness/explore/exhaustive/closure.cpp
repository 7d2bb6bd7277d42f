#include "explore/exhaustive/closure.hpp"

namespace playproof {
namespace {

/// With more moves than this, most children are never tried, and their states are not kept.
constexpr std::size_t many_moves = 32;
/// Twins wait until every new cell has been tried.
constexpr int twin_staleness = 64;
constexpr int counting_staleness = 32;

}  // namespace

Closure::Closure(Explorer& explorer, Abstraction& abstraction, int fineness,
                 const KnownCells* known, Graph* graph)
    : explorer_(&explorer),
      executor_(&explorer.executor()),
      objective_(&explorer.objective()),
      abstraction_(&abstraction),
      known_(known),
      graph_(graph),
      fineness_(fineness),
      cells_(graph == nullptr),
      guide_(objective_->guide()),
      moves_(fineness) {}

Closure::~Closure() {
  std::ranges::for_each(states_, [&](const KeptState& state) { executor_->release(state.node); });
}

template <class Step>
bool Closure::play(const Move& move, int ticks, Step step) {
  if (move.ticks < 1 || (!move.events.empty() && move.events.back().tick >= move.ticks)) {
    throw std::logic_error("a search move must last at least one tick, and outlast its events");
  }
  return play_move(
      move, ticks, executor_->session().input(),
      [&](const Event& event) { executor_->send(event); }, step);
}

StateId Closure::seed(NodeId node, StateId before) {
  begin_walk(node, before);
  abstraction_->set_out();
  return arrive(abstraction_->likeness(fineness_)) ? static_cast<StateId>(states_.size() - 1)
                                                   : before;
}

void Closure::seed_path(NodeId end) {
  StateId before = no_state;
  for (const NodeId node : executor_->tree().path(explorer_->origin(), end)) {
    before = seed(node, before);
  }
}

void Closure::run(std::int64_t ticks) {
  const std::int64_t first = executor_->ticks();
  const std::int64_t finds = objective_->finds();
  may_offer_ = true;
  while (executor_->ticks() < first + ticks && winnable_ == no_node &&
         (graph_ != nullptr || objective_->finds() == finds)) {
    const StateId id = frontier_.next();
    if (id == no_state) {
      closed_ = true;
      break;
    }
    expand(id);
  }
  may_offer_ = false;
  ticks_ += executor_->ticks() - first;
}

void Closure::expand(StateId id) {
  const NodeId node = states_[id].node;
  states_[id].open = false;
  begin_walk(node, id);
  abstraction_->set_out();
  if (twins_ != nullptr) {
    twins_->set_out();
  }
  origin_cell_ = abstraction_->likeness(fineness_).cell();
  moves_.clear();
  abstraction_->offer(moves_, executor_->session().input().held_keys());

  keeps_children_ = !executor_->states().bulky() && moves_.all().size() <= many_moves;
  if (!keeps_children_) {
    executor_->keep();
  }
  const std::size_t first_child = states_.size();
  for (const Move& move : moves_.all()) {
    if (std::exchange(move_, &move) != nullptr) {
      executor_->go_to(node);
    }
    try_move(move);
  }
  if (keeps_children_ || states_.size() == first_child) {
    executor_->release(node);
  }
}

void Closure::try_move(const Move& move) {
  const int most_ticks = std::max(move.ticks, move.most_ticks);
  const int stride = move.further_ticks > 0 ? move.further_ticks : move.ticks;
  const std::int64_t finds = objective_->finds();
  int next_sample = move.ticks;
  std::uint64_t last_cell = origin_cell_;
  play(move, most_ticks, [&](int tick) {
    move_tick_ = tick;
    if (!executor_->step()) {
      return false;
    }
    if (tick < next_sample) {
      return true;
    }
    next_sample = std::min(next_sample + stride, most_ticks);
    const Likeness like = abstraction_->likeness(fineness_);
    if ((like.cell() == origin_cell_ || like.cell() == last_cell) && tick < most_ticks) {
      return true;
    }
    last_cell = like.cell();
    const bool kept = arrive(like);
    return (move.follows_through && like.is_fleeting()) || (!kept && tick < move.least_ticks);
  });
  if (objective_->finds() != finds) [[unlikely]] {
    graph_ != nullptr ? graph_->winners.push_back(from_) : note_gap();
  }
}

bool Closure::is_hopeless(const Likeness& like) const {
  return known_ != nullptr && std::cmp_less(fineness_, known_->hopeless.size()) &&
         known_->hopeless[fineness_].contains(exact_key(like));
}

/// Returns whether the present state is kept.
bool Closure::arrive(const Likeness& like) {
  if (is_hopeless(like)) {
    return false;
  }
  const bool is_new = admits(like);
  if (!admits_twin(like) && !is_new) {
    return false;
  }
  is_new ? enter(like) : enter_twin(like);
  return true;
}

/// Whether the present state's cell is new. If so, it must be entered.
bool Closure::admits(const Likeness& like) {
  const auto newcomer = static_cast<StateId>(states_.size());
  const StateId holder = cells_.claim(like, newcomer);
  if (graph_ != nullptr && from_ != no_state && holder != from_) {
    const bool sure = holder == newcomer || !like.is_fleeting();
    (sure ? graph_->edges : graph_->doubtful_edges).emplace_back(from_, holder);
  }
  return holder == newcomer;
}

inline bool Closure::admits_twin(const Likeness& like) {
  if (age_ >= first_age_) {
    const auto& standing = standings_[age_ - first_age_];
    const std::uint64_t key = Likeness::mixed(exact_key(like), age_);
    return aged_cells_.insert(Likeness::mixed(key, standing ? standing() : 0)).second;
  }
  return twins_ != nullptr && (!like.is_fleeting() || move_ == nullptr) &&
         twins_->adds(exact_key(like));
}

StateId Closure::add_state() {
  states_.push_back({keeps_children_ ? executor_->keep() : executor_->node(), from_, age_});
  closed_ = false;
  return static_cast<StateId>(states_.size() - 1);
}

void Closure::close(StateId id) {
  if (std::exchange(states_[id].open, false)) {
    executor_->release(states_[id].node);
  }
}

void Closure::enter(const Likeness& like) {
  const StateId id = add_state();
  std::ranges::for_each(cells_.outdone(), [&](StateId needless) { close(needless); });
  if (known_ != nullptr || graph_ != nullptr) {
    keys_.push_back(like.is_fleeting() ? fleeting_key : exact_key(like));
  }
  if (known_ != nullptr && !like.is_fleeting() && winnable_ == no_node &&
      known_->winnable.contains(exact_key(abstraction_->likeness(0)))) {
    winnable_ = states_[id].node;
  }
  objective_->note_state(states_[id].node);
  if (const std::size_t guide = objective_->guide(); std::exchange(guide_, guide) != guide) {
    frontier_.forget_progress();
  }
  const int staleness = cells_.staleness(like);
  if (const std::optional<double> progress = objective_->progress()) {
    frontier_.add(id, staleness, *progress);
  } else {
    frontier_.add(id, staleness);
  }
  if (staleness == 0) {
    novel_states_.push_back(id);
    note_gap();
    if (std::exchange(may_offer_, false)) {
      explorer_->offer();
    }
  }
}

void Closure::enter_twin(const Likeness& like) {
  const StateId id = add_state();
  twin_states_.emplace_back(id, cells_.claim(like, id));
  keys_.resize(keys_.empty() ? 0 : states_.size(), fleeting_key);
  const bool is_counting = age_ < first_age_ && twins_ != nullptr && twins_->is_counting();
  frontier_.add(id, is_counting ? counting_staleness : twin_staleness);
  ticks_at_count_ = is_counting ? executor_->ticks() : ticks_at_count_;
}

void Closure::note_gap() {
  const auto twin = std::ranges::lower_bound(twin_states_, std::pair(from_, StateId{0}));
  if (move_ != nullptr && twin != twin_states_.end() && twin->first == from_) {
    const Tree& tree = executor_->tree();
    gap_ = {tree.route_to(states_[from_].node),
            tree.route_to(states_[twin->second].node),
            {{*move_, move_tick_}}};
  }
}

void Closure::begin_walk(NodeId node, StateId state) {
  executor_->go_to(node);
  from_ = state;
  age_ = state == no_state ? 0 : states_[state].age;
  move_ = nullptr;
  keeps_children_ = true;
  stretch_.depth = executor_->depth();
  stretch_.holder = node;
  stretch_.moves.clear();
}

std::optional<std::uint64_t> Closure::stray(const Move& move, int ticks) {
  const std::int64_t finds = objective_->finds();
  abstraction_->set_out();
  const bool goes_on = play(move, ticks, [&](int tick) {
    move_tick_ = tick;
    return executor_->step() &&
           (!barred_key_ || exact_key(abstraction_->likeness(fineness_)) != barred_key_);
  });
  stretch_.moves.emplace_back(move, move_tick_);
  const Likeness like = abstraction_->likeness(fineness_);
  const auto newcomer = static_cast<StateId>(states_.size());
  const StateId holder =
      !goes_on || like.is_fleeting() || is_hopeless(like) ? no_state : cells_.claim(like, newcomer);
  if (holder == newcomer || objective_->finds() != finds) {
    gap_ = {truncated(executor_->route(), stretch_.depth),
            executor_->tree().route_to(stretch_.holder), stretch_.moves};
  }
  if (holder == newcomer) {
    enter(like);
  }
  if (holder != no_state) {
    stretch_ = {executor_->depth(), states_[holder].node};
  }
  return goes_on ? std::optional(like.cell()) : std::nullopt;
}

void Closure::retrace(Twins& twins) {
  twins_ = &twins;
  executor_->go_to(explorer_->origin());
  twins.set_out();
  seed(explorer_->origin());
}

void Closure::seed_aged(NodeId node, std::function<std::uint64_t()> standing) {
  if (const std::size_t age = first_age_ + standings_.size();
      age < std::numeric_limits<std::uint16_t>::max()) {
    begin_walk(node);
    age_ = static_cast<std::uint16_t>(age);
    standings_.push_back(std::move(standing));
    abstraction_->set_out();
    arrive(abstraction_->likeness(fineness_));
  }
}

void Closure::drop_twins() {
  twins_ = nullptr;
  first_age_ += std::exchange(standings_, {}).size();
  aged_cells_.clear();
  for (; first_twin_ < twin_states_.size(); ++first_twin_) {
    close(twin_states_[first_twin_].first);
  }
}

std::size_t Closure::bytes() const {
  const std::size_t edges =
      graph_ != nullptr ? graph_->edges.capacity() + graph_->doubtful_edges.capacity() : 0;
  return 2 * states_.capacity() * sizeof(KeptState) + cells_.bytes() + frontier_.bytes() +
         bytes_of_table(aged_cells_) + (twins_ != nullptr ? twins_->bytes() : 0) +
         2 * (keys_.capacity() + twin_states_.capacity() + edges) * sizeof(std::uint64_t);
}

NodeId Closure::furthest() const {
  // Where progress never rose, the best is the start.
  const bool rose = frontier_.best() != no_state && frontier_.best() > 0;
  return states_.empty() ? no_node : (rose ? states_[frontier_.best()] : states_.back()).node;
}

}  // namespace playproof
