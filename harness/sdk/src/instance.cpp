#include "playproof/detail/instance.hpp"

#include "playproof/draw_list.hpp"

namespace playproof {

void Instance::lend_assets(DrawList& list) const {
  list.use_assets(assets_);
}

}  // namespace playproof
