#pragma once

#include "layers/oracles/oracle.hpp"

// The `progress` field of a game that is a value. playproof writes its file whole or not at all.

namespace playproof::oracles {

Sweep sweep_kept_progress(const Hearing& hearing);
std::vector<Finding> judge_kept_progress(const Case& given);

}  // namespace playproof::oracles
