#include "layers/oracles/frame_rate/dependence.hpp"

#include <cmath>

#include <fmt/format.h>

#include "layers/oracles/plot.hpp"

namespace playproof::oracles {
namespace {

struct Display {
  int rate = 0;
  int between = 0;
  int near = 0;
};
constexpr Display fast_display{144, 100, 64};
constexpr Display slow_display{30, 40, 57};
constexpr double least_straying = 0.15;
/// A game may see an input so much later or sooner on another display.
constexpr std::int64_t input_slack_ticks = 3;
constexpr double least_ticks_sooner = 20;
constexpr std::size_t most_changes_timed = 5;

bool set_out_together(const Track& one, const Track& other) {
  const std::array changes{changes_of(one), changes_of(other)};
  return !changes[0].empty() && !changes[1].empty() &&
         std::abs(changes[0][0] - changes[1][0]) <= 2 * input_slack_ticks;
}

/// It goes step by step, and is not put somewhere at one stroke, as at the start of a round.
bool goes_smoothly(const Track& track) {
  double longest = 0;
  double way = 0;
  for (std::size_t i = 1; i < track.values.size(); ++i) {
    const double step = std::fmax(0, std::abs(track.values[i] - track.values[i - 1]));
    longest = std::max(longest, step);
    way += step;
  }
  return longest <= way / 4;
}

/// Runs of one trail, each made when it is first wanted.
class Runs {
 public:
  Runs(Rig& rig, const Trail& trail)
      : rig_(&rig), trail_(&trail), from_(first_tick_judged(trail.route)) {}

  const Tracks& at(int rate, Since since = Since::first_tick) {
    const auto [found, is_new] = by_rate_.try_emplace({rate, since});
    return is_new ? found->second = tracks_of(*rig_, *trail_, from_, rate, since) : found->second;
  }

  /// Null unless that run was on the same screen.
  const Track* track_at(int rate, const std::string& name, Since since = Since::first_tick) {
    return at(rate, since).loop == at(usual_rate).loop ? at(rate, since).find(name) : nullptr;
  }

  std::optional<Dependence> strays(const Track& usual, const Display& display) {
    const auto straying_at = [&](int rate, std::span<const Track> others) {
      const Track* track = track_at(rate, usual.name);
      return track != nullptr ? std::optional(straying_of(*track, others)) : std::nullopt;
    };
    if (std::abs(straying_at(display.rate, {&usual, 1}).value_or(Straying()).share) <
        least_straying) {
      return std::nullopt;
    }
    const std::vector<Track> others = with_input_shifted(usual);
    const Straying far = straying_at(display.rate, others).value_or(Straying());
    const std::optional<Straying> between = straying_at(display.between, others);
    const std::optional<Straying> near = straying_at(display.near, others);
    if (std::abs(far.share) < least_straying || !between || !near ||
        std::abs(between->share) < std::abs(far.share) / 4 ||
        std::abs(near->share) > std::abs(far.share) / 3) {
      return std::nullopt;
    }
    const Track* launched = track_at(display.rate, usual.name, Since::launch);
    const Straying shown = launched != nullptr ? straying_of(*launched, others) : Straying();
    // On a slow display, the way into play may have failed.
    if (std::abs(shown.share) < least_straying ||
        (display.rate < usual_rate && !set_out_together(usual, *launched))) {
      return std::nullopt;
    }
    const Track& other = *launched;
    const auto moved = [&](const Track& track) {
      return rounded(track.values[shown.index] - track.values.front());
    };
    return Dependence{
        display.rate, usual, other, from_ + static_cast<std::int64_t>(shown.index),
        fmt::format("in {} ticks, {} moves by {} at {} Hz and by {} at {} Hz", shown.index,
                    usual.name, moved(usual), usual_rate, moved(other), display.rate)};
  }

