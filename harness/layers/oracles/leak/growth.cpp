#include "layers/oracles/leak/growth.hpp"

#include <ranges>
#include <set>

#include <fmt/format.h>

#include "core/sizes.hpp"

namespace playproof::oracles {
namespace {

constexpr std::int64_t most_samples = 64;
constexpr std::int64_t patient_rounds = 16;
constexpr std::size_t most_named_sites = 24;
/// No cache is this large, and a process would soon have no more.
constexpr std::int64_t telling_bytes = 256 * megabyte;
constexpr std::int64_t telling_files = 300;
/// In twice the rounds, what leaks grows twice as much.
constexpr double least_quickening = 1.3;

struct Amount {
  std::int64_t count = 0;
  std::int64_t bytes = 0;
};

/// What each site holds after every so many rounds.
class Samples {
 public:
  void take(Meter& meter) {
    Holdings now = meter.holdings();
    std::vector<Amount>& sample = samples_.emplace_back(now.sites.size());
    for (const Holding& each : now.held) {
      sample[each.site].count += each.count;
      sample[each.site].bytes += each.bytes;
    }
    sites_ = std::move(now.sites);
  }

  /// Keeps every other one.
  void thin_out() {
    for (std::size_t i = 0; i < count() / 2; ++i) {
      samples_[i] = std::move(samples_[2 * i + 1]);
    }
    samples_.resize(count() / 2);
  }

  std::size_t count() const { return samples_.size(); }
  const AllocationSite& site(std::size_t index) const { return sites_[index]; }
  /// Samples count from 1.
  Amount at(std::size_t sample, std::size_t site) const {
    return site < samples_[sample - 1].size() ? samples_[sample - 1][site] : Amount();
  }
  Amount gain(std::size_t site, std::size_t from, std::size_t to) const {
    return {at(to, site).count - at(from, site).count, at(to, site).bytes - at(from, site).bytes};
  }

  /// Those that have grown in each of the last two doublings, the most first.
  std::vector<std::size_t> growing() const {
    std::vector<std::size_t> all;
    for (std::size_t site = 0; site < sites_.size(); ++site) {
      if (late_gain(site).bytes > 0 && gain(site, count() / 4, count() / 2).bytes > 0) {
        all.push_back(site);
      }
    }
    std::ranges::stable_sort(all, std::greater(),
                             [&](std::size_t site) { return late_gain(site).bytes; });
    return all;
  }
  bool has_any_gain(const AllocationSite* suspect) const {
    return std::ranges::any_of(std::views::iota(std::size_t{0}, sites_.size()),
                               [&](std::size_t site) {
                                 return (suspect == nullptr || *suspect == sites_[site]) &&
                                        gain(site, 1, count()).bytes > 0;
                               });
  }
  Amount late_gain(std::size_t site) const { return gain(site, count() / 2, count()); }

  /// A list that doubles its one block grows in leaps; anything else must be growing still.
  bool keeps_pace(std::size_t site) const {
    const std::int64_t earlier = gain(site, count() / 4, count() / 2).bytes;
    return static_cast<double>(late_gain(site).bytes) >=
               least_quickening * static_cast<double>(earlier) &&
           (late_gain(site).count <= 0 || gain(site, count() * 7 / 8, count()).bytes > 0);
  }

  bool is_past_doubt(std::size_t site) const {
    return late_gain(site).bytes * 2 >=
           (sites_[site].resource == Resource::file ? telling_files : telling_bytes);
  }

