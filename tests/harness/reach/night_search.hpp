#pragma once

#include <string>
#include <vector>

#include "layers/reach/search/search.hpp"
#include "project/project.hpp"

namespace guardians {
playproof::Game game();
}  // namespace guardians

namespace playproof::reach {

using Rows = std::vector<std::string>;

inline std::string stage_text(const Rows& rows, const std::string& things = "",
                              const std::string& keys = "") {
  std::string text = "format = 1\nname = \"Sketch\"\n" + keys + "\nmap = '''\n";
  for (const std::string& row : rows) {
    text += row + "\n";
  }
  return text + "'''\n[things]\n" + things + "\n";
}

/// A stage of Three Guardians, searched in this process.
class NightSearch {
 public:
  explicit NightSearch(const std::string& text, std::vector<Tune> tunes = {})
      : project_("/nonexistent", {{.game = guardians::game()}}),
        session_(project_, {.game = "guardians",
                            .stage = "sketch",
                            .stage_text = text,
                            .tunes = std::move(tunes)}) {}

  Session& session() { return session_; }
  const BoundSearch& hints() const { return session_.instance().search(); }

  /// For every goal that is required.
  SearchRequest request(const std::vector<std::string>& only = {}) const {
    SearchRequest request{.actors = ActorSet(hints(), only),
                          .limits = {.ticks = 200'000'000, .memory_bytes = 1024 * megabyte}};
    for (std::size_t goal = 0; goal < hints().goals.size(); ++goal) {
      if (!hints().goals[goal].goal.forbidden) {
        request.goals.push_back(goal);
      }
    }
    return request;
  }

  SearchRequest request_for(const std::string& goal,
                            const std::vector<std::string>& only = {}) const {
    SearchRequest one = request(only);
    std::erase_if(one.goals, [&](std::size_t i) { return hints().goals[i].goal.name != goal; });
    return one;
  }

  std::string verdict(const std::string& goal, const std::vector<std::string>& only = {}) {
    return std::string(name_of(search(session_, request_for(goal, only)).findings.at(0).verdict));
  }

 private:
  Project project_;
  Session session_;
};

}  // namespace playproof::reach
