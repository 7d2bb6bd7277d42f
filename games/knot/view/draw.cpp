#include "view/draw.hpp"

#include "view/board.hpp"
#include "view/hud.hpp"
#include "view/paper.hpp"

namespace knot {

void draw(const World& world, const State& state, const pp::View& /*view*/, pp::DrawList& list) {
  draw_paper(list, world.tuning);
  // A pause is no time to think in.
  if (!state.paused) {
    draw_board(list, world, state);
  }
  draw_hud(list, world, state);
}

}  // namespace knot
