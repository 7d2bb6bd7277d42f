#pragma once

#include <string>
#include <vector>

#include "playproof/detail/fields.hpp"

namespace playproof {

/// A state's scalars as one flat table, so that reading them all takes no recursion.
class Leaves {
 public:
  struct Leaf {
    /// Such as `player.x`, `enemies[].hp` or `enemies.length`.
    std::string path;
    const FieldType* type = nullptr;
    std::size_t offset = 0;
    /// How many of the leaves that follow belong to each item of this list or long array.
    std::size_t item_leaves = 0;
    /// Whether it is inside such an item, and so stands for many values.
    bool repeats = false;
  };

  explicit Leaves(const FieldType& root);

  const std::vector<Leaf>& all() const { return leaves_; }

  /// Calls `visit(index, value)` for each live scalar, and for each list's length.
  template <class Visit>
  void read(Field state, Visit visit) const {
    read(state.data(), 0, leaves_.size(), visit);
  }

 private:
  void add(const FieldType& type, const std::string& path, std::size_t offset, bool repeats);

  template <class Visit>
  void read(const std::byte* base, std::size_t first, std::size_t end, Visit& visit) const {
    for (std::size_t index = first; index < end; ++index) {
      const Leaf& leaf = leaves_[index];
      const Field field(*leaf.type, base + leaf.offset);
      if (!field.is_sequence()) {
        visit(index, field.number());
        continue;
      }
      const std::size_t length = field.length();
      visit(index, static_cast<double>(length));
      for (std::size_t item = 0; item < std::min(length, most_items_read); ++item) {
        read(field.item(item).data(), index + 1, index + 1 + leaf.item_leaves, visit);
      }
      index += leaf.item_leaves;
    }
  }

  static constexpr std::size_t most_items_read = 64;
  std::vector<Leaf> leaves_;
};

}  // namespace playproof
