#include "layers/monkey/kept_corpus.hpp"

#include <fmt/core.h>

#include "explore/run/lanes.hpp"
#include "layers/monkey/corpus_slot.hpp"
#include "layers/monkey/fuzzer.hpp"
#include "platform/codec.hpp"
#include "platform/workers/worker.hpp"

namespace playproof {
namespace {

constexpr std::size_t tapes_kept_per_lane = 8;

}  // namespace

std::vector<fs::path> kept_tapes(const fs::path& folder, const Game& game) {
  return folder.empty() ? std::vector<fs::path>() : files_below(folder / game.name, ".tape");
}

void keep_tapes(const Project& project, const fs::path& folder, std::span<const Lane> lanes,
                std::span<const LaneState> states, int shard) {
  for (std::size_t i = 0; i < lanes.size(); ++i) {
    const auto choose = [&] {
      return rarest_tapes(project, lanes[i], states[i], tapes_kept_per_lane);
    };
    const auto [tapes, death] = ask_worker(choose, project.settings().hang_seconds);
    if (death) {
      throw BadInput(
          fmt::format("no tapes were kept in {}: the game {}", shown(folder), death->cause));
    }
    for (std::size_t rank = 0; rank < tapes.size(); ++rank) {
      const std::string name =
          fmt::format("{}-{}-{}-{}", safe_file_name(stage_of(lanes[i])), shard, i, rank);
      keep_in_corpus(folder / lanes[i].setup.game / name, tapes[rank]);
    }
  }
}

}  // namespace playproof
