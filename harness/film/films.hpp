#pragma once

#include <functional>
#include <map>
#include <span>

#include "film/footage.hpp"
#include "project/jobs/check.hpp"

namespace playproof::film {

inline constexpr const char* seconds_variable = "PLAYPROOF_FILM_SECONDS";

/// Gives a report's checks their films.
class Crew {
 public:
  /// From now on, a playproof that this one starts makes none. Throws BadInput for the variable.
  Crew();

  /// The other side of a game's differences.
  void add_base(const std::string& game, std::function<Footage(const Order&)> shoot) {
    bases_[game] = std::move(shoot);
  }

  /// Films each failure, difference and changed route, the worst first, while there is time.
  void add_films(const Project& project, std::span<CheckResult> checks, const fs::path& out) const;

 private:
  double seconds_ = 0;
  std::map<std::string, std::function<Footage(const Order&)>> bases_;
};

}  // namespace playproof::film
