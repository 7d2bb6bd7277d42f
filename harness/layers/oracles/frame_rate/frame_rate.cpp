// Gives a program the same input at the same moments, on displays of several rates.
#include <fmt/format.h>

#include "explore/run/lanes.hpp"
#include "explore/run/minimise.hpp"
#include "layers/oracles/frame_rate/dependence.hpp"
#include "layers/oracles/oracle.hpp"
#include "layers/oracles/plot.hpp"
#include "layers/oracles/stills.hpp"
#include "layers/oracles/whereabouts.hpp"
#include "platform/log.hpp"

namespace playproof::oracles {
namespace {

/// Displays of 30, 60 and 144 Hz all refresh together after so many.
constexpr std::int64_t ticks_of_a_common_refresh = 10;
constexpr std::int64_t hold_ticks = 40;
constexpr std::int64_t long_trial_ticks = 600;
constexpr int moments_wanted = 2;
constexpr std::size_t most_moments_tried = 12;
constexpr std::size_t most_keys_tried = 5;
constexpr std::size_t most_dependences = 2;

/// So that a slow display, or a game that polls, misses no tap.
Route unhurried(const Route& route) {
  constexpr std::int64_t least_gap = 4;
  Route slow;
  std::int64_t last = 0;
  for (const auto& [tick, event] : route.events) {
    slow.ticks += tick > last ? std::max(tick - last, least_gap) : 0;
    slow.add(event);
    last = tick;
  }
  slow.ticks += route.ticks - last;
  return slow;
}

/// With nothing held, and on to a common refresh.
Route at_rest(Route route) {
  const std::vector<Event> letting_go =
      events_between(input_after(route, route.ticks + 1), Input());
  std::ranges::for_each(letting_go, [&](const Event& event) { route.add(event); });
  route.ticks = (route.ticks / ticks_of_a_common_refresh + 2) * ticks_of_a_common_refresh;
  return route;
}

Route brief_trial(std::optional<Key> key) {
  return {
      key ? std::vector<TimedEvent>{{0, Event::key_down(*key)}, {hold_ticks, Event::key_up(*key)}}
          : std::vector<TimedEvent>(),
      brief_trial_ticks};
}

/// The same moment with none of the input that is judged.
Trail left_alone(const Trail& trail) {
  Trail idle = rerouted(trail, truncated(trail.route, first_tick_judged(trail.route)));
  idle.route.ticks = trail.route.ticks;
  return idle;
}

/// Of what is only seen to be drawn, just what answers to input is play, and not scenery.
std::optional<Dependence> dependence_of_play(Rig& rig, const Trail& trail) {
  if (has_position(rig.project(), rig.game())) {
    return dependence_in(rig, trail, [](const Track&) { return true; });
  }
  const Tracks idle = tracks_of(rig, left_alone(trail), first_tick_judged(trail.route), usual_rate);
  return dependence_in(rig, trail, [&](const Track& track) {
    const Track* alone = idle.find(track.name);
    return !track.glides || (alone != nullptr && straying_of(track, {alone, 1}).share != 0);
  });
}

std::string signature_of(const Dependence& dependence) {
  return "frame-rate/" + as_signature(dependence.usual.name);
}

class FrameRateSweep {
 public:
  explicit FrameRateSweep(const Hearing& hearing)
      : hearing_(&hearing), rig_(hearing.project, hearing.game, hearing.may_dare) {}

  Sweep run() {
    int moments = 0;
    for (const Trail& moment : moments_to_try()) {
      moments += moments < moments_wanted && try_from(moment) ? 1 : 0;
    }
    sweep_.looked_at = fmt::format("{} trials at 30, 60 and 144 Hz", trials_);
    sweep_.obstacle = moments > 0 ? "" : "nothing was seen to move in answer to a key";
    return std::move(sweep_);
  }

 private:
  /// The sooner the better, as runs part with time.
  std::vector<Trail> moments_to_try() const {
    std::vector<Trail> ways = hearing_->tapes;
    ways.resize(std::min(ways.size(), 2 * most_moments_tried));
    std::ranges::stable_sort(ways, {}, [](const Trail& way) { return way.route.ticks; });
    for (const Trail& way : way_into_play(hearing_->project, hearing_->game)) {
      ways.insert(ways.begin(), way);
    }
    ways.insert(ways.begin(), {ways.front().setup, std::string(start_opening), {.ticks = 30}});
    std::vector<Trail> moments;
    for (std::size_t i = 0; i < ways.size() && moments.size() < most_moments_tried;
         i += i < 2 ? 1 : 3) {
      moments.push_back(rerouted(ways[i], at_rest(unhurried(ways[i].route))));
      if (const Route plain = at_rest(ways[i].route); i == 1 && plain != moments.back().route) {
        moments.push_back(rerouted(ways[i], plain));
      }
    }
    return moments;
  }

