#include "layers/monkey/screens.hpp"

#include <set>

#include <fmt/core.h>

#include "playproof/detail/program_view.hpp"
#include "playproof/words.hpp"

#include "explore/observe/leaves.hpp"
#include "image/retouch.hpp"
#include "layers/monkey/in_play.hpp"
#include "layers/monkey/plan.hpp"
#include "project/jobs/replay.hpp"
#include "render/offscreen.hpp"

namespace playproof {
namespace {

constexpr std::size_t most_screens = 12;
constexpr std::size_t trails_in_all = 23;
constexpr std::int64_t ticks_of_trails = 12'000;
constexpr std::int64_t ticks_between_looks = 40;
constexpr int screen_side = 480;
/// A sign of the whole screen outweighs this many of its cells.
constexpr int whole_sign_weight = 12;

struct Look {
  Trail trail;
  Session::Bookmark moment;
  std::vector<double> signs;
  /// To the nearest that has been chosen.
  int distance = std::numeric_limits<int>::max();
};

struct Screens {
  std::vector<CheckResult::Picture> pictures;
  bool shows_play = false;
};
PLAYPROOF_FIELDS(Screens, pictures, shows_play)

void add_looks(Session& session, const Leaves& leaves, const Trail& trail,
               std::vector<Look>& looks) {
  session.reseed(*trail.setup.seed);
  trail.opening.empty() ? session.launch() : session.start();
  const auto step = [&] {
    session.step_unchecked();
    const bool plays_on = !session.instance().program()->has_quit();
    if (plays_on &&
        (session.tick() % ticks_between_looks == 0 || session.tick() == trail.route.ticks)) {
      Look& look = looks.emplace_back(Look{
          {trail.setup, trail.opening, truncated(trail.route, session.tick())}, session.save()});
      for (const Leaf& leaf : leaves.all()) {
        look.signs.push_back(leaf.read(session.instance().fields()));
      }
    }
    return plays_on;
  };
  follow(
      trail.route, [&](const Event& event) { session.send(event); }, step);
}

int distance_between(const Leaves& leaves, const Look& one, const Look& other) {
  int distance = 0;
  for (std::size_t i = 0; i < one.signs.size(); ++i) {
    const std::string& name = leaves.all()[i].path;
    const bool is_of_whole = name == "loop" || name == "scene" || name == "words";
    distance += one.signs[i] == other.signs[i] ? 0 : 1 + (is_of_whole ? whole_sign_weight : 0);
  }
  return distance;
}

/// As between two screens that fade.
bool is_blank(const Image& image) {
  int darkest = 3 * 255;
  int brightest = 0;
  for (std::size_t pixel = 0; pixel < image.pixel_count(); ++pixel) {
    const std::uint8_t* colour = &image.rgba[pixel * Image::channels];
    darkest = std::min(darkest, colour[0] + colour[1] + colour[2]);
    brightest = std::max(brightest, colour[0] + colour[1] + colour[2]);
  }
  return brightest - darkest < 64;
}

Screens screens_of(const GamePlan& plan, std::span<const Lane> lanes,
                   std::span<const LaneState> states, Keys acting, bool dares) {
  std::map<std::string, Session> sessions;
  std::vector<Look> looks;
  const auto session_for = [&](const TapeSetup& setup) -> Session& {
    return sessions.try_emplace(setup.stage, plan.project, setup).first->second;
  };
  const Leaves leaves(session_for(lanes.front().setup).instance().fields().type());
  for (std::size_t i = 0; i < lanes.size(); ++i) {
    Session& session = session_for(lanes[i].setup);
    std::int64_t ticks_left = ticks_of_trails / std::ssize(lanes);
    if (dares) {
      session.instance().program()->dare();
    }
    for (const Trail& trail :
         states[i].states > 0 ? rarest_trails(session, states[i], trails_in_all / lanes.size() + 1)
                              : std::vector<Trail>()) {
      if (ticks_left > 0) {
        ticks_left -= trail.route.ticks;
        add_looks(session, leaves, trail, looks);
      }
    }
  }
  Screens screens;
  for (std::size_t tries = 0; tries < 2 * most_screens && screens.pictures.size() < most_screens;
       ++tries) {
    const auto farthest = std::ranges::max_element(looks, {}, &Look::distance);
    if (farthest == looks.end() || farthest->distance == 0) {
      break;
    }
    for (Look& look : looks) {
      look.distance = std::min(look.distance, distance_between(leaves, look, *farthest));
    }
    Session& session = session_for(farthest->trail.setup);
    session.load(farthest->moment);
    if (const Image image = picture_of(session.instance(), {}).image; !is_blank(image)) {
      const std::size_t number = screens.pictures.size() + 1;
      const fs::path file = plan.folder(monkey_layer) / fmt::format("screen-{}", number);
      write_png(shrunk(image, screen_side), file.string() + ".png");
      write_file(file.string() + ".tape", text_of(farthest->trail));
      screens.pictures.push_back({fmt::format("screen {}", number), file.string() + ".png"});
    }
    screens.shows_play = screens.shows_play || is_in_play(session, acting);
  }
  return screens;
}

}  // namespace

std::vector<CheckResult> program_results(const GamePlan& plan, std::span<const Lane> lanes,
                                         std::span<const LaneState> states) {
  Keys acting;
  std::set<std::string> refusals;
  for (const LaneState& state : states) {
    acting = joined(acting, state.explorer.controls.acting);
    refusals.insert(state.refusals.begin(), state.refusals.end());
  }
  const auto look = [&] {
    try {
      return screens_of(plan, lanes, states, acting,
                        std::ranges::none_of(states, &LaneState::is_careful));
    } catch (const GameFailure&) {
      return screens_of(plan, lanes, states, acting, false);
    }
  };
  const auto [screens, death] = ask_worker(look, plan.project.settings().hang_seconds);
  std::vector<std::string> keys;
  acting.for_each([&](Key key) { keys.emplace_back(name_of(key)); });
  std::vector<CheckResult> results{
      {.status = Status::passed,
       .message = fmt::format("{} of the screens that play reached", screens.pictures.size()),
       .details =
           fmt::format("keys that were seen to act: {}\n", keys.empty() ? "none" : join(keys, " ")),
       .pictures = screens.pictures}};
  if (death) {
    results.front() = result_of(plan.project, *death, plan.folder(monkey_layer) / "screens.tape");
  } else if (!screens.shows_play) {
    add_notice(results.front(),
               "play never left the menus, as far as can be told: on no screen did the keys steer "
               "anything. Give it more ticks, or a stage whose tape leads into the game");
  }
  results.front().name = screens_check_name;
  for (const std::string& deed : refusals) {
    const std::string words = "it was not allowed to " + deed;
    results.push_back({.name = fmt::format("campaign/refused/{}", results.size()),
                       .status = Status::passed,
                       .message = words,
                       .facts = {.notice = words}});
  }
  return results;
}

}  // namespace playproof
