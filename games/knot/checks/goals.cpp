#include "checks/goals.hpp"

namespace knot {
void declare_search(pp::Search<World, State>& /*search*/) {}
}  // namespace knot
