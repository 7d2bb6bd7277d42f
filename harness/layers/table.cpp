#include "layers/table.hpp"

#include <array>

#include "layers/compare/plan.hpp"
#include "layers/golden/plan.hpp"
#include "layers/monkey/plan.hpp"
#include "layers/monkey/results.hpp"
#include "layers/reach/plan.hpp"
#include "layers/structure/plan.hpp"
#include "layers/unit/plan.hpp"
#include "layers/web/plan.hpp"

namespace playproof {

Layers standard_layers() {
  // Quick ones first, so that they report first.
  static constexpr std::array table{
      Layer{.name = unit_layer, .plan = plan_unit},
      Layer{.name = structure_layer, .plan = plan_structure, .plan_always = plan_unread},
      Layer{.name = reach_layer, .plan = plan_reach},
      Layer{.name = monkey_layer, .plan = plan_monkey, .combine = combined_campaigns},
      Layer{.name = golden_layer, .plan = plan_golden},
      Layer{.name = web_layer, .plan = plan_web, .on_request = true},
      Layer{.name = compare_layer,
            .plan = plan_compare,
            .combine = combined_comparisons,
            .needs_baseline = true},
  };
  return table;
}

}  // namespace playproof
