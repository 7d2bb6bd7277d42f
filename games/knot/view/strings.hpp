#pragma once

#include <string>

#include "playproof/view.hpp"

#include "sim/shape.hpp"
#include "sim/state.hpp"

// The strings that take more than a figure to put together.
namespace knot {

std::string knot_name(const pp::View& view, const Shape& shape);
/// "Knot 2 · Chrysanthemum, 5 petals".
std::string knot_title(const pp::View& view, int knot, const Shape& shape);

std::string goal_words(const pp::View& view);
/// The goal, and the keys for a player who has some.
std::string rules_words(const pp::View& view);
/// The rules; but at the start of a later round, how the last one ended.
std::string advice_of(const pp::View& view, const State& state);

/// One of two strings, with `figure` in the place of its "{}".
std::string say_figure(const pp::View& view, std::string_view english, std::string_view korean,
                       int figure);

}  // namespace knot
