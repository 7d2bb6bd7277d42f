#include "explore/observe/coverage.hpp"

#include <algorithm>
#include <bit>
#include <span>

#include "explore/input/lengths.hpp"
#include "platform/codec.hpp"

namespace playproof {
namespace {

constexpr std::uint32_t feature_bits = 19;
constexpr int common = 255;
constexpr int rare_episodes = 6;
constexpr std::size_t most_aimed_leads = 4000;
constexpr int most_rival_leads = 64;
/// A comparison that has tipped every way is this much less worth coming back to.
constexpr std::int64_t settled_penalty = 4;
/// One that has not stays worth it, however many tries have come as near.
constexpr int most_close_episodes = 24;

std::uint32_t feature_of(std::uint64_t value) {
  value = (value ^ value >> 23U) * 0x9E3779B97F4A7C15U;
  return static_cast<std::uint32_t>((value ^ value >> 31U) * 0xBF58476D1CE4E5B9U >>
                                    (64 - feature_bits));
}

std::uint32_t feature_of(Site site, std::uint32_t way) {
  return feature_of(std::uint64_t{site} << 8U | way);
}

std::uint64_t ways_on_side(std::uint32_t side) {
  constexpr std::uint64_t less = ((std::uint64_t{1} << Hit::distances) - 1) << 1U;
  return side == 0 ? 1 : less << (side - 1) * Hit::distances;
}

/// Each costs a program a trap in every tick in which it runs.
std::vector<Site> sites_to_watch(const Aim& aim) {
  constexpr std::size_t most_of_each = 24;
  std::vector<Site> watched;
  for (const std::vector<Site>* sites : {&aim.on, &aim.near}) {
    for (std::size_t i = 0; i < sites->size(); i += sites->size() / most_of_each + 1) {
      watched.push_back((*sites)[i]);
    }
  }
  return watched;
}

}  // namespace

CoverageMap::CoverageMap(const Aim& aim, std::string_view saved, const ProgramView* program)
    : program_(program),
      episodes_with_(std::size_t{1} << feature_bits),
      last_episode_with_(episodes_with_.size()) {
  for (const auto& [sites, nearness] :
       {std::pair(&aim.near, Nearness::near), {&aim.on, Nearness::on}}) {
    for (const Site site : *sites) {
      nearness_.resize(std::max<std::size_t>(nearness_.size(), site + 1));
      nearness_[site] = nearness;
    }
  }
  if (program != nullptr) {
    program->watch(sites_to_watch(aim));
  }
  if (!saved.empty()) {
    decode_into(saved, episodes_with_, records_, leads_[0], leads_[1], leads_[2]);
  }
  for (std::size_t index = 0; index < records_.size(); ++index) {
    record_of_[records_[index].site] = index;
  }
}

CoverageMap::~CoverageMap() {
  for (const SiteRecord& record :
       program_ == nullptr ? std::span(records_) : std::span<SiteRecord>()) {
    tracer->met[record.site] = 0;
  }
}

std::string CoverageMap::save() const {
  return encode(episodes_with_, records_, leads_[0], leads_[1], leads_[2]);
}

void CoverageMap::begin_episode() {
  for (const Hit hit : to_rearm_) {
    rearm(hit);
  }
  to_rearm_.clear();
  episode_ = static_cast<std::uint8_t>(episode_ % 255 + 1);
}

int CoverageMap::count(std::uint32_t feature) {
  std::uint8_t& episodes = episodes_with_[feature];
  if (episodes == common || std::exchange(last_episode_with_[feature], episode_) == episode_) {
    return common;
  }
  return episodes++;
}

/// Near the aim every new distance counts; elsewhere, only the nearest yet on its side.
bool CoverageMap::is_progress(Hit hit) {
  const auto [entry, fresh] = record_of_.try_emplace(hit.site, records_.size());
  if (fresh) {
    records_.push_back({hit.site});
  }
  const std::uint64_t bit = std::uint64_t{1} << hit.way;
  const std::uint64_t before =
      std::exchange(records_[entry->second].ways, records_[entry->second].ways | bit);
  const std::uint64_t rivals =
      nearness_of(hit.site) == Nearness::far ? ways_on_side(hit.side()) & (2 * bit - 1) : bit;
  return (before & rivals) == 0;
}

void CoverageMap::rearm(Hit hit) const {
  if (program_ == nullptr) {
    tracer->rearm(hit);
  }
}

/// A site is met only once, so nothing tells how rare it is. A new screen brings hundreds at once,
/// and is worth no more than one.
CoverageMap::News CoverageMap::take_sites() {
  std::vector<Hit> hits;
  std::ranges::transform(program_->take_sites(), std::back_inserter(hits),
                         [](Site site) { return Hit{site}; });
  const News news = take_hits(hits);
  std::erase_if(pending_, [&, is_first = true](const Lead& lead) mutable {
    return nearness_of(lead.hit.site) == Nearness::far && !std::exchange(is_first, false);
  });
  return news;
}

CoverageMap::News CoverageMap::take_hits(std::span<const Hit> hits) {
  News news;
  pending_.clear();
  std::uint64_t course = 0;
  Hit aimed;
  for (const Hit hit : hits) {
    const std::uint32_t feature = feature_of(hit.site, hit.way);
    const int episodes = count(feature);
    const Nearness nearness = nearness_of(hit.site);
    // Two features may share a count, so what is seldom met is looked up each time.
    if ((episodes < common || nearness == Nearness::far || !record_of_.contains(hit.site)) &&
        is_progress(hit)) {
      pending_.push_back({.hit = hit, .feature = feature});
    }
    news.rare = news.rare || (episodes < rare_episodes && hit.way == Hit::equal);
    if (nearness != Nearness::far) {
      rearm(hit);
      course += std::uint64_t{feature_of(hit.site, hit.side())} * (hit.site | 1U);
      news.on_aim = news.on_aim || nearness == Nearness::on;
      aimed = nearness == Nearness::on ? hit : aimed;
    } else if (episodes_with_[feature] < common) {
      // What nearly every episode meets stays unarmed, and so costs nothing more.
      to_rearm_.push_back(hit);
    }
  }
  if (news.on_aim && count(feature_of(course)) == 0 && leads_.back().size() < most_aimed_leads) {
    pending_.push_back({.hit = aimed, .feature = feature_of(course)});
  }
  news.fresh = !pending_.empty();
  return news;
}

void CoverageMap::keep(NodeId node) {
  for (Lead lead : std::exchange(pending_, {})) {
    lead.node = node;
    const Nearness nearness = nearness_of(lead.hit.site);
    std::vector<Lead>& leads = leads_[static_cast<std::size_t>(nearness)];
    std::int32_t& place = records_[record_of_.at(lead.hit.site)].leads[lead.hit.side()];
    if (nearness == Nearness::far && place >= 0) {
      leads[place] = lead;
    } else {
      place = nearness == Nearness::far ? static_cast<std::int32_t>(leads.size()) : place;
      leads.push_back(lead);
    }
  }
}

bool CoverageMap::is_close(const Lead& lead) const {
  const std::uint64_t ways = records_[record_of_.at(lead.hit.site)].ways;
  const std::uint64_t beside_equal = 1U | 2U | std::uint64_t{2} << Hit::distances;
  const bool nearest =
      (ways & ways_on_side(lead.hit.side()) & ((std::uint64_t{1} << lead.hit.way) - 1)) == 0;
  // A block has no way but the first.
  return nearest && ways != 1 && (ways & beside_equal) != beside_equal;
}

std::int64_t CoverageMap::staleness(const Lead& lead) const {
  const int episodes = episodes_with_[lead.feature];
  return std::int64_t{lead.picks + 1} *
         (is_close(lead) ? std::min(episodes, most_close_episodes) : episodes * settled_penalty);
}

std::optional<CoverageMap::Lead> CoverageMap::pick(Rng& rng) {
  std::vector<Lead>* leads = nullptr;
  for (std::vector<Lead>& nearer : leads_) {
    leads = !nearer.empty() && (leads == nullptr || rng.chance(0.55)) ? &nearer : leads;
  }
  if (leads == nullptr) {
    return std::nullopt;
  }
  const int size = static_cast<int>(leads->size());
  Lead* best = &(*leads)[rng.below(size)];
  for (int rivals = any_length(rng, 2, most_rival_leads); rivals > 0; --rivals) {
    Lead& rival = (*leads)[rng.below(size)];
    best = staleness(rival) < staleness(*best) ? &rival : best;
  }
  ++best->picks;
  best->is_close = is_close(*best);
  return *best;
}

std::vector<Site> CoverageMap::sites() const {
  std::vector<Site> sites(records_.size());
  std::ranges::transform(records_, sites.begin(), &SiteRecord::site);
  std::ranges::sort(sites);
  return sites;
}

}  // namespace playproof
