#pragma once

#include <cmath>
#include <cstdint>
#include <optional>
#include <type_traits>

#include "playproof/list.hpp"
#include "playproof/vec2.hpp"

namespace playproof {

/// What makes two states alike. States that are given the same values share a *cell*, and a search
/// goes on from only one state of each cell, or from each undominated one if `better` is used.
///
///     like.exact(state.keys_held);           // the situation
///     like.part();
///     like.near(state.hero.position, 0.5);   // a part: where the hero is
///     like.detail();
///     like.near(state.hero.speed.y, 4);      // tells cells apart, but is never news
///     like.better(state.hero.health, 5);
///
/// Values given first are the *situation*. A state is *novel*, and is tried before others, if one
/// of its parts has not been seen in its situation before. Leave out what does not affect what can
/// be reached, such as a clock or an animation: each value multiplies the number of cells.
class Likeness {
 public:
  static constexpr int max_parts = 15;
  static constexpr int max_merits = 4;

  explicit Likeness(int fineness) : fineness_(fineness), scale_(1 << fineness) {}

  /// 0 at first, and one more each time that the search is repeated at a finer resolution.
  int fineness() const { return fineness_; }

  /// An integer, a bool or an enum: states that differ in it are never alike.
  template <class Value>
    requires std::is_integral_v<Value> || std::is_enum_v<Value>
  void exact(Value value) {
    add(static_cast<std::uint64_t>(value));
  }

  /// A quantity, in cells of size `cell`. The size is halved at each finer resolution.
  void near(double value, double cell) { exact(steps(value, cell)); }
  void near(Vec2 value, double cell) {
    near(value.x, cell);
    near(value.y, cell);
  }

  /// Begins a part, such as one body. Parts past `max_parts` count as detail.
  void part() {
    in_detail_ = groups_.size() > max_parts;
    if (!in_detail_) {
      groups_.push_back(0);
    }
  }

  /// What follows, up to the next `part`, tells cells apart but makes no state novel.
  void detail() { in_detail_ = true; }

  /// A quantity of which more never hurts, such as health, to the nearest `step` (which is halved
  /// like a cell's size). A state is dropped if another of its cell is as good in every one.
  void better(double value, double step) { merits_.push_back(steps(value, step)); }

  /// A set, one bit a member, of which more never hurts, such as doors opened for good. It is
  /// compared like a `better` quantity, and each new set is a new situation.
  void gains(std::uint64_t set) {
    gains_ = set;
    groups_[0] = mixed(groups_[0], set);
  }

  /// Marks a state that the player cannot stay in, such as the middle of a jump. Two of those in
  /// one cell may still end differently, so the hunt for dead ends never takes one for the other.
  void fleeting() { fleeting_ = true; }

  // For the harness.
  using Merits = List<std::int32_t, max_merits>;
  std::uint64_t cell() const { return cell_; }
  /// The situation's hash, then each part's.
  const List<std::uint64_t, max_parts + 1>& groups() const { return groups_; }
  const Merits& merits() const { return merits_; }
  const std::optional<std::uint64_t>& gained() const { return gains_; }
  bool is_fleeting() const { return fleeting_; }

  static constexpr std::uint64_t mixed(std::uint64_t hash, std::uint64_t value) {
    hash = (hash ^ value) * 0x9E3779B97F4A7C15ULL + 0x632BE59BD9B4E019ULL;
    return hash ^ (hash >> 29);
  }

 private:
  std::int32_t steps(double value, double size) const {
    constexpr double limit = 2e9;
    const double count = value * scale_ / size;
    // Written so that NaN, too, gives a number.
    const double bounded = count > -limit ? std::min(count, limit) : -limit;
    const auto whole = static_cast<std::int32_t>(bounded);
    return whole > bounded ? whole - 1 : whole;
  }

  void add(std::uint64_t value) {
    cell_ = mixed(cell_, value);
    if (!in_detail_) {
      std::uint64_t& group = groups_[groups_.size() - 1];
      group = mixed(group, value);
    }
  }

  int fineness_;
  double scale_;
  bool in_detail_ = false;
  std::uint64_t cell_ = 1;
  List<std::uint64_t, max_parts + 1> groups_{.count = 1};
  Merits merits_;
  std::optional<std::uint64_t> gains_;
  bool fleeting_ = false;
};

}  // namespace playproof
