#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "explore/run/lane.hpp"
#include "layers/monkey/journal.hpp"

namespace playproof {

/// Fixed, so that findings do not depend on the number of workers.
inline constexpr std::size_t campaign_lanes = 4;

struct Campaign {
  std::vector<Lane> lanes;
  /// Over all lanes. With `seconds` set, it is not used.
  std::int64_t ticks = 0;
  std::optional<double> seconds;
  /// Begins no slice once anything has failed.
  bool stops_at_finding = false;
  /// A second half resumes the first.
  enum class Part : std::uint8_t { whole, first_half, second_half };
  Part part = Part::whole;
  /// Draws and hears the game often, so that coverage says something of its view.
  bool covers_view = false;
  int workers = 1;
  /// Lanes follow one another in one process, so that a game makes its textures once. What a game
  /// leaks then passes from lane to lane, so this is only for one worker and a budget of ticks.
  bool shares_worker = false;
  Journal journal{{}, {}};
  /// Told after each slice how much is done, from 0 to 1, and the state of every lane.
  std::function<void(double share, std::span<const LaneState>)> progress;
};

/// Whether a lane has crashed or hung too often to go on.
bool has_given_up(const LaneState& state);

/// Whether it has found all that it was asked to.
bool is_settled(const Campaign& campaign, std::span<const LaneState> states);

/// For a line of progress.
std::string campaign_status(std::span<const LaneState> states);

/// Runs the lanes in workers. With a budget of ticks, the result depends neither on the number of
/// workers nor on whether the campaign was stopped and resumed.
std::vector<LaneState> run_campaign(const Project& project, const Campaign& campaign);

}  // namespace playproof
