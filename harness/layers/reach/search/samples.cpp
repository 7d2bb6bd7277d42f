#include "layers/reach/search/samples.hpp"

#include <bit>

#include <fmt/core.h>

#include "layers/reach/route_tape.hpp"

namespace playproof::reach {

void Samples::offer(NodeId node, const Instance& instance) {
  if (std::has_single_bit(offered_++)) {
    const Field fields = instance.fields();
    fields_.emplace_back(node, std::vector(fields.data(), fields.data() + fields.type().size));
  }
}

std::optional<Unfaithful> Samples::audit(Session& session, const Tree& tree) const {
  for (const auto& [node, bytes] : fields_) {
    const Route route = tree.route_to(node);
    play_from_start(session, route);
    const Field now = session.instance().fields();
    if (const auto field = first_difference(now, Field(now.type(), bytes.data()))) {
      return Unfaithful{route, fmt::format("{} is {}, where the search had {}", field->path,
                                           field->first, field->second)};
    }
  }
  return {};
}

}  // namespace playproof::reach
