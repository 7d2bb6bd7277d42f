#include "layers/reach/plan.hpp"

namespace playproof {

std::vector<Job> plan_reach(const GamePlan& /*plan*/) {
  return {};
}

}  // namespace playproof
