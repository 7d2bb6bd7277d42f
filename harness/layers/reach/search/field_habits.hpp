#pragma once

#include <span>
#include <string>
#include <vector>

#include "layers/reach/search/default_moves.hpp"

namespace playproof::reach {

/// One number in a state: a scalar field, or the length of a list.
struct Leaf {
  std::string path;
  const FieldType* type = nullptr;
  std::size_t offset = 0;
  /// For a field of a list's item: where the list's count is, and the item's index.
  std::size_t count_offset = 0;
  int index = -1;

  /// 0 for an item that is not live.
  double read(Field state) const;
};

/// Every leaf of a type, but for the later items of a list.
std::vector<Leaf> leaves_of(const FieldType& type);

/// Whether this is the path of the y or z of a point whose x came just before.
bool continues_point(const std::string& before, const std::string& path);

/// How a leaf behaves in random play.
struct Habit {
  /// Counted up to a limit.
  std::size_t distinct_values = 0;
  double range = 0;
  /// The median size of a change in one tick.
  double typical_change = 0;
  /// The share of ticks in which it changes.
  double change_rate = 0;
  /// Whether two plays ever differ in it at the same tick.
  bool follows_input = false;
  bool falls = false;
  /// It leaps all over a huge range, as a random generator does.
  bool scrambled = false;
};

/// Plays at random from the start, always in the same way, and gives a habit for each leaf.
std::vector<Habit> watch_habits(Session& session, const DefaultMoves& moves,
                                std::span<const Leaf> leaves);

}  // namespace playproof::reach
