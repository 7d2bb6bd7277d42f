#include "layers/reach/search/field_habits.hpp"

#include <cstring>
#include <set>

#include "playproof/rng.hpp"
#include "playproof/words.hpp"

#include "host/worker.hpp"
#include "layers/reach/route_tape.hpp"
#include "layers/reach/search/tree.hpp"

namespace playproof::reach {
namespace {

constexpr int plays = 8;
constexpr int seconds_a_play = 10;
constexpr std::size_t items_watched = 4;
constexpr std::size_t most_values_counted = 64;
constexpr std::size_t most_changes_kept = 1024;

void collect_leaves(const Leaf& at, std::vector<Leaf>& leaves) {
  const FieldType& type = *at.type;
  const auto inner = [&](const std::string& path, const FieldType* part, std::size_t offset) {
    return Leaf{at.path + path, part, at.offset + offset, at.count_offset, at.index};
  };
  if (type.kind == FieldType::Kind::record) {
    for (const FieldType::Member& member : type.members) {
      collect_leaves(inner("." + member.name, member.type, member.offset), leaves);
    }
    return;
  }
  const bool list = type.kind == FieldType::Kind::list;
  if (type.kind != FieldType::Kind::array && type.kind != FieldType::Kind::color) {
    leaves.push_back(at);
  }
  const std::size_t items = list ? std::min(type.capacity, items_watched) : type.capacity;
  for (std::size_t i = 0; type.item != nullptr && i < items; ++i) {
    Leaf item = inner("[" + std::to_string(i) + "]", type.item, i * type.item->size);
    if (list) {
      item.count_offset = at.offset + type.count_offset;
      item.index = static_cast<int>(i);
    }
    collect_leaves(item, leaves);
  }
}

/// Gathers one leaf's values, play by play.
class Watcher {
 public:
  void see(int play, std::int64_t tick, double value) {
    if (!std::isfinite(value)) {
      return;
    }
    if (tick > 0 && value != last_) {
      ++change_count_;
      falls_ = falls_ || value < last_;
      if (changes_.size() < most_changes_kept) {
        changes_.push_back(std::abs(value - last_));
      }
      trace_ = Likeness::mixed(trace_, std::hash<double>{}(value) + tick);
    }
    if ((tick == 0 && play == 0) || value != last_) {
      lowest_ = std::min(lowest_, value);
      highest_ = std::max(highest_, value);
      if (values_.size() < most_values_counted) {
        values_.insert(value);
      }
    }
    last_ = value;
    ++ticks_;
  }

  /// Plays are compared only for as long as all of them last.
  void end_comparison() { traces_.insert(std::exchange(trace_, 0)); }
  void begin_play() { trace_ = 0; }

  Habit habit() {
    Habit habit{.distinct_values = values_.size(), .follows_input = traces_.size() > 1};
    if (!changes_.empty()) {
      std::ranges::sort(changes_);
      habit.range = highest_ - lowest_;
      habit.typical_change = changes_[changes_.size() / 2];
      habit.change_rate = static_cast<double>(change_count_) / static_cast<double>(ticks_);
      habit.falls = falls_;
      habit.scrambled = habit.range > 1e6 && habit.typical_change > habit.range / 16;
    }
    return habit;
  }

 private:
  double last_ = 0;
  double lowest_ = std::numeric_limits<double>::max();
  double highest_ = std::numeric_limits<double>::lowest();
  bool falls_ = false;
  std::int64_t ticks_ = 0;
  std::int64_t change_count_ = 0;
  std::uint64_t trace_ = 0;
  std::set<std::uint64_t> traces_;
  std::set<double> values_;
  std::vector<double> changes_;
};

/// Random moves from the start, until `ticks` have passed or the round is lost.
Route random_play(Session& session, const DefaultMoves& defaults, Rng& rng, std::int64_t ticks) {
  const BoundSearch& given = session.instance().search();
  Route route;
  const CrashTape crash([&] { return route_tape(session.setup(), route); });
  session.start();
  Input input;
  bool going = true;
  while (going) {
    Moves moves(0);
    given.moves ? given.moves(moves) : defaults.offer(moves, {});
    const Move move = moves.all().empty() ? Move{} : rng.pick(moves.all());
    const int length = std::max({1, move.ticks, rng.below(move.most_ticks + 1)});
    play_move(move, length, input, [&](int) {
      std::ranges::for_each(input.events(), [&](const Event& event) { route.add(event); });
      ++route.ticks;
      heartbeat();
      session.instance().step(input);
      going = route.ticks < ticks && !(given.lost && given.lost());
      return going;
    });
  }
  return route;
}

}  // namespace

double Leaf::read(Field state) const {
  if (index >= 0) {
    std::int32_t count = 0;
    std::memcpy(&count, state.data() + count_offset, sizeof count);
    if (index >= count) {
      return 0;
    }
  }
  const Field field(*type, state.data() + offset);
  return field.is_scalar() ? field.number() : static_cast<double>(field.length());
}

std::vector<Leaf> leaves_of(const FieldType& type) {
  std::vector<Leaf> leaves;
  collect_leaves({.type = &type}, leaves);
  return leaves;
}

bool continues_point(const std::string& before, const std::string& path) {
  if (before.size() != path.size() || path.empty()) {
    return false;
  }
  const auto [first, second] = std::ranges::mismatch(before, path);
  return first != before.end() && lower_case({&*second, 1}).find_first_of("yz") == 0 &&
         std::equal(first + 1, before.end(), second + 1);
}

std::vector<Habit> watch_habits(Session& session, const DefaultMoves& moves,
                                std::span<const Leaf> leaves) {
  Rng rng{1};
  std::vector<Route> routes;
  std::int64_t shortest = std::int64_t{seconds_a_play} * session.game().ticks_per_second;
  for (const std::int64_t ticks = shortest; routes.size() < plays;) {
    routes.push_back(random_play(session, moves, rng, ticks));
    shortest = std::min(shortest, routes.back().ticks);
  }
  std::vector<Watcher> watchers(leaves.size());
  for (int play = 0; play < plays; ++play) {
    std::ranges::for_each(watchers, &Watcher::begin_play);
    play_from_start(session, routes[play], [&] {
      const Field fields = session.instance().fields();
      for (std::size_t i = 0; i < leaves.size(); ++i) {
        watchers[i].see(play, session.tick(), leaves[i].read(fields));
      }
      if (session.tick() == shortest) {
        std::ranges::for_each(watchers, &Watcher::end_comparison);
      }
    });
  }
  std::vector<Habit> habits;
  habits.reserve(watchers.size());
  for (Watcher& watcher : watchers) {
    habits.push_back(watcher.habit());
  }
  return habits;
}

}  // namespace playproof::reach
