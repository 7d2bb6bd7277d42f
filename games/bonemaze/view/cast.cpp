#include "view/cast.hpp"

namespace bonemaze {
namespace {

pp::AssetNeed need_of(std::string name, std::size_t attacks, std::vector<std::string> other_clips) {
  pp::AssetNeed need{std::move(name), std::move(other_clips), {"head"}};
  need.clips.insert(need.clips.begin(), {"idle", "run", "hit", "death"});
  for (std::size_t index = 0; index < attacks; ++index) {
    need.clips.push_back(attack_clip(index));
  }
  return need;
}

}  // namespace

std::string attack_clip(std::size_t index) {
  return index == 0 ? "attack" : "attack-" + std::to_string(index + 1);
}

std::vector<Move> moves_of(EnemyKind kind) {
  static constexpr auto table = enemy_table();
  const std::array<Move, 6>& moves = table[index_of(kind)].moves;
  return {moves.begin(), std::find(moves.begin() + 1, moves.end(), Move{})};
}

std::vector<pp::AssetNeed> assets() {
  std::vector<pp::AssetNeed> needs{{"merchant", {"idle"}, {"left-hand"}}};
  for (const HeroKind hero : every<HeroKind>()) {
    needs.push_back(need_of(spelling(hero), hero == HeroKind::knight ? 3 : 1, {"dodge"}));
    needs.back().joints.emplace_back("hand");
    if (hero != HeroKind::rogue) {
      needs.back().clips.emplace_back("skill");
    }
  }
  for (const EnemyKind enemy : every<EnemyKind>()) {
    needs.push_back(need_of(spelling(enemy), moves_of(enemy).size(), {"dazed", "roar"}));
  }
  return needs;
}

}  // namespace bonemaze
