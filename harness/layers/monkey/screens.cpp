#include "layers/monkey/screens.hpp"

#include <set>

#include <fmt/core.h>

#include "playproof/detail/program_view.hpp"
#include "playproof/words.hpp"

#include "image/retouch.hpp"
#include "layers/monkey/album.hpp"
#include "layers/monkey/in_play.hpp"
#include "layers/monkey/plan.hpp"
#include "project/jobs/replay.hpp"
#include "render/offscreen.hpp"

namespace playproof {
namespace {

constexpr std::size_t most_screens = 12;
constexpr int screen_side = 480;

struct Screens {
  std::vector<CheckResult::Picture> pictures;
  bool shows_play = false;
};
PLAYPROOF_FIELDS(Screens, pictures, shows_play)

/// As between two screens that fade.
bool is_black(const Image& image) {
  for (std::size_t byte = 0; byte < image.rgba.size(); ++byte) {
    if (byte % Image::channels != 3 && image.rgba[byte] > 24) {
      return false;
    }
  }
  return true;
}

/// In the order in which play can come to them.
std::vector<SeenScreen> most_unlike(const Session& session, std::span<const LaneState> states) {
  std::vector<SeenScreen> chosen;
  Album album(session, chosen);
  for (const LaneState& state : states) {
    for (const SeenScreen& screen : state.screens) {
      album.add(screen, most_screens);
    }
  }
  std::ranges::stable_sort(chosen, {}, &SeenScreen::tick);
  return chosen;
}

Screens screens_of(const GamePlan& plan, std::span<const Lane> lanes,
                   std::span<const LaneState> states, Keys acting, bool dares) {
  std::map<std::string, Session> sessions;
  const auto session_for = [&](const TapeSetup& setup) -> Session& {
    return sessions.try_emplace(setup.stage, plan.project, setup).first->second;
  };
  Screens screens;
  std::vector<std::pair<Session*, Session::Bookmark>> moments;
  const std::vector<SeenScreen> chosen = most_unlike(session_for(lanes.front().setup), states);
  for (const SeenScreen& screen : chosen) {
    const Trail trail = trail_of(parse_tape(screen.tape, "a screen"), plan.game().ticks_per_second);
    Session& session = session_for(trail.setup);
    if (dares) {
      session.instance().program()->dare();
    }
    session.reseed(*trail.setup.seed);
    trail.opening.empty() ? session.launch() : session.start();
    if (const std::optional<Failure> failure = session.play(trail.route)) {
      throw GameFailure(*failure);
    }
    moments.emplace_back(&session, session.save());
    if (const Image image = picture_of(session.instance(), {}).image;
        !is_black(image) || (screens.pictures.empty() && &screen == &chosen.back())) {
      const std::size_t number = screens.pictures.size() + 1;
      const fs::path file = plan.folder(monkey_layer) / fmt::format("screen-{}", number);
      write_png(shrunk(image, screen_side), file.string() + ".png");
      write_file(file.string() + ".tape", screen.tape);
      screens.pictures.push_back({fmt::format("screen {}", number), file.string() + ".png"});
    }
  }
  // The later ones are the likelier.
  screens.shows_play = std::any_of(moments.rbegin(), moments.rend(), [&](const auto& moment) {
    moment.first->load(moment.second);
    return is_in_play(*moment.first, acting);
  });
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
