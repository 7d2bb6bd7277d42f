#pragma once

#include <string>
#include <vector>

#include "playproof/rig.hpp"

#include "sim/kinds.hpp"

// The characters' motions, as turns of named joints. All bodies share them.
namespace bonemaze {

struct NamedClip {
  std::string name;
  pp::Clip clip;
};

/// Every other clip is laid over this one's first pose.
pp::Clip idle_clip();

std::vector<NamedClip> clips_of(HeroKind hero);
std::vector<NamedClip> clips_of(EnemyKind enemy);

}  // namespace bonemaze
