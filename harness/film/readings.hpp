#pragma once

#include <string>
#include <utility>
#include <vector>

#include "core/session.hpp"
#include "platform/json.hpp"
#include "project/project.hpp"

namespace playproof::film {

/// Reads each single value of a game's snapshot by its path, but for the tick and the hash. A
/// program's found probes are among them.
class Readings {
 public:
  /// Of `paths`, those that the game does not have are left out.
  Readings(const Project& project, const Session& session, std::vector<std::string> paths);

  std::vector<std::pair<std::string, Json>> read() const;

 private:
  const Session* session_;
  std::vector<std::string> paths_;
};

/// 0 for a member of the state itself.
std::ptrdiff_t depth_of_path(std::string_view path);

}  // namespace playproof::film
