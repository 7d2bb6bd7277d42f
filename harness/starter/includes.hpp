#pragma once

#include <set>

#include "starter/recipe.hpp"

// What `#include` lines name. Conditions are not followed, so some are never read.
namespace playproof {

struct IncludeLine {
  std::string name;
  bool is_quoted = false;
};

std::vector<IncludeLine> include_lines_of(const fs::path& file);

/// What a unit includes, itself or through others, but for the system's headers.
struct Inclusions {
  struct Found {
    fs::path file;
    /// Where it was looked for and found.
    fs::path folder;

    friend auto operator<=>(const Found&, const Found&) = default;
  };

  std::set<Found> found;
  /// The names that were not found among the game's own.
  std::set<std::string> outside;
};

Inclusions inclusions_of(const Unit& unit);

/// Such as /usr/include/SDL2.
bool is_system_path(const fs::path& path);
/// It has a header, such as time.h, that `#include <…>` must not find in place of the system's.
bool hides_system_header(const fs::path& folder);

}  // namespace playproof
