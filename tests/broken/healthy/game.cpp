#include "../walker.hpp"

namespace healthy {
namespace {

struct Healthy : walker::Walker {
  static constexpr std::string_view name = "healthy";
};

}  // namespace

playproof::Game game() {
  return playproof::make_game<Healthy>();
}

}  // namespace healthy
