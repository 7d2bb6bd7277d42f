// Keeps the most unlike of the screens that a program shows.
#pragma once

#include <functional>

#include "core/session.hpp"
#include "explore/observe/leaves.hpp"
#include "explore/run/lane.hpp"

namespace playproof {

class Album {
 public:
  Album(const Session& session, std::vector<SeenScreen>& screens);

  /// Call it after each step. `tape` gives the way here.
  void watch(const std::function<std::string()>& tape);
  void add(SeenScreen screen, std::size_t most);

 private:
  int distance(const SeenScreen& one, const SeenScreen& other) const;
  /// What it adds to the others, less what it costs to go there.
  int worth_of(const SeenScreen& screen) const;

  const Session* session_;
  std::vector<SeenScreen>* screens_;
  Leaves leaves_;
  std::vector<int> weights_;
  /// The screen a moment ago.
  SeenScreen earlier_;
};

}  // namespace playproof
