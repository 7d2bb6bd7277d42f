#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "playproof/detail/program_view.hpp"
#include "playproof/rng.hpp"

#include "explore/corpus/tree.hpp"
#include "explore/observe/tracer.hpp"

namespace playproof {

/// The code that play should run, in as many ways as it can.
struct Aim {
  std::vector<Site> on;
  /// What decides whether those are run.
  std::vector<Site> near;
};

/// Tells which ticks ran new code, or brought a comparison nearer to tipping over, and chooses
/// among the nodes at which that happened. It needs `tracer`, or a program that is traced.
class CoverageMap {
 public:
  struct News {
    /// The node is worth keeping.
    bool fresh = false;
    /// Code ran that few episodes have run.
    bool rare = false;
    bool on_aim = false;
  };

  /// A node to come back to.
  struct Lead {
    NodeId node = no_node;
    Hit hit;
    std::uint32_t feature = 0;
    std::uint32_t picks = 0;
    /// Its comparison came nearer than ever on its side, and could come nearer yet.
    bool is_close = false;
  };

  /// `saved` is empty, or from `save` in the same program.
  CoverageMap(const Aim& aim, std::string_view saved, const ProgramView* program);
  CoverageMap(const CoverageMap&) = delete;
  CoverageMap& operator=(const CoverageMap&) = delete;
  /// Leaves the tracer ready for another.
  ~CoverageMap();
  std::string save() const;

  void begin_episode();
  /// Of all that has run since the last call.
  News observe() {
    if (program_ != nullptr) {
      return take_sites();
    }
    return tracer->hit_count == 0
               ? News{}
               : take_hits(std::span(tracer->hits).first(std::exchange(tracer->hit_count, 0)));
  }
  /// What was fresh in the last observation happened on the way into this node.
  void keep(NodeId node);

  /// Favours what is rare, seldom tried and near the aim.
  std::optional<Lead> pick(Rng& rng);
  bool is_aimed(const Lead& lead) const { return nearness_of(lead.hit.site) == Nearness::on; }
  /// Every site that has been met, in order.
  std::vector<Site> sites() const;

 private:
  enum class Nearness : std::uint8_t { far, near, on };

  struct SiteRecord {
    Site site = 0;
    std::uint64_t ways = 0;
    /// For each side, the lead that came nearest, if the site is far from the aim.
    std::array<std::int32_t, 3> leads{-1, -1, -1};
  };

  Nearness nearness_of(Site site) const {
    return site < nearness_.size() ? nearness_[site] : Nearness::far;
  }
  News take_hits(std::span<const Hit> hits);
  News take_sites();
  void rearm(Hit hit) const;
  /// Returns in how many episodes the feature was met before this one; 255 if again in this one.
  int count(std::uint32_t feature);
  bool is_progress(Hit hit);
  bool is_close(const Lead& lead) const;
  std::int64_t staleness(const Lead& lead) const;

  const ProgramView* program_;
  std::vector<Nearness> nearness_;
  std::vector<std::uint8_t> episodes_with_;
  std::vector<std::uint8_t> last_episode_with_;
  std::uint8_t episode_ = 1;
  std::vector<SiteRecord> records_;
  std::unordered_map<Site, std::size_t> record_of_;
  /// By nearness.
  std::array<std::vector<Lead>, 3> leads_;
  std::vector<Lead> pending_;
  std::vector<Hit> to_rearm_;
};

}  // namespace playproof
