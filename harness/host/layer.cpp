#include "host/layer.hpp"

#include "playproof/words.hpp"

namespace playproof {

const Layer& layer_named(Layers layers, std::string_view name) {
  for (const Layer& layer : layers) {
    if (lower_case(trimmed(name)) == layer.name) {
      return layer;
    }
  }
  throw BadInput(unknown_name("layer", name, names_of(layers)));
}

}  // namespace playproof
