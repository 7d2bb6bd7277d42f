#include "explore/probes/wandering.hpp"

#include "playproof/detail/digest.hpp"
#include "playproof/detail/program_view.hpp"

#include "explore/input/move.hpp"

namespace playproof {
namespace {

constexpr std::size_t most_places = 24;
constexpr int guide_stride_ticks = 120;
constexpr int blind_moves = 4;

}  // namespace

bool steps_on(Session& session) {
  try {
    session.step_unchecked();
  } catch (const MachineLacks&) {
    throw;
  } catch (const std::exception&) {
    return false;
  }
  const ProgramView* program = session.instance().program();
  return program == nullptr || !program->has_quit();
}

void Wandering::Watcher::note_state(NodeId node) {
  const Instance& game = session().instance();
  std::uint64_t kind = game.program() != nullptr ? game.program()->screen() : 0;
  const Field observed = game.observed();
  for (const FieldType::Member& member : observed.type().members) {
    const auto probe = std::ranges::find(probes, member.name, &FoundProbe::path);
    if (probe != probes.end() && probe->role != "position" && probe->role != "speed") {
      kind = digest_values(std::array{observed.member(member).number()}, kind);
    }
  }
  kinds[kind].push_back(node);
}

Wandering::Wandering(const Project& project, const Game& game, std::span<const Trail> guides,
                     std::uint32_t seed)
    : session_(project, {.game = game.name}),
      watcher_(session_),
      explorer_(watcher_, {.seed = seed,
                           .until_ticks = std::numeric_limits<std::int32_t>::max(),
                           .executor = {.state_bytes = 256 * megabyte}}) {
  watcher_.probes = project.inspection(game).found_probes();
  keys_ = session_.instance().search().acting_keys;
  explorer_.executor().set_counting(false);
  for (const Trail& guide : guides) {
    explorer_.follow_guide(explorer_.origin(), guide.route, guide_stride_ticks);
  }
  explorer_.executor().set_counting(true);
}

void Wandering::play_until(std::int64_t ticks) {
  while (!explorer_.leaves().all().empty() && explorer_.ticks() < ticks) {
    explorer_.take_turn();
  }
  // With nothing to tell states apart by, it can only play at random.
  Rng& rng = explorer_.rng();
  for (std::size_t i = 0; explorer_.leaves().all().empty() && i < most_places; ++i) {
    const std::vector<NodeId>& earlier = watcher_.kinds[0];
    bool goes_on = explorer_.begin(earlier.empty() ? explorer_.origin() : rng.pick(earlier));
    for (int move = 0; goes_on && move < blind_moves; ++move) {
      goes_on =
          explorer_.play(explorer_.inputs().usual_move(rng), explorer_.ticks_per_second() / 4 + 1);
    }
    if (goes_on) {
      explorer_.share();
    }
  }
}

void Wandering::learn(const std::vector<Key>& keys) {
  keys_ = keys;
  ControlEffects effects = explorer_.inputs().effects();
  for (const Key key : keys) {
    effects.acting.add(key);
    effects.are_known = true;
  }
  explorer_.inputs().learn(effects);
}

Places Wandering::places() {
  std::vector<const std::vector<NodeId>*> kinds;
  for (const auto& [kind, nodes] : watcher_.kinds) {
    kinds.insert(kinds.end(), nodes.empty() ? 0 : 1, &nodes);
  }
  // Play has more unlike states than a menu has.
  std::ranges::stable_sort(kinds, std::greater(), &std::vector<NodeId>::size);
  std::set<NodeId> chosen{explorer_.origin()};
  for (std::size_t i = 0; !kinds.empty() && i < 4 * most_places && chosen.size() < most_places;
       ++i) {
    const std::size_t index =
        i % 2 == 0 ? i / 2 % kinds.size() : explorer_.rng().below(static_cast<int>(kinds.size()));
    chosen.insert(explorer_.rng().pick(*kinds[index]));
  }
  Places places{.effects = explorer_.inputs().effects(), .keys = keys_};
  for (const NodeId node : chosen) {
    if (explorer_.executor().go_to(node)) {
      places.states.push_back(session_.save());
      places.routes.push_back(explorer_.tree().route_to(node));
    }
  }
  return places;
}

}  // namespace playproof
