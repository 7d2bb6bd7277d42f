#pragma once

#include <map>
#include <optional>

#include "film/readings.hpp"

namespace playproof::film {

/// What goes with a video: where each step is in the tape, what happens in it, and the fields.
/// docs/report.md has its members.
class Trace {
 public:
  void add_step(std::int64_t tick, int line);
  void add_mark(std::int64_t step, const char* kind, const std::string& text);
  void add_sample(std::int64_t step, const Readings& readings);

  /// Where there are too many fields, it keeps `wanted` and then those that change.
  Json json(const std::vector<std::string>& wanted) const;

 private:
  std::vector<std::int64_t> ticks_;
  std::vector<int> lines_;
  Json marks_ = Json::array();
  std::vector<std::int64_t> samples_;
  std::map<std::string, std::vector<std::optional<double>>> fields_;
};

}  // namespace playproof::film
