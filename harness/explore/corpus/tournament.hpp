#pragma once

namespace playproof {

/// The least costly of so many that `draw` gives, and of equals the first.
template <class Draw, class Cost>
auto best_of(int rivals, Draw draw, Cost cost) {
  auto best = draw();
  for (auto least = cost(best); rivals > 1; --rivals) {
    const auto rival = draw();
    if (const auto its = cost(rival); its < least) {
      best = rival;
      least = its;
    }
  }
  return best;
}

}  // namespace playproof
