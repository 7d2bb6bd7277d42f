#pragma once

#include <string>

// A library of a game that is not written as a value.

void shed_begin(const std::string& way);
void shed_tick(int steering, bool restarts);
int shed_x();
int shed_room();
