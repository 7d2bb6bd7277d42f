#pragma once

#include <string>

#include "sim/framing.hpp"
#include "view/brush.hpp"

// What the HUD and the menus have in common.
namespace guardians {

/// An em of so many HUD units, or what a phone needs.
double em_of(const pp::View& view, double units);

/// Such as "Night 3 · Three seats".
std::string night_title(const Stage& stage, const pp::View& view);
/// A broad stroke of ink for pale words to lie on.
void draw_swash(DrawList& list, Rect box, Color color = faded(ink, 0.85));
/// One line across the middle of the window, on a swash. Lengths are in pixels.
void draw_caption(DrawList& list, std::string_view label, std::string_view words, double y,
                  double size, Color color = hanji);

}  // namespace guardians
