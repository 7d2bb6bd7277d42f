#include "../walker.hpp"

namespace tricky {
namespace {

/// Only its unit tests are of interest.
struct Tricky : walker::Walker {
  static constexpr std::string_view name = "tricky";
};

}  // namespace

playproof::Game game() {
  return playproof::make_game<Tricky>();
}

}  // namespace tricky
