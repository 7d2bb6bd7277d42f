#include "layers/oracles/frame_rate/tracks.hpp"

#include <cmath>
#include <set>

#include "playproof/detail/program_view.hpp"
#include "playproof/detail/variables.hpp"
#include "playproof/words.hpp"

#include "inspect/inspection.hpp"

namespace playproof::oracles {
namespace {

constexpr std::size_t slack_ticks = 4;
constexpr const char* screens_track = "screens";
constexpr double slack_pixels = 2;
constexpr double no_value = std::numeric_limits<double>::quiet_NaN();

using Variables = std::vector<std::shared_ptr<const Variable>>;

/// Adds a track for each.
Variables variables_of_play(const Inspection& inspection, const Instance& game,
                            std::vector<Track>& tracks) {
  Variables variables;
  const auto add = [&](const std::string& path, const std::string& alias, bool glides) {
    const std::string name = path.find('@') == std::string::npos ? path : alias;
    try {
      const auto variable = game.variables()->find(path);
      if (variable->type() != nullptr && !name.empty() &&
          std::ranges::count(tracks, name, &Track::name) == 0) {
        variables.push_back(variable);
        tracks.push_back({name, glides, variable->type()->kind != FieldType::Kind::real});
      }
    } catch (const BadInput&) {
      // This build lacks it.
    }
  };
  for (const auto& [path, role, alias] : inspection.found_probes()) {
    if (!alias.empty() || role == "lives" || role == "score" || role == "level" || role.empty()) {
      add(path, alias, !alias.empty());
    }
  }
  for (const Declarations::Entry& probe : inspection.declared.probes) {
    add(std::string(trimmed(probe.text)), probe.name, probe.name == "x" || probe.name == "y");
  }
  return variables;
}

/// The middle of each thing that is drawn just once.
void add_drawn_places(const ProgramFrame& frame, std::size_t index, std::vector<Track>& tracks) {
  std::map<std::string, int> uses;
  for (const ProgramFrame::Item& item : frame.items) {
    ++uses[item.name];
  }
  for (const ProgramFrame::Item& item : frame.items) {
    const Rect& box = item.box;
    for (const auto& [axis, value] :
         {std::pair(" x", box.x + box.width / 2), {" y", box.y + box.height / 2}}) {
      if (uses[item.name] > 1 || !item.text.empty()) {
        continue;
      }
      auto track = std::ranges::find(tracks, item.name + axis, &Track::name);
      track = track != tracks.end() ? track : tracks.insert(track, {item.name + axis, true, true});
      track->values.resize(index, no_value);
      track->values.push_back(value);
    }
  }
}

}  // namespace

const Track* Tracks::find(const std::string& name) const {
  const auto found = std::ranges::find(all, name, &Track::name);
  return found == all.end() ? nullptr : &*found;
}

bool has_position(const Project& project, const Game& game) {
  const Inspection& inspection = project.inspection(game);
  return std::ranges::count(inspection.found_probes(), "x", &FoundProbe::alias) > 0 ||
         std::ranges::count(inspection.declared.probes, "x", &Declarations::Entry::name) > 0;
}

Tracks tracks_of(Rig& rig, const Trail& trail, std::int64_t from, int rate, Since since) {
  const bool follows_drawing = !has_position(rig.project(), rig.game());
  const auto follow = [&](Take& take) {
    const Instance& game = take.session().instance();
    if (since == Since::first_tick) {
      take.meddle([rate](const ProgramProcess& process) { process.change_display(rate); });
    }
    Tracks tracks{game.program()->loop()};
    const Variables variables =
        variables_of_play(rig.project().inspection(rig.game()), game, tracks.all);
    tracks.all.push_back({screens_track, false, true});
    std::set<std::uint32_t> screens;
    std::size_t count = 0;
    for (std::int64_t tick = from; tick <= trail.route.ticks; ++tick, ++count) {
      if (!take.play_to(tick)) {
        return Tracks();
      }
      for (std::size_t i = 0; i < variables.size(); ++i) {
        const Reading reading = variables[i]->read();
        tracks.all[i].values.push_back(reading.has_value() ? static_cast<double>(reading.number)
                                                           : no_value);
      }
      screens.insert(game.program()->screen());
      tracks.all[variables.size()].values.push_back(static_cast<double>(screens.size()));
      if (follows_drawing) {
        add_drawn_places(game.program()->frame(), count, tracks.all);
      }
    }
    std::ranges::for_each(tracks.all, [&](Track& track) { track.values.resize(count, no_value); });
    return tracks;
  };
  return rig
      .run(trail, {{.display_rate = since == Since::launch ? rate : protocol::ticks_per_second}},
           from, follow)
      .answer.value_or(Tracks());
}

Straying straying_of(const Track& track, std::span<const Track> usual) {
  const auto moved = [](const Track& each, std::size_t i) {
    return each.values[i] - each.values.front();
  };
  double furthest = 0;
  Straying worst;
  for (std::size_t i = 0; i < track.values.size(); ++i) {
    double least = no_value;
    double most = no_value;
    for (const Track& other : usual) {
      for (std::size_t near = i - std::min(i, slack_ticks);
           near < std::min(other.values.size(), i + slack_ticks + 1); ++near) {
        least = std::fmin(least, moved(other, near));
        most = std::fmax(most, moved(other, near));
      }
    }
    const double here = moved(track, i);
    furthest = std::fmax(std::fmax(furthest, std::abs(here)), std::fmax(-least, most));
    if (const double gap = here > most ? here - most : std::min(0.0, here - least);
        std::abs(gap) > std::abs(worst.share)) {
      worst = {gap, i};
    }
  }
  // A real number may count pixels, or metres.
  const double slack = track.is_whole
                           ? slack_pixels
                           : std::min(slack_pixels, 1e-3 + std::abs(track.values.front()) / 50);
  return std::abs(worst.share) > slack ? Straying{worst.share / furthest, worst.index} : Straying();
}

std::vector<double> changes_of(const Track& track) {
  std::vector<double> changes;
  for (std::size_t i = 1; i < track.values.size(); ++i) {
    if (std::abs(track.values[i] - track.values[i - 1]) > 0) {
      changes.push_back(static_cast<double>(i));
    }
  }
  return changes;
}

}  // namespace playproof::oracles
