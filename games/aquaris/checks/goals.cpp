#include "checks/goals.hpp"

namespace aquaris {

void declare_search(pp::Search<World, State>& search) {
  search.goal({.name = "gem"}, [](const World&, const State& state) { return state.gems > 0; });
  search.goal({.name = "kill"}, [](const World&, const State& state) { return state.kills > 0; });
  search.goal({.name = "win"}, [](const World&, const State& state) { return state.won; });
}

}  // namespace aquaris
