#include "sim/room.hpp"

namespace bonemaze {
namespace {

// Every gap is wide enough for an elite, so that nothing can be wedged or walled in.
constexpr std::array<Obstacle, 2> hall_obstacles{{{{-4.6, -0.4}, 0.6}, {{4.6, -0.4}, 0.6}}};
constexpr std::array<Obstacle, 4> corner_obstacles{
    {{{-4.3, -2.3}, 0.65}, {{4.3, -2.3}, 0.65}, {{-4.3, 2.7}, 0.65}, {{4.3, 2.7}, 0.65}}};
constexpr std::array<Obstacle, 2> pair_obstacles{{{{-2.6, -1.7}, 0.9}, {{2.6, -1.7}, 0.9}}};
constexpr std::array<Obstacle, 3> diamond_obstacles{
    {{{0, -1.9}, 0.9}, {{-4.8, 1.4}, 0.6}, {{4.8, 1.4}, 0.6}}};
constexpr std::array<Obstacle, 4> aisle_obstacles{
    {{{-1.9, -2}, 0.55}, {{1.9, -2}, 0.55}, {{-1.9, 3.1}, 0.55}, {{1.9, 3.1}, 0.55}}};
constexpr std::array<Obstacle, 3> scatter_obstacles{
    {{{-4.2, -1.8}, 0.9}, {{2, -2.1}, 0.6}, {{4.6, 2.7}, 0.7}}};
constexpr std::array<Obstacle, 3> market_obstacles{
    {{stall_place, 1.1}, {stall_place + Vec2{-1, 0.2}, 0.7}, {stall_place + Vec2{1, 0.2}, 0.7}}};

}  // namespace

std::span<const Obstacle> obstacles_in(Layout layout) {
  switch (layout) {
    case Layout::hall:
      return hall_obstacles;
    case Layout::corners:
      return corner_obstacles;
    case Layout::pair:
      return pair_obstacles;
    case Layout::diamond:
      return diamond_obstacles;
    case Layout::aisle:
      return aisle_obstacles;
    case Layout::scatter:
      return scatter_obstacles;
    case Layout::market:
      return market_obstacles;
    case Layout::arena:
      break;
  }
  return {};
}

bool fits(Layout layout, Vec2 at, double radius) {
  return confined(obstacles_in(layout), at, radius) == at;
}

double run_to_wall(Vec2 from, Vec2 toward, double radius) {
  const auto along = [radius](double place, double speed, double half) {
    constexpr double endless = 1e3;
    return speed == 0 ? endless : ((speed > 0 ? half - radius : radius - half) - place) / speed;
  };
  return std::max(
      0.0, std::min(along(from.x, toward.x, room_half.x), along(from.y, toward.y, room_half.y)));
}

double clear_run(Layout layout, Vec2 from, Vec2 toward, double radius) {
  double run = run_to_wall(from, toward, radius);
  for (const Obstacle& obstacle : obstacles_in(layout)) {
    const double ahead = dot(obstacle.at - from, toward);
    const double aside = cross(toward, obstacle.at - from);
    const double apart = obstacle.radius + radius;
    if (ahead > 0 && std::fabs(aside) < apart) {
      run = std::min(run, std::max(0.0, ahead - std::sqrt(apart * apart - aside * aside)));
    }
  }
  return run;
}

}  // namespace bonemaze
