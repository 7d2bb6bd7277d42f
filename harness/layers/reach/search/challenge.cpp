#include "layers/reach/search/challenge.hpp"

#include <algorithm>
#include <array>

#include <fmt/core.h>

#include "playproof/words.hpp"

#include "explore/temperament.hpp"
#include "host/worker.hpp"
#include "layers/reach/route_tape.hpp"

namespace playproof::reach {
namespace {

/// Getting back to a state means playing the way there, so several walks share that cost.
constexpr int walks_from_a_state = 4;
constexpr int most_walk_moves = 64;
constexpr std::array raw_shares{0.0, 0.0, 0.15, 0.4, 1.0};
/// Keeping to one way gets somewhere; choosing anew each time only shuffles on the spot.
constexpr double persistence = 0.5;
constexpr int most_fields_tried = 400;
constexpr int variety_samples = 32;

std::string keys_words(const Move& move) {
  std::vector<std::string> names;
  joined(move.hold, move.press).for_each([&](Key key) { names.emplace_back(name_of(key)); });
  if (!move.events.empty()) {
    names.emplace_back(move.events.front().event.kind == Event::Kind::axis ? "a stick"
                                                                           : "the pointer");
  }
  return names.empty() ? "waiting" : join(names, " with ");
}

}  // namespace

Challenge::Challenge(Explorer& explorer, Session& session, Hints& hints, Chase& chase)
    : explorer_(&explorer),
      session_(&session),
      instance_(&session.instance()),
      hints_(&hints),
      chase_(&chase),
      controls_(session),
      variety_(*instance_),
      offered_(explorer.fineness()) {}

/// Most states lie in a few wide situations, so those that were novel get half of the walks.
NodeId Challenge::any_node() {
  const std::vector<NodeId>& novel = explorer_->novel_nodes();
  return !novel.empty() && rng_.chance(0.5)
             ? rng_.pick(novel)
             : rng_.below(static_cast<int>(explorer_->tree().size()));
}

void Challenge::go_to(NodeId node) {
  const Route route = explorer_->tree().route_to(node);
  play_from_start(*session_, route);
  ticks_ += route.ticks + 1;
  explorer_->count_ticks(route.ticks + 1);
}

void Challenge::retrace(const Route& from) {
  if (explorer_->tree().size() == 0) {
    return;
  }
  for (int sample = 0; sample < variety_samples; ++sample) {
    go_to(any_node());
    variety_.sample();
  }
  explorer_->retrace(from, variety_);
}

Move Challenge::next_move(const Move* last, double raw_share, Keys held) {
  if (last != nullptr && last->press.empty() && !last->hold.empty() && rng_.chance(persistence)) {
    return *last;
  }
  offered_.clear();
  hints_->offer(offered_, held);
  if (!offered_.all().empty() && !rng_.chance(raw_share)) {
    return rng_.pick(offered_.all());
  }
  // There are far more ways to point than to press, which would crowd the keys out.
  const Move* move = &rng_.pick(raw_.all());
  for (int tries = rng_.chance(0.8) ? 16 : 0; tries > 0 && !move->events.empty(); --tries) {
    move = &rng_.pick(raw_.all());
  }
  Move raw = *move;
  raw.press = rng_.chance(0.3) ? joined(raw.press, raw.hold) : raw.press;
  raw.ticks = raw.events.empty() ? 1 : raw.ticks;
  return raw;
}

/// True if it has found a new cell or a goal.
bool Challenge::walk_from(NodeId node) {
  const NodeId known_nodes = explorer_->tree().size();
  const std::size_t sought = chase_->sought_count();
  const double raw_share = rng_.pick(raw_shares);
  Stretch stretch{node, node};
  Move move;
  for (int left = any_length(rng_, 2, most_walk_moves), taken = 0; left > 0; --left, ++taken) {
    move = next_move(taken == 0 ? nullptr : &move, raw_share,
                     explorer_->tree().input_at(node).held_keys());
    const int most = std::max(move.ticks, move.most_ticks);
    const Explorer::Stray stray =
        explorer_->stray(node, move,
                         rng_.chance(0.5) ? any_length(rng_, move.ticks, most)
                                          : move.ticks + rng_.below(most - move.ticks + 1));
    ticks_ += stray.ticks;
    stretch.moves.emplace_back(move, stray.ticks);
    if (!explorer_->closed() || chase_->sought_count() != sought) {
      explorer_->take_gap();
      lucky_ = std::move(stretch);
      return true;
    }
    node = stray.node;
    if (node == no_node) {
      break;
    }
    if (stray.holder != no_node) {
      stretch = {node, stray.holder};
    }
  }
  explorer_->forget_strays(known_nodes);
  return false;
}

void Challenge::run(std::int64_t ticks) {
  SavedState origin;
  for (const std::int64_t until = ticks_ + ticks; ticks_ < until;) {
    if (explorer_->tree().size() == 0) {
      ticks_ = until;
      return;
    }
    const NodeId node = any_node();
    go_to(node);
    instance_->keep(origin);
    if (raw_.all().empty() || rng_.chance(0.1)) {
      raw_.clear();
      controls_.offer(raw_, {});
    }
    for (int walk = 0; walk < walks_from_a_state; ++walk) {
      instance_->restore(origin);
      if (walk_from(node)) {
        return;
      }
    }
  }
}

std::uint64_t Challenge::end_of_stretch() {
  Input input = explorer_->tree().input_at(lucky_.from);
  for (const auto& [move, ticks] : lucky_.moves) {
    hints_->set_out();
    play_move(move, ticks, input, [&](int /*tick*/) {
      heartbeat();
      instance_->step(input);
      return true;
    });
  }
  Likeness like(explorer_->fineness());
  hints_->describe(like);
  return exact_key(like);
}

/// Gives the holder the walker's fields one by one, until the stretch leads it to the same end.
std::string Challenge::telling_field(std::uint64_t end) {
  go_to(lucky_.from);
  const FieldType& type = instance_->fields().type();
  const std::vector<std::byte> walker(instance_->fields().data(),
                                      instance_->fields().data() + type.size);
  go_to(lucky_.holder);
  std::string first;
  for (int tried = 0; tried < most_fields_tried; ++tried) {
    const std::optional<FieldDifference> field =
        first_difference(instance_->fields(), Field(type, walker.data()));
    if (!field) {
      break;
    }
    std::string words =
        fmt::format("{}, such as {} and {}", field->path, field->first, field->second);
    first = first.empty() ? words : first;
    try {
      instance_->set(field->path, field->second);
    } catch (const BadInput&) {
      // A probe or a list's length cannot be set.
      return session_->game().opaque ? first : words;
    }
    const Session::Bookmark changed = session_->save();
    if (end_of_stretch() == end) {
      return words;
    }
    session_->load(changed);
  }
  return first.empty() ? "something that no field shows" : first;
}

std::string Challenge::blame() {
  if (const std::optional<Explorer::Gap> gap = explorer_->take_gap()) {
    lucky_ = {gap->twin, gap->holder, {{gap->move, gap->ticks}}};
  }
  if (lucky_.from == no_node) {
    return "";
  }
  const BoundSearch& given = instance_->search();
  go_to(lucky_.from);
  const std::uint64_t end = end_of_stretch();
  go_to(lucky_.holder);
  const std::int64_t tick = session_->tick();
  if (end_of_stretch() != end) {
    return fmt::format(
        "{} hid the way: states that share a cell differ in {}",
        hints_->are_given() && given.alike ? "the hint alike" : "the guessed likeness",
        telling_field(end));
  }
  std::vector<std::string> moves;
  moves.reserve(lucky_.moves.size());
  for (const auto& [move, ticks] : lucky_.moves) {
    moves.push_back(fmt::format("{} for {} ticks", keys_words(move), ticks));
  }
  return fmt::format(
      "{} hid the way: {} ticks in, it leaves out {}",
      hints_->are_given() && given.moves ? "the hint moves" : "the usual set of moves", tick,
      abbreviated(join(moves, ", then "), 160));
}

}  // namespace playproof::reach
