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

  /// Filmed side by side. Where one has no way of shooting, it is this build.
  struct Pair {
    std::function<Footage(const Order&)> before;
    std::function<Footage(const Order&)> after;
  };

  /// For a game's differences, or for its check that has this tape.
  void add_pair(const std::string& game, Pair pair, const std::string& tape = "") {
    pairs_[{game, tape}] = std::move(pair);
  }

  /// Films each failure, difference and changed route, the worst first, while there is time.
  void add_films(const Project& project, std::span<CheckResult> checks, const fs::path& out) const;

 private:
  const Pair* pair_for(const CheckResult& check) const;

  double seconds_ = 0;
  std::map<std::pair<std::string, std::string>, Pair> pairs_;
};

}  // namespace playproof::film
