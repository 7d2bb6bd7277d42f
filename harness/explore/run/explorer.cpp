#include "explore/run/explorer.hpp"

#include "playproof/detail/program_view.hpp"
#include "playproof/detail/rewinding.hpp"

#include "core/sizes.hpp"

namespace playproof {
namespace {

constexpr int novelty_samples_a_second = 4;
/// Past the first count only a new value earns a node, and past the second nothing does.
constexpr std::size_t crowded_rare_states = 40'000;
constexpr std::size_t most_rare_states = 60'000;
/// A lane's tree is copied from slice to slice, so there the other observers stop at this size.
constexpr NodeId most_lane_nodes = 50'000;
/// Keeps a finding's tape quick to replay and minimise.
constexpr std::int64_t deepest_node = 1'000'000;

// What each kind of news gains, beside a new place or new code.
constexpr double new_flags_gain = 0.3;
constexpr double new_way_gain = 0.03;
constexpr double new_value_gain = 0.1;
constexpr double new_pair_gain = 0.01;
/// A fault needs circumstances more than places. And there only the episodes of two strategies are
/// mapped, which would otherwise seem to find far more than the others.
constexpr double fault_map_gain = 0.01;

constexpr double origin_share = 0.2;
constexpr double launch_share = 0.2;
/// Beginning a game that writes more than this to its memory costs as much as all the episodes
/// between two fresh starts, so those become rarer in proportion.
constexpr double light_beginning_bytes = megabyte;
/// The usual time between two thorough episodes. The first few come sooner.
constexpr int thorough_seconds = 90;

}  // namespace

Explorer::Explorer(Objective& objective, ExplorerOptions options, const ExplorerState& saved)
    : objective_(&objective),
      options_(std::move(options)),
      rate_(objective.session().game().ticks_per_second),
      rng_{Rng{options_.seed}.next_bits()},
      tree_(saved.tree),
      executor_(objective, tree_, options_.executor),
      inputs_(session(), saved.controls),
      own_seed_(*session().setup().seed),
      origin_(saved.origin),
      saved_coverage_(saved.coverage),
      saved_mapped_(saved.mapped),
      drawing_(options_.draw_share, options_.until_ticks - ticks()),
      scheduler_(saved.accounts) {
  if (options_.only && options_.only->empty()) {
    return;
  }
  novelty_.emplace(session().instance(), leaves(), saved.novelty);
  rare_states_.emplace(tree_, *novelty_, saved.rare_states);
  if (session().game().is_program) {
    rare_states_->share_among_poses();
  }
  const ProgramView* program = session().instance().program();
  if (program != nullptr ? program->is_traced()
                         : tracer != nullptr && options_.purpose == Purpose::fault) {
    coverage_.emplace(options_.aim, saved.coverage, program).observe();
  }
  own_strategies_ = make_strategies(*this);
  std::ranges::for_each(own_strategies_, [&](const auto& strategy) { add(*strategy); });
}

ExplorerState Explorer::save() const {
  return {tree_.save(),
          novelty_->save(),
          rare_states_->save(),
          coverage_ ? coverage_->save() : saved_coverage_,
          mapper_ ? mapper_->nodes() : saved_mapped_,
          scheduler_.accounts(),
          inputs_.effects(),
          origin_};
}

const Leaves& Explorer::leaves() {
  return leaves_ ? *leaves_ : leaves_.emplace(session().instance().observed().type());
}

bool Explorer::has_probed_program() {
  return leaves().all().back().path.starts_with(signs_name);
}

bool Explorer::has_given_cells() const {
  return options_.hinted && executor_.session().instance().search().alike;
}

std::size_t Explorer::bytes() const {
  return executor_.bytes() + (mapper_ ? mapper_->bytes() : 0);
}

bool Explorer::may_grow() const {
  return executor_.depth() < deepest_node &&
         (options_.purpose == Purpose::fault
              ? tree_.size() < most_lane_nodes
              : !mapper_ || mapper_->bytes() < options_.executor.state_bytes / 2);
}

NodeId Explorer::origin() {
  if (origin_ == no_node) {
    origin_ = tree_.add_root({own_seed_, std::string(start_opening)});
    if (rare_states_) {
      rare_states_->add({origin_});
    }
  }
  return origin_;
}

void Explorer::set_origin(const Route& route) {
  executor_.go_to(tree_.add_root({own_seed_, std::string(start_opening)}));
  executor_.replay(route);
  origin_ = share();
  if (rare_states_) {
    rare_states_->add({origin_});
  }
}

NodeId Explorer::fresh_start() {
  if (options_.stays_near && rare_states_->size() > 0) {
    return rare_states_->pick(rng_);
  }
  const detail::Rewinding* foreign = session().instance().rewinding();
  const auto bytes = static_cast<double>(foreign != nullptr ? foreign->beginning_bytes() : 0);
  if (options_.purpose == Purpose::goal || origin_ == no_node ||
      rare_states_->size() >= most_rare_states || rng_.next() * bytes > light_beginning_bytes) {
    return origin();
  }
  const bool launches = rng_.chance(launch_share);
  const NodeId root =
      tree_.add_root({rng_.next_bits() % 1'000'000, launches ? "" : std::string(start_opening)});
  rare_states_->add({root});
  return root;
}

NodeId Explorer::any_start() {
  if (rare_states_->size() == 0 || own_strategies_.size() == 1 || rng_.chance(origin_share)) {
    return options_.stays_near ? fresh_start() : origin();
  }
  if (options_.purpose == Purpose::goal && mapper_ && mapper_->map().size() > 0) {
    return mapper_->map()[mapper_->map().choose(rng_)].node;
  }
  return rare_states_->pick(rng_);
}

NodeId Explorer::earlier(NodeId node, std::int64_t ticks) const {
  const std::int64_t since_origin =
      tree_[node].depth - (origin_ == no_node ? 0 : tree_[origin_].depth);
  return tree_.earlier(node, std::min(ticks, since_origin));
}

void Explorer::take_turn() {
  bids_.resize(strategies_.size());
  std::ranges::transform(strategies_, bids_.begin(), &Strategy::bid);
  const std::size_t index = scheduler_.next(bids_);
  const bool samples = index < own_strategies_.size();
  if (samples && mapper_) {
    mapper_->revise(rng_);
  }
  const std::int64_t ticks_before = ticks();
  const double gain_before = gain_;
  may_be_thorough_ = strategies_[index]->plays_long();
  strategies_[index]->take_turn();
  end_episode();
  // Even a turn that fails at once must use up some budget.
  executor_.count_ticks(ticks() == ticks_before ? 1 : 0);
  scheduler_.charge(index, ticks() - ticks_before, gain_ - gain_before);
  sampled_ticks_ += samples ? ticks() - ticks_before : 0;
}

void Explorer::end_episode() {
  if (std::exchange(in_episode_, false)) {
    objective_->end_episode(whole_);
  }
}

bool Explorer::begin(NodeId from, bool mapped) {
  end_episode();
  in_episode_ = true;
  mapped_ = session().game().is_program
                ? has_probed_program()
                : mapped || (options_.purpose == Purpose::goal && !has_given_cells());
  if (mapped_ && !mapper_) {
    // It learns where a round begins.
    executor_.go_to(tree_.earlier(from, tree_[from].depth));
    mapper_.emplace(executor_, leaves(), std::exchange(saved_mapped_, {}));
  }
  whole_ = !tree_[from].shunned && executor_.go_to(from);
  if (!whole_) {
    return false;
  }
  const bool thorough = may_be_thorough_ && ticks() >= next_thorough_ticks_;
  if (thorough) {
    next_thorough_ticks_ =
        ticks() + rng_.below(static_cast<int>(std::clamp<std::int64_t>(
                      ticks(), rate_, std::int64_t{2} * thorough_seconds * rate_)));
  }
  objective_->begin_episode(from, thorough);
  // Pointers are aimed within the window.
  if (const ProgramView* program = session().instance().program()) {
    send(Event::resize(program->window()));
  }
  novelty_->jump();
  if (mapped_) {
    mapper_->jump();
  }
  if (coverage_) {
    if (coverage_->observe().fresh) {
      coverage_->keep(from);
    }
    coverage_->begin_episode();
  }
  drawing_.ask(rate_, rng_);
  pressed_ = {};
  ticks_at_news_ = ticks();
  return true;
}

void Explorer::send(const Event& event) {
  if (event.kind == Event::Kind::key_down) {
    pressed_.add(event.key);
  }
  executor_.send(event);
}

bool Explorer::step() {
  whole_ = executor_.step();
  was_sampled_ = whole_ && mapped_ && executor_.depth() % mapper_->sample_ticks() == 0;
  if (!whole_) {
    return false;
  }
  if (was_sampled_) {
    sample_spots();
  }
  if (--ticks_to_novelty_ <= 0) {
    sample_novelty();
  }
  if (coverage_) {
    heed(coverage_->observe());
  }
  if (drawing_.draws() && drawing_.is_due()) {
    draw();
  }
  return ticks() < options_.until_ticks && !objective_->episode_is_full();
}

bool Explorer::play(const Move& move, int ticks) {
  return play_move(
      move, ticks, session().input(), [&](const Event& event) { send(event); },
      [&](int /*tick*/) { return step(); });
}

bool Explorer::play(const Route& route) {
  bool goes_on = true;
  follow(
      route, [&](const Event& event) { send(event); }, [&] { return goes_on = step(); });
  return goes_on;
}

NodeId Explorer::follow_guide(NodeId from, const Route& route, int stride_ticks) {
  may_be_thorough_ = false;
  if (begin(from)) {
    if (tree_[from].parent == no_node && from != origin_) {
      rare_states_->add({from, {}, pose_of(*leaves_, session().instance())});
    }
    follow(
        route, [&](const Event& event) { send(event); },
        [&] {
          step();
          if (whole_ && (executor_.since().ticks >= stride_ticks ||
                         executor_.depth() == tree_[from].depth + route.ticks)) {
            keep_rare(std::nullopt);
          }
          return whole_;
        });
  }
  for (std::uint32_t turn = 0; whole_ && drawing_.draws() && turn < drawing_turns; ++turn) {
    draw();
  }
  end_episode();
  return executor_.last_node();
}

NodeId Explorer::share() {
  const NodeId node = executor_.share();
  if (std::exchange(last_shared_, node) != node) {
    objective_->note_state(node);
    std::ranges::for_each(own_strategies_, [&](const auto& strategy) { strategy->adopt(node); });
  }
  return node;
}

void Explorer::offer() {
  if (mapper_) {
    gain_ += mapper_->jump() ? 1 : 0;
  } else if (rare_states_) {
    rare_states_->add({executor_.share()});
  }
}

void Explorer::note_gain(double gain) {
  gain_ += gain;
  ticks_at_news_ = ticks();
}

void Explorer::keep_rare(std::optional<Novelty::Feature> feature) {
  if (executor_.depth() < deepest_node) {
    rare_states_->add({share(), feature, pose_of(*leaves_, session().instance())});
  }
}

void Explorer::sample_spots() {
  const Mapper::Sample& sample = mapper_->sample(std::exchange(pressed_, {}));
  if (sample.sight.is_new && may_grow()) {
    mapper_->add(share());
    const double old_place_gain = sample.sight.new_spot ? new_flags_gain : new_way_gain;
    gain_ += (sample.sight.new_place ? 1 : old_place_gain) *
             (options_.purpose == Purpose::fault ? fault_map_gain : 1);
    ticks_at_news_ = sample.sight.new_spot && !mapper_->must_revise() ? ticks() : ticks_at_news_;
  }
  // It may only seem lost, so it is for the strategy to give up. What follows is not for the map.
  mapped_ = !sample.lost;
}

void Explorer::sample_novelty() {
  ticks_to_novelty_ = 1 + rng_.below(2 * std::max(1, rate_ / novelty_samples_a_second));
  const std::optional<Novelty::Feature> feature = novelty_->observe();
  if (!feature) {
    return;
  }
  const bool is_pair = Novelty::is_pair(*feature);
  if (rare_states_->size() < (is_pair ? crowded_rare_states : most_rare_states)) {
    keep_rare(feature);
    gain_ += is_pair ? new_pair_gain : new_value_gain;
    ticks_at_news_ = is_pair && options_.purpose == Purpose::goal ? ticks_at_news_ : ticks();
  }
  if (!is_pair) {
    drawing_.ask(1, rng_);
  }
}

void Explorer::heed(CoverageMap::News news) {
  if (news.fresh && executor_.depth() < deepest_node) {
    if (executor_.since().ticks > 0) {
      keep_rare(std::nullopt);
    }
    coverage_->keep(executor_.last_node());
    note_gain(1);
  }
  if (news.rare) {
    drawing_.ask(rate_ / 4, rng_);
  }
}

/// A drawing that runs rare code is soon followed by another, as an animation is under way.
void Explorer::draw() {
  const std::int64_t ticks = objective_->draw(drawing_.take_turn());
  drawing_.pay(ticks);
  executor_.count_ticks(ticks);
  ticks_at_news_ += ticks;
  if (coverage_) {
    heed(coverage_->observe());
  }
}

}  // namespace playproof
