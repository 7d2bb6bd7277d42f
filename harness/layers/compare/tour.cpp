#include "layers/compare/tour.hpp"

#include <algorithm>

#include "core/session.hpp"
#include "core/stages.hpp"
#include "explore/observe/novelty.hpp"

namespace playproof::compare {
namespace {

constexpr int longest_interlude_seconds = 8;

class Tour {
 public:
  Tour(const Project& project, const Game& game)
      : project_(&project),
        session_(project, {.game = game.name}),
        leaves_(session_.instance().fields().type()) {
    session_.start();
  }

  /// Plays a guide, and then whatever it takes to open the stage `next`; or else changes nothing.
  bool go_through(const Route& guide, const std::string& next) {
    Session alone(*project_, setup_for(*project_, session_.game(), next));
    alone.start();
    const std::uint32_t opening = pose_in(alone);
    const Session::Bookmark before = session_.save();
    const std::vector<Key>& keys = session_.game().controls.keys;
    for (std::size_t choice = 0; choice <= keys.size(); ++choice) {
      Route leg = guide;
      session_.play(guide);
      session_.input().held_keys().for_each([&](Key held) { send(Event::key_up(held), leg); });
      if (await(opening, choice == 0 ? Keys() : Keys(keys[choice - 1]), leg)) {
        route_ = joined(std::move(route_), leg);
        return true;
      }
      session_.load(before);
    }
    return false;
  }

  /// The last stage leads to whatever ends the game.
  Route ended_with(const Route& guide) const { return joined(route_, guide); }

 private:
  std::uint32_t pose_in(const Session& session) const {
    return pose_of(leaves_, session.instance());
  }

  void send(const Event& event, Route& leg) {
    session_.send(event);
    leg.add(event);
  }

  /// Taps the keys once a second.
  bool await(std::uint32_t pose, Keys keys, Route& leg) {
    const int rate = session_.game().ticks_per_second;
    for (int tick = 1; tick <= longest_interlude_seconds * rate; ++tick) {
      (tick % rate == 0 ? keys : Keys()).for_each([&](Key key) {
        send(Event::key_down(key), leg);
        send(Event::key_up(key), leg);
      });
      session_.step_unchecked();
      ++leg.ticks;
      if (pose_in(session_) == pose) {
        return true;
      }
    }
    return false;
  }

  const Project* project_;
  Session session_;
  Leaves leaves_;
  Route route_;
};

}  // namespace

Route tour_of(const Project& project, const Game& game, std::span<const std::string> stages,
              std::span<const Trail> guides) {
  Tour tour(project, game);
  for (std::size_t i = 0; i < stages.size(); ++i) {
    std::vector<const Route*> routes;
    for (const Trail& guide : guides) {
      if (guide.setup.stage == stages[i] && guide.opening == start_opening) {
        routes.push_back(&guide.route);
      }
    }
    std::ranges::stable_sort(routes, std::greater(), &Route::ticks);
    const auto leads_on = [&](const Route* route) {
      return tour.go_through(*route, stages[i + 1]);
    };
    if (i + 1 == stages.size() || std::ranges::none_of(routes, leads_on)) {
      return tour.ended_with(routes.empty() ? Route() : *routes.front());
    }
  }
  return {};
}

}  // namespace playproof::compare
