#include "layers/monkey/album.hpp"

#include <algorithm>
#include <map>

namespace playproof {
namespace {

constexpr std::size_t screens_a_lane = 12;
constexpr std::int64_t ticks_between_looks = 30;
constexpr std::int64_t ticks_worth_a_cell = 250;
constexpr int scene_weight = 16;

/// In cells of the screen.
int weight_of(const std::string& sign) {
  static const std::map<std::string, int> weights{
      {"frame", 0}, {"loop", 60}, {"scene", scene_weight}, {"words", 8}, {"file", 4}};
  return weights.contains(sign) ? weights.at(sign) : 1;
}

}  // namespace

Album::Album(const Session& session, std::vector<SeenScreen>& screens)
    : session_(&session), screens_(&screens), leaves_(session.instance().fields().type()) {
  for (const Leaf& leaf : leaves_.all()) {
    weights_.push_back(weight_of(leaf.path));
  }
}

int Album::distance(const SeenScreen& one, const SeenScreen& other) const {
  int sum = 0;
  for (std::size_t i = 0; i < weights_.size(); ++i) {
    sum += one.signs[i] == other.signs[i] ? 0 : weights_[i];
  }
  return sum;
}

int Album::worth_of(const SeenScreen& screen) const {
  int nearest = std::numeric_limits<int>::max();
  for (const SeenScreen& other : *screens_) {
    nearest = &other == &screen ? nearest : std::min(nearest, distance(screen, other));
  }
  return nearest == 0 ? std::numeric_limits<int>::min()
                      : nearest - static_cast<int>(screen.tick / ticks_worth_a_cell);
}

void Album::add(SeenScreen screen, std::size_t most) {
  if (worth_of(screen) != std::numeric_limits<int>::min()) {
    screens_->push_back(std::move(screen));
  }
  if (screens_->size() > most) {
    screens_->erase(std::ranges::min_element(
        *screens_, {}, [&](const SeenScreen& each) { return worth_of(each); }));
  }
}

void Album::watch(const std::function<std::string()>& tape) {
  if (session_->tick() % ticks_between_looks != 0) {
    return;
  }
  SeenScreen now{.tick = session_->tick()};
  // One that is passing, as in a fade, has just changed a sign of the whole.
  bool is_steady = earlier_.tick + ticks_between_looks == now.tick && !earlier_.signs.empty();
  for (const Leaf& leaf : leaves_.all()) {
    const std::size_t i = now.signs.size();
    now.signs.push_back(leaf.read(session_->instance().fields()));
    is_steady = is_steady && (weights_[i] < scene_weight || now.signs[i] == earlier_.signs[i]);
  }
  earlier_ = now;
  if (is_steady || screens_->empty()) {
    add(std::move(now), screens_a_lane);
    if (screens_->back().tape.empty()) {
      screens_->back().tape = tape();
    }
  }
}

}  // namespace playproof
