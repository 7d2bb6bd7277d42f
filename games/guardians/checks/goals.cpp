#include "checks/goals.hpp"

namespace guardians {

void declare_search(pp::Search<World, State>& /*search*/) {}

}  // namespace guardians
