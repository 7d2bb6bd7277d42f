#pragma once

#include <span>
#include <string>
#include <vector>

#include "playproof/detail/fields.hpp"

namespace playproof {

/// One number in a state: a scalar field, or the length of a list.
struct Leaf {
  /// Such as `player.x`, `enemies[3].hp` or `enemies.length`.
  std::string path;
  const FieldType* type = nullptr;
  std::size_t offset = 0;
  /// For a field of a list's item: where the list's count is, and the item's index.
  std::size_t count_offset = 0;
  int index = -1;
  /// Whether it is in an item of a list or of a long array. One field of all those items is one
  /// *family*, and any other leaf is a family by itself.
  bool repeats = false;
  std::uint32_t family = 0;

  bool is_live(Field state) const;
  /// 0 for an item that is not live, and for what is not finite.
  double read(Field state) const;
};

/// A state's numbers as one flat table, so that reading them takes no recursion.
class Leaves {
 public:
  explicit Leaves(const FieldType& root);

  std::span<const Leaf> all() const { return leaves_; }
  /// Those that are worth learning about one by one: not the later items of a list, nor the signs
  /// of a program that has probes. They come first.
  std::span<const Leaf> main() const { return all().first(main_count_); }
  std::size_t families() const { return families_; }

 private:
  void add(const Leaf& at);

  std::vector<Leaf> leaves_;
  std::size_t main_count_ = 0;
  std::size_t families_ = 0;
};

/// `bells[].rung` for `bells[3].rung`.
std::string without_indices(std::string_view path);

/// Whether this is the path of the y or z of a point whose x came just before.
bool continues_point(const std::string& before, const std::string& path);

}  // namespace playproof
