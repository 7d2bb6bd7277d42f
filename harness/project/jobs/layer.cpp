#include "project/jobs/layer.hpp"

#include <algorithm>

#include "playproof/words.hpp"

namespace playproof {

std::vector<std::string> layer_names(Layers layers, bool has_baseline,
                                     std::span<const std::string> requested) {
  std::vector<std::string> names;
  for (const Layer& layer : layers) {
    if ((has_baseline || !layer.needs_baseline) &&
        (!layer.on_request || std::ranges::count(requested, layer.name) > 0)) {
      names.emplace_back(layer.name);
    }
  }
  return names;
}

const Layer& layer_named(Layers layers, std::string_view name) {
  for (const Layer& layer : layers) {
    if (lower_case(trimmed(name)) == layer.name) {
      return layer;
    }
  }
  throw BadInput(unknown_name("layer", name, names_of(layers)));
}

}  // namespace playproof
