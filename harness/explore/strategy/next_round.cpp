// Lets what is left over from one round meet the next. It taps a key, and if that leaps to what
// looks like an earlier state, as a restart does, goes on as play did from there.
#include "explore/input/mutation.hpp"
#include "explore/run/explorer.hpp"

namespace playproof {
namespace {

constexpr int taps_a_turn = 256;
/// How often the next round is played with one value left over.
constexpr std::uint32_t plays_a_leftover = 6;
constexpr std::int64_t longest_seconds = 60;

class NextRound final : public Strategy {
 public:
  using Strategy::Strategy;

  bool plays_long() const override { return false; }

  void take_turn() override {
    Rng& rng = explorer().rng();
    const Controls& controls = explorer().session().game().controls;
    for (int tap = 0; tap < taps_a_turn && explorer().has_budget(); ++tap) {
      if (const NodeId source = leap(rng.pick(controls.keys)); source != no_node) {
        const Route route =
            explorer().tree().route_onward(source, longest_seconds * explorer().ticks_per_second());
        if (explorer().play(rng.chance(0.5) ? route : varied(route, controls, rng))) {
          play_freely(explorer(), explorer().ticks_per_second());
        }
        return;
      }
    }
  }

 private:
  /// The earlier state that a tap from some rare one leads to the likeness of, or `no_node`.
  NodeId leap(Key key) {
    Session& session = explorer().session();
    const auto pose = [&] { return pose_of(explorer().leaves(), session.instance()); };
    if (!explorer().begin(explorer().any_start())) {
      return no_node;
    }
    const std::uint32_t before = pose();
    if (!explorer().play({.press = key, .events = {{0, Event::key_up(key)}}}, 1) ||
        pose() == before) {
      return no_node;
    }
    const NodeId source = explorer().rare_states().with_pose(pose(), explorer().rng());
    const bool is_far_back =
        source != no_node && 4 * explorer().tree()[source].depth < explorer().executor().depth();
    return is_far_back && has_rare_leftover() ? source : no_node;
  }

  bool has_rare_leftover() {
    const Field fields = explorer().session().instance().observed();
    bool is_rare = false;
    for (const Leaf& leaf : explorer().leaves().main()) {
      is_rare = plays_[key_of(leaf, leaf.read(fields))]++ < plays_a_leftover || is_rare;
    }
    return is_rare;
  }

  HashIndex plays_;
};

}  // namespace

std::unique_ptr<Strategy> make_next_round(Explorer& explorer) {
  return explorer.session().game().controls.keys.empty() ? nullptr
                                                         : std::make_unique<NextRound>(explorer);
}

}  // namespace playproof
