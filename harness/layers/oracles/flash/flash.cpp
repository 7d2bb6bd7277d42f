// Films play, and looks for flashing that can cause seizures.
#include <fmt/format.h>

#include "playproof/detail/program_view.hpp"

#include "explore/run/minimise.hpp"
#include "layers/oracles/flash/flash_counter.hpp"
#include "layers/oracles/oracle.hpp"
#include "layers/oracles/plot.hpp"
#include "layers/oracles/rig.hpp"
#include "layers/oracles/stills.hpp"

namespace playproof::oracles {
namespace {

constexpr int screening_width = 128;
constexpr int judging_width = 1024;
/// A second, with room for the frame before its first transition.
constexpr std::int64_t frames_of_a_case = 76;
constexpr std::int64_t frames_of_a_stretch = 150;
constexpr int most_flashes_examined = 12;

std::int64_t ticks_of_frames(const Game& game, std::int64_t frames) {
  return frames * game.ticks_per_second / FlashCounter::frames_a_second;
}

/// Flashing, with its ticks.
struct Episode {
  Flashing flashing;
  std::int64_t first_tick = 0;
  std::int64_t opposite_tick = 0;
  std::int64_t last_tick = 0;
};

/// The first in so many frames from that tick.
std::optional<Episode> episode_in(Rig& rig, const Trail& trail, std::int64_t from,
                                  std::int64_t frames, int width) {
  from = std::max<std::int64_t>(0, from);
  const auto tick_of = [&](std::int64_t frame) {
    return from + ticks_of_frames(rig.game(), frame);
  };
  const auto film = [&](Take& take) -> std::optional<Episode> {
    FlashCounter counter;
    for (std::int64_t frame = 0; frame <= frames && take.play_to(tick_of(frame)); ++frame) {
      if (const std::optional<Flashing> found = counter.add(still_of(take.session(), width))) {
        return Episode{*found, tick_of(found->first_frame), tick_of(found->opposite_frame),
                       take.tick()};
      }
    }
    return std::nullopt;
  };
  return rig.run(trail, {}, from, film).answer.value_or(std::nullopt);
}

std::int64_t last_input_of(const Route& route) {
  return route.events.empty() ? 0 : route.events.back().tick;
}

/// In the last second or so of a trail, and after all its input: no press can have asked for it.
std::optional<Episode> unbidden_episode(Rig& rig, const Trail& trail, int width) {
  const std::int64_t from =
      std::max(last_input_of(trail.route),
               trail.route.ticks - ticks_of_frames(rig.game(), frames_of_a_stretch));
  return episode_in(
      rig, trail, from,
      (trail.route.ticks - from) * FlashCounter::frames_a_second / rig.game().ticks_per_second,
      width);
}

std::string signature_of(const Flashing& flashing) {
  return flashing.is_red ? "flash/red" : "flash/general";
}

struct Flicker {
  int returns = 0;
  std::int64_t tick = 0;
};

/// A program's signs cost no pixels. Where they go back and forth most, it may be flashing.
Flicker likeliest_tick(Take& take, std::int64_t last) {
  using Cells = std::array<std::uint32_t, std::tuple_size_v<decltype(protocol::Signs::cells)> + 2>;
  std::array<Cells, 2> seen{};
  std::deque<int> returns;
  Flicker best;
  for (int sum = 0; take.tick() < last && take.step();) {
    const protocol::Signs& signs = take.timeline().sight().signs;
    Cells now{signs.scene, signs.frame};
    std::ranges::copy(signs.cells, now.begin() + 2);
    returns.push_back(0);
    for (std::size_t i = 0; i < now.size(); ++i) {
      if (now[i] != seen[0][i]) {
        returns.back() += now[i] == seen[1][i] ? (i < 2 ? 12 : 1) : 0;
        seen[1][i] = std::exchange(seen[0][i], now[i]);
      }
    }
    sum += returns.back();
    if (returns.size() > FlashCounter::frames_a_second) {
      sum -= returns.front();
      returns.pop_front();
    }
    best = sum > std::max(best.returns, 6) ? Flicker{sum, take.tick()} : best;
  }
  return best;
}

class FlashSweep {
 public:
  explicit FlashSweep(const Hearing& hearing)
      : hearing_(&hearing), rig_(hearing.project, hearing.game) {}