 private:
  std::vector<std::vector<Amount>> samples_;
  std::vector<AllocationSite> sites_;
};

const char* word_for(Resource resource) {
  constexpr std::array words{"heap", "sound", "texture", "file"};
  return words[static_cast<std::size_t>(resource)];
}

/// The sites of one function of the game are one, as are a texture and its pixels.
std::vector<Growth> named_growth(const Samples& samples, std::span<const std::size_t> sites,
                                 Meter& meter, std::int64_t rounds) {
  std::map<std::string, std::size_t> by_functions;
  std::vector<Growth> all;
  for (const std::size_t site : sites.first(std::min(sites.size(), most_named_sites))) {
    const NamedStack stack = meter.name(samples.site(site).calls);
    const Resource resource = samples.site(site).resource;
    if (stack.culprits == unknown_function) {
      continue;
    }
    const auto [known, is_new] = by_functions.try_emplace(stack.culprits, all.size());
    Growth& growth = is_new ? all.emplace_back() : all[known->second];
    if (is_new || resource > growth.resource) {
      growth = {fmt::format("leak/{}/{}", word_for(resource), stack.culprits), resource,
                first_frame_of(stack), stack.text};
      growth.held.resize(samples.count());
      growth.count =
          2.0 * static_cast<double>(samples.late_gain(site).count) / static_cast<double>(rounds);
      growth.rounds = rounds;
      growth.site = samples.site(site);
    } else if (resource < growth.resource) {
      continue;
    }
    growth.bytes +=
        2.0 * static_cast<double>(samples.late_gain(site).bytes) / static_cast<double>(rounds);
    for (std::size_t i = 0; i < samples.count(); ++i) {
      growth.held[i] += static_cast<double>(samples.at(i + 1, site).bytes);
    }
  }
  return all;
}

/// Whether most of the later rounds end in a scene that an earlier one has ended in.
bool comes_back(std::span<const std::uint64_t> scenes) {
  const std::size_t half = scenes.size() / 2;
  const std::set<std::uint64_t> earlier(scenes.begin(),
                                        scenes.begin() + static_cast<std::ptrdiff_t>(half));
  return std::cmp_greater_equal(
      2 * std::ranges::count_if(scenes.subspan(half),
                                [&](auto scene) { return earlier.contains(scene); }),
      half);
}

std::vector<Growth> growth_from_here(const Project& project, Take& take, const Route& round,
                                     std::int64_t rounds, const AllocationSite* suspect) {
  const WhereaboutsReader whereabouts(project, take.session());
  std::int64_t stride = 1;
  std::int64_t played = 0;
  Samples samples;
  std::vector<std::uint64_t> scenes;
  std::vector<std::size_t> growing;
  while (played < rounds) {
    if (!take.play(round)) {
      return {};
    }
    scenes.push_back(whereabouts.read().scene);
    if (++played % stride == 0) {
      samples.take(take.meter());
    }
    if (played < 4 || !std::has_single_bit(static_cast<std::uint64_t>(played))) {
      continue;
    }
    growing = samples.growing();
    // What happens once in a few rounds must have time to happen twice.
    if (played < patient_rounds && played < rounds && samples.has_any_gain(suspect)) {
      continue;
    }
    if (played >= most_samples) {
      std::erase_if(growing, [&](std::size_t site) { return !samples.keeps_pace(site); });
    }
    const auto is_past_doubt = std::bind_front(&Samples::is_past_doubt, &samples);
    if (growing.empty() || std::ranges::any_of(growing, is_past_doubt)) {
      std::erase_if(growing, std::not_fn(is_past_doubt));
      break;
    }
    if (std::cmp_equal(samples.count(), most_samples) && played < rounds) {
      samples.thin_out();
      stride *= 2;
    }
  }
  return comes_back(scenes) ? named_growth(samples, growing, take.meter(), played)
                            : std::vector<Growth>();
}

}  // namespace

bool is_given_back(Rig& rig, const Cycle& cycle, const Growth& growth) {
  constexpr int tries = 8;
  constexpr int seconds_a_try = 10;
  const std::vector<Key>& all = rig.game().controls.keys;
  std::vector<Key> leaving{Key::escape, Key::enter, Key::enter, Key::space,
                           Key::r,      Key::y,     Key::q,     Key::down};
  std::erase_if(leaving, [&](Key key) { return std::ranges::count(all, key) == 0; });
  Trail way = cycle.way;
  for (std::int64_t round = 0; round < patient_rounds; ++round) {
    way.route = joined(std::move(way.route), cycle.round);
  }
  const auto held = [&](Take& take) {
    const Holdings now = take.meter().holdings();
    std::int64_t bytes = 0;
    for (const Holding& each : now.held) {
      bytes += now.sites[each.site] == growth.site ? each.bytes : 0;
    }
    return bytes;
  };
  return std::ranges::any_of(std::views::iota(0, tries), [&](int attempt) {
    const auto wander = [&](Take& take) {
      Rng rng{static_cast<std::uint32_t>(attempt) + 1};
      const std::int64_t before = held(take);
      for (int second = 0; second < seconds_a_try; ++second) {
        if (!take.play(keys_at_random(rig.game(), attempt % 2 == 0 ? leaving : all, 1, rng))) {
          return false;
        }
        if (2 * held(take) < before) {
          return true;
        }
      }
      return false;
    };
    return rig.run(way, leak_setting, way.route.ticks, wander).answer.value_or(false);
  });
}

std::vector<Growth> growth_in(Rig& rig, const Cycle& cycle, std::int64_t rounds,
                              const AllocationSite* suspect) {
  const auto repeat = [&](Take& take) {
    return growth_from_here(rig.project(), take, cycle.round, rounds, suspect);
  };
  return rig.run(cycle.way, leak_setting, cycle.way.route.ticks, repeat)
      .answer.value_or(std::vector<Growth>());
}

}  // namespace playproof::oracles
