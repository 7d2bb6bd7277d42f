// Plain Go-Explore: it goes back to a little-visited cell, and plays a few random moves.
#include "explore/corpus/tournament.hpp"
#include "explore/observe/cells.hpp"
#include "explore/observe/guessed_cells.hpp"
#include "explore/run/explorer.hpp"

namespace playproof {
namespace {

constexpr int moves_a_visit = 8;
constexpr int samples_a_second = 30;
constexpr int longest_move_samples = 10;
constexpr int rivals = 8;
constexpr std::int64_t first_guess_samples = 100;

class GoExplore final : public Strategy {
 public:
  explicit GoExplore(Explorer& owner)
      : Strategy(owner),
        hints_(&owner.session().instance().search()),
        sample_ticks_(std::max(1, owner.ticks_per_second() / samples_a_second)) {}

  bool plays_long() const override { return false; }

  void adopt(NodeId node) override {
    if (is_new_cell()) {
      cells_.push_back({node});
    }
  }

  void take_turn() override {
    guess_cells();
    bool goes_on = explorer().begin(cells_.empty() ? explorer().any_start() : little_visited(),
                                    !explorer().has_given_cells());
    const std::int64_t least_ticks = explorer().ticks() + explorer().executor().restore_ticks();
    for (int move = 0; goes_on && (move < moves_a_visit || explorer().ticks() < least_ticks);
         ++move) {
      goes_on = play_random_move();
    }
  }

 private:
  struct Cell {
    NodeId node = no_node;
    int visits = 0;
  };

  /// They are guessed anew whenever four times as much play has been seen.
  void guess_cells() {
    const Mapper* mapper = explorer().mapper();
    if (mapper != nullptr && mapper->roles().samples() >= next_guess_samples_) {
      guessed_.emplace(explorer().session().instance(), mapper->roles());
      next_guess_samples_ = 4 * mapper->roles().samples();
    }
  }

  bool is_new_cell() {
    Likeness like(0);
    if (explorer().has_given_cells()) {
      hints_->alike(like);
    } else if (guessed_) {
      guessed_->describe(like);
    }
    return known_.insert(Likeness::mixed(like.cell(), like.gained().value_or(0))).second;
  }

  NodeId little_visited() {
    const auto count = static_cast<int>(cells_.size());
    Cell* best = best_of(
        rivals, [&] { return &cells_[explorer().rng().below(count)]; },
        [](const Cell* each) { return each->visits; });
    ++best->visits;
    return best->node;
  }

  bool play_random_move() {
    Rng& rng = explorer().rng();
    offered_.clear();
    if (explorer().options().hinted && hints_->moves) {
      hints_->moves(offered_);
    }
    if (guessed_) {
      guessed_->set_out();
    }
    const Move move =
        offered_.all().empty() ? explorer().inputs().usual_move(rng) : rng.pick(offered_.all());
    const int ticks = std::max(move.ticks, sample_ticks_ * (1 + rng.below(longest_move_samples)));
    return play_move(
        move, ticks, explorer().session().input(),
        [&](const Event& event) { explorer().send(event); },
        [&](int tick) {
          const bool goes_on = explorer().step();
          if (goes_on && tick % sample_ticks_ == 0 && explorer().may_grow() && is_new_cell()) {
            cells_.push_back({explorer().share()});
            // Otherwise it is the map that tells what is new.
            explorer().note_gain(explorer().has_given_cells() ? 1 : 0);
          }
          return goes_on;
        });
  }

  const BoundSearch* hints_;
  int sample_ticks_;
  std::optional<GuessedCells> guessed_;
  std::int64_t next_guess_samples_ = first_guess_samples;
  std::vector<Cell> cells_;
  HashSet known_;
  Moves offered_{0};
};

}  // namespace

std::unique_ptr<Strategy> make_go_explore(Explorer& explorer) {
  return std::make_unique<GoExplore>(explorer);
}

}  // namespace playproof
