#include <algorithm>
#include <map>
#include <set>
#include <unordered_map>

#include "explore/probes/nominees.hpp"
#include "inspect/census.hpp"

namespace playproof {
namespace {

constexpr std::size_t most_named_nominees = 800;
constexpr std::size_t most_named_sleepers = 96;
/// Of the items of one array, or the objects of one type.
constexpr int most_of_a_family = 12;

class NameSieve final : public Sieve {
 public:
  void look(Inspector& game, bool is_first) override {
    census_.take(game);
    for (const DebugInfo::Global& global : game.debug().globals()) {
      if (global.is_of_function && global.type->kind != dwarf::Type::Kind::number &&
          global.type->kind != dwarf::Type::Kind::pointer) {
        statics_.insert(global.path);
      }
    }
    for (const Census::Value& value : census_.values()) {
      if (value.kind != Census::Value::Kind::number && value.kind != Census::Value::Kind::length) {
        continue;
      }
      const auto [known, is_new] = index_.try_emplace(value.key, tallies_.size());
      if (is_new) {
        tallies_.push_back({census_.path_of(value), census_.family_of(value), value.bits,
                            value.object.type->number.kind == FieldType::Kind::real});
      }
      Tally& tally = tallies_[known->second];
      tally.has_changed = tally.has_changed || value.bits != tally.first;
      tally.outcomes.resize(is_first ? 0 : tally.outcomes.size());
      if (std::ranges::count(tally.outcomes, value.bits) == 0) {
        tally.outcomes.push_back(value.bits);
      }
    }
  }

  std::size_t end_state() override {
    std::size_t count = 0;
    for (Tally& tally : tallies_) {
      tally.answers += std::max<std::size_t>(tally.outcomes.size(), 1) - 1;
      count += std::exchange(tally.outcomes, {}).size() > 2 ? 1 : 0;
    }
    return count;
  }

  std::vector<Nominee> nominees() const override {
    return best(
        most_named_nominees, [](const Tally& tally) { return tally.has_changed; },
        [](const Tally& tally) { return depth_of(tally) + (tally.answers > 0 ? 0 : 2); });
  }

  std::vector<Nominee> sleepers(const Nominee& hero, Inspector& /*game*/) const override {
    const std::string owner = owner_of(hero.path);
    const auto rank = [&](const Tally& tally) {
      return owner_of(tally.path) == owner ? 0 : 1 + depth_of(tally);
    };
    return best(
        most_named_sleepers,
        [&](const Tally& tally) {
          return !tally.has_changed && !tally.is_real && rank(tally) <= 4;
        },
        rank);
  }

 private:
  struct Tally {
    std::string path;
    std::string family;
    std::uint64_t first = 0;
    bool is_real = false;
    bool has_changed = false;
    std::size_t answers = 0;
    /// From the present state.
    std::vector<std::uint64_t> outcomes;
  };

  static std::ptrdiff_t depth_of(const Tally& tally) {
    return std::ranges::count(tally.path, '>') + 2 * std::ranges::count(tally.path, '[');
  }

  template <class Fits, class Rank>
  std::vector<Nominee> best(std::size_t most, Fits fits, Rank rank) const {
    std::vector<std::pair<std::ptrdiff_t, const Tally*>> ranked;
    for (const Tally& tally : tallies_) {
      if (fits(tally)) {
        ranked.emplace_back(rank(tally), &tally);
      }
    }
    std::ranges::sort(ranked);
    std::vector<Nominee> chosen;
    std::map<std::string, int> families;
    for (const auto& [place, tally] : ranked) {
      if (chosen.size() < most && ++families[tally->family] <= most_of_a_family) {
        const std::size_t colon = tally->path.find(':');
        const std::size_t part = tally->path.find_first_of(".[", colon);
        chosen.push_back(
            {.path = tally->path, .is_scratch = statics_.contains(tally->path.substr(0, part))});
      }
    }
    return chosen;
  }

  Census census_;
  std::set<std::string> statics_;
  std::vector<Tally> tallies_;
  std::unordered_map<std::uint64_t, std::size_t> index_;
};

}  // namespace

std::unique_ptr<Sieve> sieve_of_names() {
  return std::make_unique<NameSieve>();
}

std::string owner_of(const std::string& path) {
  const std::size_t last = path.find_last_of(".>:");
  return last == std::string::npos || path[last] == ':' ? "" : path.substr(0, last + 1);
}

}  // namespace playproof
