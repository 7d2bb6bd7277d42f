#pragma once

#include <optional>
#include <vector>

#include "layers/reach/search/search.hpp"
#include "layers/reach/search/tree.hpp"

namespace playproof::reach {

/// The fields of a few of a search's states, to test its saves and loads by.
class Samples {
 public:
  /// Takes the first, second, fourth, eighth and so on.
  void offer(NodeId node, const Instance& instance);
  /// Replays the way to each from the start.
  std::optional<Unfaithful> audit(Session& session, const Tree& tree) const;

 private:
  std::uint64_t offered_ = 0;
  std::vector<std::pair<NodeId, std::vector<std::byte>>> fields_;
};

}  // namespace playproof::reach
