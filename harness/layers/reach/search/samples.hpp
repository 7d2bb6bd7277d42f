#pragma once

#include <optional>
#include <vector>

#include "explore/corpus/tree.hpp"
#include "layers/reach/search/search.hpp"

namespace playproof::reach {

/// One of a search's states: the way there, and its fields.
struct Sample {
  Route route;
  std::vector<std::byte> fields;
};

/// Such as "x is 3, where the search had 4"; nothing if the two are the same.
std::optional<std::string> contradiction(Field replayed, Field searched);

/// The fields of a few of a search's states, to test its saves and loads by.
class Samples {
 public:
  /// Takes the first, second, fourth, eighth and so on. For a foreign game it also takes some from
  /// all over, and those in which each probe is least and greatest: there the search was stopped.
  void offer(NodeId node, Instance& instance);
  /// Replays the way to each of the first kind from the start.
  std::optional<Unfaithful> audit(Session& session, const Tree& tree) const;
  /// Those that only a foreign game has.
  std::vector<Sample> all(const Tree& tree) const;

 private:
  struct Kept {
    NodeId node = no_node;
    std::vector<std::byte> fields;
  };

  void offer_foreign(NodeId node, Field fields);

  std::uint64_t offered_ = 0;
  bool is_foreign_ = false;
  std::vector<Kept> doublings_;
  /// Of every `stride_` states, one.
  std::vector<Kept> spread_;
  std::uint64_t stride_ = 1;
  /// Two for each probe.
  std::vector<Kept> extremes_;
};

}  // namespace playproof::reach
