// With no debug information, each aligned word of four bytes may be a variable.
#include <algorithm>
#include <bit>
#include <cmath>
#include <map>

#include "explore/probes/nominees.hpp"
#include "inspect/path_syntax.hpp"
#include "platform/mappings.hpp"
#include "platform/workers/worker.hpp"

namespace playproof {
namespace {

using Word32 = std::uint32_t;

constexpr std::size_t most_words = 6000;
constexpr std::size_t most_sleeping_words = 64;
constexpr std::size_t largest_mapping = 64 * megabyte;
constexpr std::size_t most_dumped_bytes = 128 * megabyte;
/// Where half of such a block differs, it is pixels or samples.
constexpr std::size_t block_words = 512;
/// So near to the hero's place, a word is likely to be of the same struct.
constexpr std::uintptr_t neighbour_bytes = 64;
constexpr std::size_t small_data_bytes = 4096;
constexpr std::int32_t largest_count = 1000;

bool looks_like_float(Word32 word) {
  const float size = std::fabs(std::bit_cast<float>(word));
  return word == 0 || (size > 1e-4F && size < 1e8F);
}

class WordSieve final : public Sieve {
 public:
  void look(Inspector& game, bool is_first) override {
    if (is_first) {
      choose_regions(game);
    }
    std::vector<std::vector<Word32>>& dump = dumps_.emplace_back();
    for (const Mapping& region : regions_) {
      heartbeat();
      dump.emplace_back((region.end - region.begin) / sizeof(Word32));
      game.game().read(region.begin, std::as_writable_bytes(std::span(dump.back())));
    }
  }

  std::size_t end_state() override {
    std::size_t count = 0;
    for (std::size_t region = 0; dumps_.size() > 2 && region < regions_.size(); ++region) {
      for (std::size_t first = 0; first < dumps_[0][region].size(); first += block_words) {
        count += sift_block(region, first);
      }
    }
    dumps_.clear();
    return count;
  }

  std::vector<Nominee> nominees() const override {
    std::vector<std::pair<std::uintptr_t, Tally>> ranked(tallies_.begin(), tallies_.end());
    std::ranges::stable_sort(ranked, std::greater(), [&](const auto& each) {
      return std::pair(each.second.answers * (is_static(each.first) ? 2 : 1),
                       is_static(each.first));
    });
    std::vector<Nominee> chosen;
    for (const auto& [address, tally] :
         std::span(ranked).first(std::min(ranked.size(), most_words))) {
      chosen.push_back(nominee_at(address, tally.is_float));
    }
    return chosen;
  }

  std::vector<Nominee> sleepers(const Nominee& hero, Inspector& game) const override {
    std::vector<Nominee> chosen;
    const auto add_between = [&](std::uintptr_t begin, std::uintptr_t end) {
      for (std::uintptr_t at = begin; at < end && chosen.size() < most_sleeping_words;
           at += sizeof(Word32)) {
        std::int32_t word = 0;
        if (game.game().read(at, std::as_writable_bytes(std::span(&word, 1))) && word >= 0 &&
            word < largest_count && !tallies_.contains(at) &&
            std::ranges::count(chosen, at, &Nominee::address) == 0) {
          chosen.push_back(nominee_at(at, false));
        }
      }
    };
    if (hero.address != 0) {
      add_between(hero.address - neighbour_bytes, hero.address + neighbour_bytes);
    }
    if (data_end_ - data_begin_ <= small_data_bytes) {
      add_between(data_begin_, data_end_);
    }
    return chosen;
  }

 private:
  struct Tally {
    int answers = 0;
    bool is_float = true;
  };

  bool is_static(std::uintptr_t address) const {
    return address >= data_begin_ && address < data_end_;
  }

  Nominee nominee_at(std::uintptr_t address, bool is_float) const {
    const bool own = is_static(address);
    return {to_string(PathSyntax::Address{is_float, own, address - (own ? base_ : 0)}), address,
            own};
  }

  void choose_regions(Inspector& game) {
    const dwarf::DebugFile& file = game.debug().files().front();
    const std::uintptr_t bias = game.debug().bias_of(file, game.game()).value_or(0);
    base_ = bias + file.first_address();
    data_begin_ = bias + file.data().first;
    data_end_ = bias + file.data().second;
    regions_ = mappings_of(game.game().process());
    std::ranges::stable_partition(regions_, [](const Mapping& each) { return !each.name.empty(); });
    std::size_t bytes = 0;
    std::erase_if(regions_, [&](const Mapping& each) {
      const bool is_games =
          !each.name.starts_with('/') ||
          std::ranges::count(game.debug().files(), each.name, &dwarf::DebugFile::path) > 0;
      return !each.is_writable || !is_games || each.end - each.begin > largest_mapping ||
             (bytes += each.end - each.begin) > most_dumped_bytes;
    });
  }

  std::size_t sift_block(std::size_t region, std::size_t first) {
    const auto block = [&](std::size_t dump) {
      return std::span(dumps_[dump][region]).subspan(first, block_words);
    };
    const std::array outcomes{block(0), block(1), block(2)};
    if (std::ranges::equal(outcomes[0], outcomes[1])) {
      return 0;
    }
    std::vector<std::size_t> answering;
    std::size_t differing = 0;
    for (std::size_t i = 0; i < block_words; ++i) {
      differing += outcomes[0][i] != outcomes[1][i] || outcomes[0][i] != outcomes[2][i] ? 1 : 0;
      if (outcomes[0][i] != outcomes[1][i] && outcomes[1][i] != outcomes[2][i] &&
          outcomes[0][i] != outcomes[2][i]) {
        answering.push_back(i);
      }
    }
    answering.resize(2 * differing > block_words ? 0 : answering.size());
    for (const std::size_t i : answering) {
      Tally& tally = tallies_[regions_[region].begin + (first + i) * sizeof(Word32)];
      ++tally.answers;
      tally.is_float &= std::ranges::all_of(
          outcomes, [&](const auto& words) { return looks_like_float(words[i]); });
    }
    return answering.size();
  }

  std::uintptr_t base_ = 0;
  std::uintptr_t data_begin_ = 0;
  std::uintptr_t data_end_ = 0;
  std::vector<Mapping> regions_;
  /// By input, and then by region.
  std::vector<std::vector<std::vector<Word32>>> dumps_;
  std::map<std::uintptr_t, Tally> tallies_;
};

}  // namespace

std::unique_ptr<Sieve> sieve_of_words() {
  return std::make_unique<WordSieve>();
}

}  // namespace playproof
