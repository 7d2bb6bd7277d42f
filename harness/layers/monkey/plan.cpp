#include "layers/monkey/plan.hpp"

namespace playproof {

std::vector<Job> plan_monkey(const GamePlan& /*plan*/) {
  return {};
}

}  // namespace playproof
