#include "explore/observe/guessed_cells.hpp"

#include <bit>

namespace playproof {
namespace {

/// A cell is as far as a value typically goes in this time.
constexpr double cell_seconds = 0.15;
constexpr double seldom_changes_a_second = 0.5;
constexpr double phases_of_a_cycle = 4;

void tell_apart(Likeness& like, double value, double cell) {
  if (cell > 0) {
    like.near(value, cell);
  } else {
    like.exact(std::bit_cast<std::uint64_t>(value + 0.0));
  }
}

}  // namespace

GuessedCells::GuessedCells(const Instance& instance, const RoleLearner& learner)
    : instance_(&instance) {
  for (std::size_t leaf = 0; leaf < learner.leaves().size(); ++leaf) {
    classify(learner.leaves()[leaf], learner.habit_of(leaf));
  }
}

void GuessedCells::classify(const Leaf& leaf, const Habit& habit) {
  const bool real = leaf.type->kind == FieldType::Kind::real;
  const bool few = habit.has_few_values;
  const bool seldom = habit.changes_a_second < seldom_changes_a_second;
  if (habit.range == 0) {
    // Nothing gives its scale, and it may be a position that only a later room sets moving.
    situation_.push_back({leaf, real ? 1.0 : 0.0});
  } else if (habit.scrambled || (!few && !habit.follows_input && !habit.falls)) {
    // A random generator or a clock: with these, no two states would ever be alike.
  } else if (seldom && (few || !real)) {
    situation_.push_back({leaf, real ? habit.typical_change : 0});
  } else if (!habit.follows_input) {
    cycling_.push_back({leaf, 2 * habit.range / phases_of_a_cycle});
  } else if (few && !real && habit.range < 3) {
    flickering_.push_back({leaf});
  } else {
    // What moves in rare jumps, as on a board, gets a cell for each jump.
    const double changes = std::max(1.0, cell_seconds * habit.changes_a_second);
    const double cell = std::min(habit.typical_change * changes, habit.range / 4);
    const bool shares = !moving_.empty() && continues_point(moving_.back().leaf.path, leaf.path);
    moving_.push_back({leaf, cell, !shares});
  }
}

void GuessedCells::set_out() {
  const Field fields = instance_->observed();
  for (Measure& measure : moving_) {
    measure.at_outset = measure.leaf.read(fields);
  }
}

void GuessedCells::describe(Likeness& like) const {
  const Field fields = instance_->observed();
  const auto add = [&](const Measure& measure) {
    tell_apart(like, measure.leaf.read(fields), measure.cell);
  };
  std::ranges::for_each(situation_, add);
  for (const Measure& measure : moving_) {
    if (measure.begins_part) {
      like.part();
    }
    add(measure);
  }
  like.detail();
  std::ranges::for_each(flickering_, add);
  if (like.fineness() > 0) {
    std::ranges::for_each(cycling_, add);
  }
  // A game with many moving fields shows its speeds among them.
  constexpr std::size_t most_trends = 3;
  if (moving_.size() <= most_trends) {
    for (const Measure& measure : moving_) {
      const double value = measure.leaf.read(fields);
      like.exact(value > measure.at_outset);
      like.exact(value < measure.at_outset);
    }
  }
}

}  // namespace playproof
