#pragma once

#include "view/lettering.hpp"

// What is written over the dungeon on each screen but the playing one.
namespace bonemaze {

void draw_title(const Page& page);
void draw_hero_cards(const Page& page);
/// After a death or a victory.
void draw_result(const Page& page);
void draw_loading_screen(const Page& page);

}  // namespace bonemaze