  /// One for each way of moving.
  std::vector<Key> keys_that_move(const Trail& moment, std::vector<Key>& keys_that_count) {
    const auto tracks_with = [&](std::optional<Key> key) {
      return tracks_of(rig_, rerouted(moment, joined(moment.route, brief_trial(key))),
                       moment.route.ticks, usual_rate);
    };
    std::vector<Tracks> seen{tracks_with(std::nullopt)};
    std::vector<Key> keys;
    for (const Key key : keys_of_play(hearing_->project, hearing_->game)) {
      const Tracks tracks = tracks_with(key);
      const auto differs = [&](const Tracks& other, bool glides) {
        return std::ranges::any_of(tracks.all, [&](const Track& track) {
          const Track* twin = other.find(track.name);
          return twin != nullptr && track.glides == glides &&
                 (glides ? straying_of(track, {twin, 1}).share != 0
                         : changes_of(track) != changes_of(*twin));
        });
      };
      if (keys.size() < most_keys_tried &&
          std::ranges::all_of(seen, [&](const Tracks& other) { return differs(other, true); })) {
        keys.push_back(key);
        seen.push_back(tracks);
      }
      keys_that_count.insert(keys_that_count.end(), differs(seen.front(), false) ? 1 : 0, key);
    }
    return keys;
  }

  /// False if that is no moment of play.
  bool try_from(const Trail& moment) {
    std::vector<Key> counting;
    const std::vector<Key> moving = keys_that_move(moment, counting);
    log_detail(fmt::format("frame-rate: {} keys move something at tick {}", moving.size(),
                           moment.route.ticks));
    if (moving.empty()) {
      return false;
    }
    for (const Key key : moving) {
      try_trial(moment, brief_trial(key));
    }
    try_trial(moment, brief_trial(std::nullopt));
    try_trial(moment, {.ticks = long_trial_ticks});
    for (const Key key : std::span(counting).first(std::min<std::size_t>(counting.size(), 3))) {
      try_trial(moment, {{{0, Event::key_down(key)}}, long_trial_ticks});
    }
    return true;
  }

  void try_trial(const Trail& moment, const Route& trial) {
    if (sweep_.suspects.size() == most_dependences) {
      return;
    }
    ++trials_;
    const auto with_trial = [&](const Route& way) { return rerouted(moment, joined(way, trial)); };
    const std::optional<Dependence> found = dependence_of_play(rig_, with_trial(moment.route));
    if (!found || sweep_.suspects_one(signature_of(*found))) {
      return;
    }
    const auto test = [&](const Route& way) {
      const std::optional<Dependence> again = dependence_of_play(rig_, with_trial(way));
      return again && signature_of(*again) == signature_of(*found) ? std::optional(way.ticks)
                                                                   : std::nullopt;
    };
    sweep_.suspects.push_back(
        {signature_of(*found), text_of(with_trial(moment.route)),
         text_of(with_trial(minimised(moment.route, test, {.tries = 16, .ticks = 4000})))});
  }

  const Hearing* hearing_;
  Rig rig_;
  int trials_ = 0;
  Sweep sweep_;
};

std::vector<Finding> judge_frame_rate(const Case& given) {
  Rig rig(given.project, given.game);
  const std::optional<Dependence> found = dependence_of_play(rig, given.trail);
  if (!found) {
    return {};
  }
  Finding finding{
      {signature_of(*found), "the same play on any display", found->words, found->tick}};
  Plot plot{found->usual.name + ", from where it began", "tick",
            first_tick_judged(given.trail.route)};
  for (const auto& [rate, track] :
       {std::pair(usual_rate, found->usual), {found->rate, found->other}}) {
    Plot::Line& line =
        plot.lines.emplace_back(Plot::Line{fmt::format("{} Hz", rate), track.values});
    std::ranges::for_each(line.values,
                          [first = line.values.front()](double& value) { value -= first; });
    const auto shoot = [&, stem = fmt::format("{}.{}", given.evidence, rate)](Take& take) {
      return write_still(take.session(), fmt::format("{}, tick {}", line.name, found->tick), stem);
    };
    if (const auto still =
            given.evidence.empty()
                ? std::nullopt
                : rig.run(given.trail, {{.display_rate = rate}}, found->tick, shoot).answer) {
      finding.pictures.push_back(*still);
    }
  }
  if (!given.evidence.empty()) {
    finding.pictures.push_back(write_plot(plot, given.evidence));
  }
  return {finding};
}

}  // namespace

const Oracle frame_rate_oracle{
    .name = "frame-rate",
    .is_deep = [](const Game&) { return true; },
    .obstacle = [](const Project&, const Game& game) -> std::string {
      return game.is_program ? "" : "playproof steps it at one rate, whatever the display's";
    },
    .sweep = [](const Hearing& hearing) { return FrameRateSweep(hearing).run(); },
    .judge = judge_frame_rate};

}  // namespace playproof::oracles
