#include "playproof/foreign.hpp"

#include "yard.hpp"

namespace crates {

using playproof::Key;

std::unique_ptr<Yard> yard;
float wall_height = 2.5F;

playproof::ForeignGame adapter() {
  return {
      .name = "crates",
      .controls = {.keys = {Key::left, Key::right, Key::space}},
      .init = [](std::uint32_t /*seed*/) { yard = std::make_unique<Yard>(wall_height); },
      .step =
          [](const playproof::Input& in) {
            yard->update(in.active(Key::left), in.active(Key::right), in.pressed(Key::space));
          },
      .probes = {{"x", [] { return yard->hero->GetPosition().x; }},
                 {"y", [] { return yard->hero->GetPosition().y; }},
                 {"crate", [] { return yard->crate->GetPosition().x; }}},
      .declare_search =
          [](auto& search) {
            search.goal({.name = "exit"}, [](auto&, auto&) { return yard->is_out(); });
          },
      .tunables = {{"wall_height", wall_height}},
  };
}

playproof::Game game() {
  return playproof::make_foreign_game(adapter());
}

}  // namespace crates
