#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "explore/corpus/rare_states.hpp"
#include "explore/input/input_model.hpp"
#include "explore/observe/coverage.hpp"
#include "explore/run/drawing.hpp"
#include "explore/run/explorer_state.hpp"
#include "explore/run/mapper.hpp"
#include "explore/strategy/strategy.hpp"

namespace playproof {

struct ExplorerOptions {
  Purpose purpose = Purpose::goal;
  std::uint32_t seed = 1;
  /// Play ends when so many have been counted.
  std::int64_t until_ticks = 0;
  Executor::Options executor;
  /// If given, only the strategies of these names play.
  std::optional<std::vector<std::string_view>> only;
  /// The game's own `alike` and `moves` are used.
  bool hinted = false;
  int shortest_move_ticks = 1;
  /// Play keeps to variations of the guides, and never starts afresh.
  bool stays_near = false;
  /// No stored route leads to the game's later places.
  bool lacks_guides = false;
  /// How much of the ticks may go to `Objective::draw`.
  double draw_share = 0;
  Aim aim;
};

/// The one engine of reach, the monkey and `compare`. Strategies take turns to play from the nodes
/// of one tree. Whichever plays, the same observers watch, keep what is new for all, and so tell
/// the scheduler who is getting somewhere.
class Explorer {
 public:
  Explorer(Objective& objective, ExplorerOptions options, const ExplorerState& saved = {});
  Explorer(const Explorer&) = delete;
  Explorer& operator=(const Explorer&) = delete;
  ExplorerState save() const;

  // For a layer.
  /// Lets one more strategy bid. It must outlive the explorer's turns.
  void add(Strategy& strategy) { strategies_.push_back(&strategy); }
  /// Play will set out from the end of this route from `start`. Only the present state is judged.
  void set_origin(const Route& route);
  /// Plays a stored route from a node, and shares a node this often along it. Returns the last.
  NodeId follow_guide(NodeId from, const Route& route, int stride_ticks);
  void take_turn();
  bool has_budget() const { return ticks() < options_.until_ticks && !objective_->is_done(); }
  /// By the strategies of the table.
  std::int64_t sampled_ticks() const { return sampled_ticks_; }
  std::size_t bytes() const;

  // For a strategy.
  const ExplorerOptions& options() const { return options_; }
  Objective& objective() { return *objective_; }
  Session& session() { return executor_.session(); }
  Executor& executor() { return executor_; }
  Tree& tree() { return tree_; }
  Rng& rng() { return rng_; }
  InputModel& inputs() { return inputs_; }
  const Leaves& leaves();
  int ticks_per_second() const { return rate_; }
  std::int64_t ticks() const { return executor_.ticks(); }
  /// Whether the game says which states are alike.
  bool has_given_cells() const;

  /// Of a program: whether it shows more than its signs, and so can be mapped.
  bool has_probed_program();
  RareStates& rare_states() { return *rare_states_; }
  const Novelty& novelty() const { return *novelty_; }
  /// Null in a program that is not traced.
  CoverageMap* coverage() { return coverage_ ? &*coverage_ : nullptr; }
  /// Null until some episode has been mapped.
  Mapper* mapper() { return mapper_ ? &*mapper_ : nullptr; }

  NodeId origin();
  /// A place to set out from, for a strategy that has no view of its own.
  NodeId any_start();
  /// A new round, with another seed or from the launch; the origin if the purpose allows none.
  NodeId fresh_start();
  /// As for Tree, but never from before the origin.
  NodeId earlier(NodeId node, std::int64_t ticks) const;

  /// Begins an episode, and ends the one before. It is `mapped` always or, where the purpose is a
  /// goal, for a game that gives no cells. This and the next three are false once it must end.
  bool begin(NodeId from, bool mapped = false);
  bool step();
  bool play(const Move& move, int ticks);
  bool play(const Route& route);
  void send(const Event& event);
  /// Whether the mapper has sampled the latest step.
  bool was_sampled() const { return was_sampled_; }
  /// How much has been found in all. Something wholly new counts as 1.
  double gain() const { return gain_; }
  /// For news that no observer sees.
  void note_gain(double gain);
  /// Since the episode began, or last found anything.
  std::int64_t ticks_without_news() const { return ticks() - ticks_at_news_; }
  /// Gives the present state a node for all to set out from.
  NodeId share();
  /// The same for a state that was played with no observer. They see it now.
  void offer();
  /// False once the tree is so large that only the rarest states get nodes.
  bool may_grow() const;

 private:
  void end_episode();
  void keep_rare(std::optional<Novelty::Feature> feature);
  void sample_spots();
  void sample_novelty();
  void heed(CoverageMap::News news);
  void draw();

  Objective* objective_;
  ExplorerOptions options_;
  int rate_;
  Rng rng_;
  Tree tree_;
  Executor executor_;
  InputModel inputs_;
  std::uint32_t own_seed_;
  NodeId origin_;

  std::optional<Leaves> leaves_;
  std::optional<Novelty> novelty_;
  std::optional<RareStates> rare_states_;
  std::optional<CoverageMap> coverage_;
  std::optional<Mapper> mapper_;
  /// What an untraced or unmapped exploration passes on unread.
  std::string saved_coverage_;
  std::vector<NodeId> saved_mapped_;
  DrawSchedule drawing_;

  std::vector<std::unique_ptr<Strategy>> own_strategies_;
  std::vector<Strategy*> strategies_;
  std::vector<Bid> bids_;
  Scheduler scheduler_;
  std::int64_t sampled_ticks_ = 0;
  double gain_ = 0;
  std::int64_t next_thorough_ticks_ = 0;
  NodeId last_shared_ = no_node;

  // The episode in progress.
  bool in_episode_ = false;
  bool whole_ = true;
  bool mapped_ = false;
  bool may_be_thorough_ = false;
  bool was_sampled_ = false;
  Keys pressed_;
  int ticks_to_novelty_ = 0;
  std::int64_t ticks_at_news_ = 0;
};

}  // namespace playproof
