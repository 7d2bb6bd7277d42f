#pragma once

#include <string>
#include <vector>

#include "project/project.hpp"

namespace playproof::compare {

/// What comes of a plain tape when one build plays it by itself. A released base sends one too.
struct Course {
  struct Milestone {
    /// Only "the round" and "lost" are heeded.
    std::string subject;
    std::string verb;
    std::int64_t tick = 0;
  };

  std::vector<Milestone> milestones;
  /// As the tape ends: a JSON array of pairs, each a path and its value. A base may send no array.
  std::string values;
  /// Why the game did not get to the tape's end, if it did not.
  std::string ending;
  std::int64_t ticks = 0;
};
PLAYPROOF_FIELDS(Course::Milestone, subject, verb, tick)
PLAYPROOF_FIELDS(Course, milestones, values, ending, ticks)

/// Plays in a worker, with no invariants. The game is heard throughout, and drawn at the end.
/// `paths` are variables to read besides the snapshot.
Course course_of(const Project& project, const std::string& tape,
                 const std::vector<std::string>& paths = {});

/// How two courses part, such as "the round is lost 3.0 s sooner" or "points ends at 0, not 300".
/// It is empty if they do not, and nothing if a base cannot say. `paths` are named first.
std::optional<std::string> parting_of(const Course& before, const Course& after,
                                      const std::vector<std::string>& paths, int ticks_per_second);

}  // namespace playproof::compare