  /// Something that takes a number of frames comes sooner just as a frame grows shorter.
  std::optional<Dependence> counts_frames(const Track& usual) {
    const std::vector<double> changes = changes_of(usual);
    const std::size_t change = std::min(changes.size(), most_changes_timed) - 1;
    const auto sooner_at = [&](int rate) {
      const Track* track = changes.empty() ? nullptr : track_at(rate, usual.name);
      const std::vector<double> own = track != nullptr ? changes_of(*track) : std::vector<double>();
      return change < own.size() ? changes[change] - own[change] : std::nan("");
    };
    const double sooner = sooner_at(fast_display.rate);
    const auto is_in_step = [&](int rate) {
      const auto shortening = [](int other) { return 1.0 / usual_rate - 1.0 / other; };
      return std::abs(sooner_at(rate) -
                      sooner * shortening(rate) / shortening(fast_display.rate)) <= 3 + sooner / 20;
    };
    if (std::isnan(sooner) ||
        sooner < std::max(least_ticks_sooner, least_straying * changes[change]) ||
        !is_in_step(fast_display.between) || !is_in_step(fast_display.near)) {
      return std::nullopt;
    }
    const auto index = static_cast<std::size_t>(changes[change]);
    const Track* launched = track_at(fast_display.rate, usual.name, Since::launch);
    const std::vector<double> own = launched != nullptr ? changes_of(*launched) : changes;
    // A game that asks for the rate at its launch is not to blame.
    if (change < own.size() && std::abs(own[change] - changes[change]) < least_ticks_sooner / 2) {
      return std::nullopt;
    }
    return Dependence{
        fast_display.rate, usual, *track_at(fast_display.rate, usual.name),
        from_ + static_cast<std::int64_t>(changes[change] - sooner),
        fmt::format("the count {} comes to {} after {} ticks at {} Hz, and after {} at {} Hz",
                    usual.name, rounded(usual.values[index]), index, usual_rate,
                    changes[change] - sooner, fast_display.rate)};
  }

 private:
  /// The same track when the input that is judged comes a little late, or is held less or more.
  std::vector<Track> with_input_shifted(const Track& usual) {
    for (const auto& [first, by] : {std::pair(from_, input_slack_ticks),
                                    {from_ + 2 * input_slack_ticks, input_slack_ticks},
                                    {from_ + 2 * input_slack_ticks, -input_slack_ticks}}) {
      Trail shifted = *trail_;
      for (TimedEvent& each : shifted.route.events) {
        each.tick += each.tick >= first ? by : 0;
      }
      std::ranges::stable_sort(shifted.route.events, {}, &TimedEvent::tick);
      if (shifted_.size() < 3) {
        shifted_.push_back(tracks_of(*rig_, shifted, from_, usual_rate));
      }
    }
    std::vector<Track> all{usual};
    for (const Tracks& tracks : shifted_) {
      if (const Track* track = tracks.find(usual.name)) {
        all.push_back(*track);
      }
    }
    return all;
  }

  Rig* rig_;
  const Trail* trail_;
  std::int64_t from_;
  std::map<std::pair<int, Since>, Tracks> by_rate_;
  std::vector<Tracks> shifted_;
};

}  // namespace

std::int64_t first_tick_judged(const Route& route) {
  return std::clamp<std::int64_t>(route.ticks - brief_trial_ticks, 0,
                                  route.events.empty() ? 0 : route.events.back().tick);
}

std::optional<Dependence> dependence_in(Rig& rig, const Trail& trail,
                                        const std::function<bool(const Track&)>& is_of_play) {
  Runs runs(rig, trail);
  // Over a longer time, places part by chance alone.
  const bool is_brief = trail.route.ticks - first_tick_judged(trail.route) <= brief_trial_ticks;
  for (const Track& usual : runs.at(usual_rate).all) {
    std::optional<Dependence> found;
    if (usual.glides && is_brief && goes_smoothly(usual) && is_of_play(usual)) {
      found = runs.strays(usual, fast_display);
      found = found ? found : runs.strays(usual, slow_display);
    } else if (!usual.glides && is_of_play(usual)) {
      found = runs.counts_frames(usual);
    }
    if (found) {
      return found;
    }
  }
  return std::nullopt;
}

}  // namespace playproof::oracles
