#pragma once

#include "playproof/view.hpp"

#include "sim/state.hpp"

namespace bonemaze {

/// A name, and a line about the thing.
struct Entry {
  std::string_view name;
  std::string_view about;
};

Entry entry_of(const pp::View& view, HeroKind hero);
Entry entry_of(const pp::View& view, Relic relic);
/// What so many of a relic come to, such as "+40% damage".
std::string figure_words(const pp::View& view, const Tuning& tuning, Relic relic, int held);
/// Such as "An archer's arrow killed you".
std::string culprit_words(const pp::View& view, const Culprit& culprit);
Entry potion_entry(const pp::View& view);
/// `floor` counts from 0.
std::string_view floor_name(const pp::View& view, int floor);
std::string_view boss_name(const pp::View& view, EnemyKind boss);

}  // namespace bonemaze
