#pragma once

#include "report/bundle.hpp"

namespace playproof {

/// Fills the report's players/ with its web modules, and with tapes.js, which has every tape whole.
void write_players(const Report& report, const Bundle& bundle);

std::map<std::string, fs::path> players_in(const fs::path& report_folder);

}  // namespace playproof
