#pragma once

#include <span>

#include "mutate/mutant.hpp"
#include "project/jobs/check.hpp"
#include "project/project.hpp"

namespace playproof::mutate {

inline constexpr const char* mutants_layer = "mutants";

/// A check for each mutant, of which only survivors fail, and one with each game's figures.
std::vector<CheckResult> mutant_checks(const Project& project, std::span<const Mutant> mutants);

/// Each survivor, and then the figures.
std::string mutants_text(const Project& project, std::span<const Mutant> mutants);

std::string mutants_json(std::span<const Mutant> mutants);

}  // namespace playproof::mutate
