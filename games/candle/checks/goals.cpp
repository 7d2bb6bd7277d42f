#include "checks/goals.hpp"

namespace candle {

void declare_search(pp::Search<World, State>& search) {
  search.goal({.name = "score-48"},
              [](const World&, const State& state) { return state.score >= 48; });
}

}  // namespace candle
