#include "../walker.hpp"

namespace impure {
namespace {

/// Its sim/ breaks every rule of the lint.
struct Impure : walker::Walker {
  static constexpr std::string_view name = "impure";
};

}  // namespace

playproof::Game game() {
  return playproof::make_game<Impure>();
}

}  // namespace impure
