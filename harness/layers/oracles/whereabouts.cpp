#include "layers/oracles/whereabouts.hpp"

#include "playproof/detail/digest.hpp"
#include "playproof/detail/program_view.hpp"

#include "core/session.hpp"
#include "inspect/inspection.hpp"

namespace playproof::oracles {

WhereaboutsReader::WhereaboutsReader(const Project& project, const Session& session)
    : game_(&session.instance()) {
  const Game& game = session.game();
  const auto is_level = [&](const Leaf& leaf) {
    return game.opaque &&
           std::ranges::any_of(project.inspection(game).found_probes(), [&](const auto& probe) {
             return probe.role == "level" && probe.path == leaf.path;
           });
  };
  const Leaves leaves(game_->observed().type());
  for (const Leaf& leaf : leaves.main()) {
    const std::string name = leaf.path.substr(leaf.path.rfind('.') + 1);
    const bool is_outermost = name == leaf.path && !game.is_program;
    if (leaf.repeats) {
      continue;
    }
    if (name == "x" || name == "y" || name == "z") {
      position_.push_back(leaf);
    } else if (is_outermost && leaf.type->kind == FieldType::Kind::enumeration) {
      scene_.push_back(leaf);
    } else if (is_level(leaf) ||
               (is_outermost && !game.draws && leaf.type->kind != FieldType::Kind::real)) {
      counts_.push_back(leaf);
    }
  }
}

Whereabouts WhereaboutsReader::read() const {
  const Field state = game_->observed();
  const auto values_of = [&](const std::vector<Leaf>& leaves) {
    std::vector<double> values(leaves.size());
    std::ranges::transform(leaves, values.begin(),
                           [&](const Leaf& leaf) { return leaf.read(state); });
    return values;
  };
  const ProgramView* program = game_->program();
  return {digest_values(values_of(scene_), program != nullptr ? program->screen() : 0),
          values_of(position_), values_of(counts_)};
}

std::vector<Key> keys_of_play(const Project& project, const Game& game) {
  constexpr std::size_t most_keys = 14;
  const std::optional<Found>& found = project.inspection(game).found;
  const std::vector<Key>& all = game.controls.keys;
  std::vector<Key> likely{Key::left, Key::right, Key::up, Key::down, Key::space};
  if (found) {
    likely.insert(likely.end(), found->keys.begin(), found->keys.end());
  }
  likely.insert(likely.end(), {Key::a, Key::d, Key::w, Key::z, Key::x});
  likely.insert(likely.end(), all.begin(), all.size() <= most_keys ? all.end() : all.begin());
  std::vector<Key> keys;
  std::ranges::copy_if(likely, std::back_inserter(keys), [&](Key key) {
    return keys.size() < most_keys && std::ranges::count(all, key) > 0 &&
           std::ranges::count(keys, key) == 0;
  });
  return keys;
}

}  // namespace playproof::oracles
