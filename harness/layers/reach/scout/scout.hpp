#pragma once

#include <deque>
#include <map>

#include "layers/reach/scout/chart.hpp"
#include "layers/reach/scout/repertoire.hpp"
#include "layers/reach/scout/setbacks.hpp"
#include "layers/reach/search/chase.hpp"
#include "layers/reach/search/samples.hpp"
#include "layers/reach/search/state_store.hpp"

namespace playproof::reach {

/// The search for a game that does not say which states are alike. It makes short sorties of random
/// play from the edge of what it knows, and learns from them what hints would have told it. It
/// finds most routes far sooner than an Explorer, but can never say that there is none.
class Scout {
 public:
  /// The session must be at its start.
  Scout(Session& session, Chase& chase, const SearchRequest& request);
  Scout(const Scout&) = delete;
  Scout& operator=(const Scout&) = delete;

  /// Goes on until about `ticks` more have been played, or the chase is done.
  void run(std::int64_t ticks, std::size_t memory_bytes);

  std::int64_t ticks() const { return ticks_; }
  /// Whether it has found a new place lately, for how long it has been going.
  bool is_getting_on() const;
  /// Not counting the game's `shared_bytes`.
  std::size_t bytes() const { return tree_.bytes() + states_.bytes() + chart_.bytes(); }
  Route furthest_route();
  std::optional<Unfaithful> audit() const { return samples_.audit(*session_, tree_); }
  std::vector<Sample> samples() const { return samples_.all(tree_); }

 private:
  void plant(const Route& route, std::int64_t first_tick);
  void go_to(Chart::CampId camp);
  void revise_roles();
  void find_inert_leaves();
  void redraw();
  void sortie();
  bool play(const Move& move, int ticks);
  bool judge_step();
  bool look();
  void make_camp(NodeId node, const Chart::Sight& sight);
  Route route_in_progress() const;

  Session* session_;
  Instance* instance_;
  Chase* chase_;
  int look_ticks_;
  double looks_a_second_;
  Rng rng_;
  Tree tree_;
  StateStore states_;
  Samples samples_;
  Gauges gauges_;
  RoleLearner learner_;
  Setbacks setbacks_;
  Repertoire repertoire_;
  Chart chart_;
  std::int64_t ticks_ = 0;
  std::int64_t ticks_at_news_ = 0;
  std::int64_t ticks_at_refining_ = 0;
  std::int64_t next_revision_ticks_ = 0;
  std::int64_t next_influence_ticks_;
  /// For each finding, the node of a closest approach whose route it has yet to be given.
  std::map<std::size_t, NodeId> approaches_;

  // The sortie in progress.
  SavedState origin_;
  Input input_;
  NodeId from_ = no_node;
  const Move* move_ = nullptr;
  int move_tick_ = 0;
  /// Since the last look.
  Keys pressed_;
  std::int32_t depth_ = 0;
  Chart::CampId last_camp_ = Chart::no_camp;
  /// The camps from this one on were made since the places last moved.
  Chart::CampId first_still_camp_ = 0;
  std::uint32_t visits_at_outset_ = 0;
  double patience_ = 0;
  double full_patience_ = 0;
  double gain_ = 0;
};

}  // namespace playproof::reach
