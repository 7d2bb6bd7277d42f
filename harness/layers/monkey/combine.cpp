#include <algorithm>

#include <fmt/core.h>

#include "playproof/words.hpp"

#include "layers/monkey/plan.hpp"
#include "layers/monkey/results.hpp"

namespace playproof {
namespace {

bool is_from_campaign(const CheckResult& check) {
  return check.layer == monkey_layer &&
         (check.name.substr(0, check.name.find('/')) == campaign_check_name ||
          !oracle_named_in(check.name).empty());
}

bool is_finding(const CheckResult& check) {
  return is_from_campaign(check) && !check.facts.signature.empty();
}

std::uintmax_t tape_bytes(const CheckResult& check) {
  std::error_code error;
  return fs::file_size(check.tape, error);
}

/// What blocks outweighs a known finding, a finding "gone", and its shortest tape the others.
/// Otherwise one campaign that saw something makes up for those that did not.
bool outweighs(const CheckResult& fresh, const CheckResult& kept) {
  if (is_finding(fresh) || is_finding(kept)) {
    if (blocks(fresh) != blocks(kept)) {
      return blocks(fresh);
    }
    return is_finding(fresh) && (!is_finding(kept) || tape_bytes(fresh) < tape_bytes(kept));
  }
  return fresh.name == campaign_check_name ? blocks(fresh)
                                           : blocks(kept) || (kept.status == Status::skipped);
}

std::int64_t ticks_of(const CheckResult& check) {
  const auto* campaign = check.facts.find<MonkeyFacts>();
  return campaign != nullptr ? campaign->ticks.value_or(0) : 0;
}

void absorb(CheckResult& kept, const CheckResult& fresh) {
  const std::int64_t ticks = ticks_of(kept) + ticks_of(fresh);
  if (outweighs(fresh, kept)) {
    kept = fresh;
  }
  if (kept.name == campaign_check_name && kept.status == Status::passed) {
    kept.message = fmt::format("nothing found in {} ticks", ticks);
    kept.facts = {.own = MonkeyFacts{.ticks = ticks}};
  }
}

}  // namespace

std::vector<CheckResult> combined_campaigns(const std::vector<CheckResult>& checks) {
  std::vector<CheckResult> combined;
  for (const CheckResult& check : checks) {
    const auto is_twin = [&](const CheckResult& other) {
      return other.game == check.game && other.layer == check.layer && other.name == check.name;
    };
    const auto refutes_it = [&](const CheckResult& other) {
      return other.game == check.game && is_finding(other) &&
             other.name.starts_with(check.name + "/");
    };
    const auto twin =
        is_from_campaign(check) ? std::ranges::find_if(combined, is_twin) : combined.end();
    if (twin != combined.end()) {
      absorb(*twin, check);
    } else if (!is_from_campaign(check) || is_finding(check) || blocks(check) ||
               std::ranges::none_of(checks, refutes_it)) {
      combined.push_back(check);
    }
  }
  return combined;
}

}  // namespace playproof
