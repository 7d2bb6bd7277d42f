#include "explore/run/executor.hpp"

#include "playproof/detail/rewinding.hpp"

namespace playproof {
namespace {

/// Copying so much of a saved state is taken to cost as much as a step.
constexpr std::size_t bytes_a_tick = 65'536;
/// Fewer states than these are never worth thinning out.
constexpr std::size_t few_states = 16;

}  // namespace

Executor::Executor(Objective& objective, Tree& tree, const Options& options)
    : objective_(&objective),
      session_(&objective.session()),
      tree_(&tree),
      options_(options),
      foreign_(session_->instance().rewinding()),
      states_(*session_),
      ticks_(options.ticks != nullptr ? options.ticks : &own_ticks_),
      crash_tape_([this] { return text_of(trail()); }) {
  objective.attach(*this);
}

bool Executor::restore(NodeId node) {
  if (!is_at_hand(node)) {
    const Tree::Root& root = tree_->root_of(node);
    session_->reseed(root.seed);
    if (!objective_->open(root.opening)) {
      return false;
    }
    save_shared(node);
    return true;
  }
  if (std::exchange(origin_node_, node) != node) {
    states_.read(node, origin_);
  }
  const std::int64_t before = foreign_ != nullptr ? foreign_->rewinding_ticks() : 0;
  session_->load(origin_);
  objective_->restored(node);
  restore_ticks_ = static_cast<std::int64_t>(origin_.state.bytes.size() / bytes_a_tick) +
                   (foreign_ != nullptr ? foreign_->rewinding_ticks() - before : 0);
  return true;
}

void Executor::replay_into(NodeId node) {
  const std::span<const TimedEvent> events = tree_->events_into(node);
  auto next = events.begin();
  const std::int64_t ticks = (*tree_)[node].ticks;
  for (std::int64_t tick = 0; tick <= ticks; ++tick) {
    for (; next != events.end() && next->tick == tick; ++next) {
      objective_->apply(next->event);
    }
    if (tick < ticks) {
      objective_->replay_step();
    }
  }
  restore_ticks_ += options_.counts_replays ? ticks : 0;
  if ((*tree_)[node].shared) {
    save_shared(node);
  }
}

bool Executor::go_to(NodeId node) {
  at_ = node;
  at_depth_ = (*tree_)[node].depth;
  since_.events.clear();
  since_.ticks = restore_ticks_ = 0;
  NodeId from = node;
  while (!is_at_hand(from) && (*tree_)[from].parent != no_node) {
    from = (*tree_)[from].parent;
  }
  if (!restore(from)) {
    return false;
  }
  if (from != node) {
    std::ranges::for_each(tree_->path(from, node), [&](NodeId step) { replay_into(step); });
    session_->save(origin_);
    origin_node_ = node;
  }
  count_ticks(restore_ticks_);
  return true;
}

bool Executor::look_at(NodeId node) {
  const bool is_free = session_->game().is_program && is_at_hand(node);
  const bool is_there = go_to(node);
  count_ticks(is_free ? -restore_ticks_ : 0);
  return is_there;
}

void Executor::replay(const Route& route) {
  follow(
      route, [&](const Event& event) { send(event); },
      [&] {
        ++since_.ticks;
        return objective_->replay_step();
      });
  count_ticks(route.ticks);
}

NodeId Executor::node() {
  if (since_.ticks > 0 || !since_.events.empty()) {
    at_ = tree_->add(at_, since_);
    at_depth_ += since_.ticks;
    since_.events.clear();
    since_.ticks = 0;
    // A program's states cost nothing to keep, and it knows its own shortest way to each.
    if (session_->game().is_program) {
      save_shared(at_);
    }
  }
  return at_;
}

NodeId Executor::keep() {
  if (!states_.has(node())) {
    states_.keep(at_);
  }
  return at_;
}

NodeId Executor::share() {
  const NodeId id = node();
  if (!(*tree_)[id].shared) {
    states_.release(id);
  }
  if (!states_.has(id)) {
    save_shared(id);
  }
  return id;
}

void Executor::release(NodeId node) {
  if (!(*tree_)[node].shared) {
    states_.release(node);
  }
}

void Executor::save_shared(NodeId node) {
  if (saved_.size() > few_states && states_.bytes() > options_.state_bytes) {
    // Thinning them out keeps the way from a saved state to any other short.
    thin_out(4);
    if (states_.bytes() > options_.state_bytes / 2) {
      thin_out(no_node);
    }
  }
  (*tree_)[node].shared = true;
  states_.keep(node);
  saved_.push_back(node);
  objective_->kept(node);
}

/// Keeps only those whose number is a multiple of `stride`.
void Executor::thin_out(NodeId stride) {
  origin_node_ = no_node;
  std::erase_if(saved_, [&](NodeId node) {
    if (node % stride != 0) {
      states_.release(node);
      objective_->dropped(node);
    }
    return node % stride != 0;
  });
}

Route Executor::route() const {
  return at_ == no_node ? Route() : joined(tree_->route_to(at_), since_);
}

Trail Executor::trail() const {
  if (at_ == no_node) {
    return {.setup = session_->setup()};
  }
  Trail trail = tree_->trail_to(at_, session_->setup());
  trail.route = joined(std::move(trail.route), since_);
  return trail;
}

}  // namespace playproof
