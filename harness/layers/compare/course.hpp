#pragma once

#include <string>
#include <vector>

#include "project/project.hpp"

namespace playproof::compare {

/// What comes of a plain tape when one build plays it by itself.
struct Course {
  struct Milestone {
    /// Such as "the goal clear" and "reached", or "the round" and "lost".
    std::string subject;
    std::string verb;
    std::int64_t tick = 0;
  };

  /// The first time of each: goals, the loss, and then the values of `state`.
  std::vector<Milestone> milestones;
  std::string score;
  /// Why the game did not get to the tape's end, if it did not.
  std::string ending;
  std::int64_t ticks = 0;
};
PLAYPROOF_FIELDS(Course::Milestone, subject, verb, tick)
PLAYPROOF_FIELDS(Course, milestones, score, ending, ticks)

/// Plays in a worker, with no invariants. The game is heard throughout, and drawn at the end.
Course course_of(const Project& project, const std::string& tape);

/// The weightiest way in which two courses part, such as "the round is lost 3.0 s sooner"; empty if
/// they do not.
std::string consequence_of(const Course& before, const Course& after, int ticks_per_second);

}  // namespace playproof::compare
