#pragma once

#include "layers/oracles/oracle.hpp"
#include "layers/oracles/save/lives.hpp"

namespace playproof::oracles {

/// A file that a program writes, and reads when it is next started.
struct SavedFile {
  std::string path;
  std::int64_t read_tick = 0;
  std::vector<const Save*> saves;
};

/// Restarts the program from what a few of those saves left, whole and cut short.
std::vector<Finding> judge_saved_file(Rig& rig, const Trail& trail, const SavedFile& file);

/// For a restart that fails.
Finding does_not_load(const std::string& path, const Failure& failure, std::int64_t tick);

}  // namespace playproof::oracles
