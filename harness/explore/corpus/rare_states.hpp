#pragma once

#include <map>
#include <optional>
#include <unordered_map>
#include <vector>

#include "playproof/rng.hpp"

#include "explore/corpus/tree.hpp"
#include "explore/observe/novelty.hpp"

namespace playproof {

/// The nodes that showed something new, each with what that was.
class RareStates {
 public:
  struct Entry {
    NodeId node = no_node;
    /// None for a root, a point along a guide, or new code.
    std::optional<Novelty::Feature> feature;
    /// From `pose_of`; 0 if it is not known.
    std::uint32_t pose = 0;
    std::uint32_t picks = 0;
  };

  /// `saved` is empty, or from `save`.
  RareStates(const Tree& tree, const Novelty& novelty, std::string_view saved);
  std::string save() const;

  void add(const Entry& entry);
  std::size_t size() const { return entries_.size(); }

  /// Favours those whose feature is rare and that have seldom been picked. There must be one.
  NodeId pick(Rng& rng);
  /// For a program, whose poses are its screens: one with much going on must not crowd out the
  /// rest.
  void share_among_poses() { shares_among_poses_ = true; }
  /// Any with this pose that has been played on from, or `no_node`.
  NodeId with_pose(std::uint32_t pose, Rng& rng) const;
  /// The ends of branches, the rarest first.
  std::vector<NodeId> rarest_ends(std::size_t most) const;

 private:
  NodeId pick_by_pose(Rng& rng);
  std::int64_t staleness(const Entry& entry) const;

  const Tree* tree_;
  const Novelty* novelty_;
  std::vector<Entry> entries_;
  std::unordered_map<std::uint32_t, std::vector<NodeId>> by_pose_;
  std::map<std::uint32_t, int> pose_picks_;
  bool shares_among_poses_ = false;
};

}  // namespace playproof
