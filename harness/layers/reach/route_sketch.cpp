#include "layers/reach/route_sketch.hpp"

#include <cmath>

#include "layers/reach/route_tape.hpp"
#include "platform/json.hpp"

namespace playproof::reach {
namespace {

constexpr std::size_t most_sketched_points = 120;

double sketched(double figure) {
  return std::round(figure * 100) / 100;
}

/// Each is [kind, x, y, width, height]. Neighbours in a row become one.
Json sketched_boxes(const BoundSearch& search) {
  std::vector<MapBox> runs;
  for (const MapBox& box : search.map ? search.map() : std::vector<MapBox>()) {
    MapBox* last = runs.empty() ? nullptr : &runs.back();
    if (last != nullptr && last->kind == box.kind && last->size.y == box.size.y &&
        last->corner + Vec2{last->size.x, 0} == box.corner) {
      last->size.x += box.size.x;
    } else {
      runs.push_back(box);
    }
  }
  Json boxes = Json::array();
  for (const MapBox& box : runs) {
    boxes.push_back({box.kind, sketched(box.corner.x), sketched(box.corner.y), sketched(box.size.x),
                     sketched(box.size.y)});
  }
  return boxes;
}

Json sketched_trail(const std::vector<Vec2>& trail) {
  Json points = Json::array();
  const std::size_t count = std::min(trail.size(), most_sketched_points);
  for (std::size_t i = 0; i < count; ++i) {
    const Vec2 at = trail[i * (trail.size() - 1) / std::max<std::size_t>(1, count - 1)];
    points.push_back({sketched(at.x), sketched(at.y)});
  }
  return points;
}

}  // namespace

Trails trails_of(Session& session, const Route& route) {
  const BoundSearch& search = session.instance().search();
  Trails trails(std::max<std::size_t>(1, search.actors.size()));
  play_from_start(session, route, [&] {
    for (int actor = 0; actor < std::ssize(trails); ++actor) {
      const Vec2 at = search.position(actor);
      if (std::isfinite(at.x + at.y) && (trails[actor].empty() || trails[actor].back() != at)) {
        trails[actor].push_back(at);
      }
    }
  });
  return trails;
}

std::string route_sketch(Session& session, const Answers& answers) {
  const BoundSearch& search = session.instance().search();
  session.start();
  Json sketch{{"actors", search.actors}, {"boxes", sketched_boxes(search)}};
  for (const Answer& answer : answers.all) {
    if (answer.asked && answer.verdict == Verdict::reached && !answer.failure) {
      Json& trails = sketch["routes"][search.goals[answer.goal].goal.name];
      for (const std::vector<Vec2>& trail : trails_of(session, answer.route)) {
        trails.push_back(sketched_trail(trail));
      }
    }
  }
  return json_text(sketch);
}

}  // namespace playproof::reach