  Sweep run() {
    const Game& game = hearing_->game;
    const std::int64_t budget = game.is_program
                                    ? std::clamp<std::int64_t>(hearing_->ticks / 40, 3000, 30'000)
                                    : std::clamp<std::int64_t>(hearing_->ticks / 500, 1500, 6000);
    std::vector<Stretch> stretches =
        game.is_program ? likely_stretches(3 * budget) : std::vector<Stretch>();
    stretches.resize(std::min<std::size_t>(stretches.size(), budget / frames_of_a_stretch / 2));
    const Trail launch{hearing_->tapes.front().setup};
    stretches.push_back({&launch, 0});
    // A tape of the corpus ends where something new has just begun.
    for (const Trail& trail : hearing_->tapes) {
      stretches.push_back(
          {&trail,
           trail.route.ticks - ticks_of_frames(game, frames_of_a_stretch - frames_of_a_case)});
    }
    stretches.resize(std::min<std::size_t>(stretches.size(), budget / frames_of_a_stretch));
    for (const auto& [trail, from] : stretches) {
      const auto episode = episode_in(rig_, *trail, from, frames_of_a_stretch, screening_width);
      if (episode && !sweep_.suspects_one(signature_of(episode->flashing)) &&
          ++examined_ <= most_flashes_examined) {
        examine(*trail, *episode);
      }
    }
    sweep_.looked_at = fmt::format("{} frames in {} stretches of play",
                                   stretches.size() * frames_of_a_stretch, stretches.size());
    return std::move(sweep_);
  }

 private:
  struct Stretch {
    const Trail* trail = nullptr;
    std::int64_t from = 0;
  };

  std::vector<Stretch> likely_stretches(std::int64_t budget) {
    std::multimap<std::int64_t, Stretch, std::greater<>> ranked;
    for (const Trail& trail : hearing_->tapes) {
      if (rig_.ticks() >= budget) {
        break;
      }
      const auto look = [&](Take& take) { return likeliest_tick(take, trail.route.ticks); };
      if (const auto found = rig_.run(trail, {}, rig_.ticks_shared(trail, {}), look).answer;
          found && found->returns > 0) {
        ranked.emplace(found->returns, Stretch{&trail, found->tick - frames_of_a_case});
      }
    }
    std::vector<Stretch> all;
    for (const auto& [returns, stretch] : ranked) {
      all.push_back(stretch);
    }
    return all;
  }

  /// It must go on when the player stops, at its first transition or soon after.
  void examine(const Trail& trail, const Episode& seen) {
    const std::int64_t after = ticks_of_frames(hearing_->game, frames_of_a_case);
    for (const std::int64_t stop : {seen.first_tick, seen.first_tick + after / 8, seen.last_tick}) {
      Trail whole = rerouted(trail, truncated(trail.route, std::min(stop, trail.route.ticks)));
      whole.route.ticks = stop + after;
      const auto episode = unbidden_episode(rig_, whole, judging_width);
      if (episode && !sweep_.suspects_one(signature_of(episode->flashing))) {
        sweep_.suspects.push_back(
            {signature_of(episode->flashing), text_of(whole), text_of(shrunk(whole, *episode))});
      }
      if (episode) {
        return;
      }
    }
  }

  Trail shrunk(const Trail& trail, const Episode& like) {
    const auto test = [&](const Route& route) {
      const auto episode = unbidden_episode(rig_, rerouted(trail, route), screening_width);
      return episode && episode->flashing.is_red == like.flashing.is_red
                 ? std::optional(route.ticks)
                 : std::nullopt;
    };
    return rerouted(trail, minimised(trail.route, test, {.tries = 30}));
  }

  const Hearing* hearing_;
  Rig rig_;
  int examined_ = 0;
  Sweep sweep_;
};

/// Two stills and a plot, which do not flash themselves.
std::vector<CheckResult::Picture> flash_evidence(Rig& rig, const Case& given,
                                                 const Episode& episode) {
  const std::int64_t from = std::max<std::int64_t>(0, episode.first_tick - 4);
  const auto film = [&](Take& take) {
    std::vector<CheckResult::Picture> pictures;
    Plot plot{"relative luminance where it flashes", "tick", from, {{}}};
    for (std::int64_t tick = from; tick <= episode.last_tick && take.play_to(tick); ++tick) {
      plot.lines.front().values.push_back(FlashCounter::luminance_in(
          still_of(take.session(), judging_width), episode.flashing.field));
      if (tick == episode.opposite_tick || tick == episode.last_tick) {
        pictures.push_back(write_still(take.session(), fmt::format("tick {}", tick),
                                       fmt::format("{}.{}", given.evidence, tick)));
      }
    }
    pictures.push_back(write_plot(plot, given.evidence));
    return pictures;
  };
  return rig.run(given.trail, {}, from, film).answer.value_or(std::vector<CheckResult::Picture>());
}

std::vector<Finding> judge_flashes(const Case& given) {
  Rig rig(given.project, given.game);
  const std::optional<Episode> episode = unbidden_episode(rig, given.trail, judging_width);
  if (!episode) {
    return {};
  }
  const Flashing& flashing = episode->flashing;
  const double seconds = static_cast<double>(flashing.last_frame - flashing.first_frame) /
                         FlashCounter::frames_a_second;
  return {{{signature_of(flashing),
            "no more than three flashes in a second, or only over a small area (WCAG 2.3.1)",
            fmt::format("with no press, the picture flashes{} {:.0f} times a second over {:.0f}% "
                        "of a field of 10 degrees, where 25% is the limit",
                        flashing.is_red ? " red" : "", 3.5 / seconds,
                        100 * std::min(1.0, flashing.share)),
            episode->last_tick},
           given.evidence.empty() ? std::vector<CheckResult::Picture>()
                                  : flash_evidence(rig, given, *episode)}};
}

}  // namespace

const Oracle flash_oracle{.name = "flash",
                          .is_deep = [](const Game&) { return true; },
                          .obstacle = [](const Project&, const Game& game) -> std::string {
                            return game.draws ? "" : "it draws nothing";
                          },
                          .sweep = [](const Hearing& hearing) { return FlashSweep(hearing).run(); },
                          .judge = judge_flashes};

}  // namespace playproof::oracles
