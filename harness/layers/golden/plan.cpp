#include "layers/golden/plan.hpp"

namespace playproof {

std::vector<Job> plan_golden(const GamePlan& /*plan*/) {
  return {};
}

}  // namespace playproof
