#pragma once

#include <vector>

#include "explore/run/lane.hpp"
#include "project/jobs/job.hpp"

namespace playproof {

/// At least `fewest` lanes, and one for each stage that opens. Their guides are the game's
/// witnesses and regressions, and the tapes in `more_guides`.
std::vector<Lane> lanes_for(const GamePlan& plan, std::uint32_t seed, std::size_t fewest,
                            std::span<const fs::path> more_guides = {});

/// Lanes that hunt around one tape.
std::vector<Lane> lanes_near(const Project& project, const Game& game, const Tape& tape,
                             std::uint32_t seed, std::size_t count);

/// Copies of every kind of lane, until there are at least `fewest`, each with a seed of its own.
std::vector<Lane> seeded(const std::vector<Lane>& kinds, std::uint32_t seed, std::size_t fewest);

/// Changes when the lanes' stages, seeds or guides do.
std::string digest_of(std::span<const Lane> lanes);

/// The name of a lane's stage, for people.
std::string stage_of(const Lane& lane);

/// For a program: the one that was found along with its probes, if any.
std::vector<Trail> way_into_play(const Project& project, const Game& game);
/// That, and its witnesses, regressions and stages, as input from its launch.
std::vector<Trail> guides_from_launch(const Project& project, const Game& game);

}  // namespace playproof
