#pragma once

#include "render/offscreen.hpp"

// As `layout_of`, but what shows of each item is measured only as far as the picture rules ask.
namespace playproof {

Layout layout_for_rules(const Instance& instance, const View& view);
Layout layout_for_rules(const DrawList& list, const DrawList& loading);

}  // namespace playproof
