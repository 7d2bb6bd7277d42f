#pragma once

#include <bit>
#include <map>
#include <vector>

#include <boost/unordered/unordered_flat_map.hpp>
#include <unwind.h>

#include "meter/usage.hpp"

namespace playproof {

/// Knows who took each block or descriptor that is still held. It is all in this header, as the
/// guest of a program has one too.
class AllocationLog {
 public:
  /// `caller` is the return address of the function that hands it out. A descriptor is its own key.
  void add(std::uintptr_t key, std::size_t bytes, Resource resource, const void* caller,
           std::int64_t tick) {
    remove(key);
    const auto from = std::bit_cast<std::uintptr_t>(caller);
    const auto depth = std::bit_cast<std::uintptr_t>(__builtin_frame_address(0));
    const std::uint64_t name = from * 0x9E3779B97F4A7C15U + depth + static_cast<int>(resource);
    Context& context = contexts_[name];
    // Unwinding is dear. What is soon given back sets no new record, and what leaks always does.
    if (++context.held > context.most_held) {
      context.most_held = context.held;
      if (context.same_in_a_row < steady_unwinds || context.held % steady_unwinds == 0) {
        const std::uint32_t site = site_here(resource, from);
        context.same_in_a_row = site == context.site ? context.same_in_a_row + 1 : 0;
        context.site = site;
      }
    }
    blocks_[key] = {name, context.site, static_cast<std::int32_t>(tick), bytes};
    bytes_held_ += static_cast<std::int64_t>(bytes);
  }

  void remove(std::uintptr_t key) {
    if (const auto found = blocks_.find(key); found != blocks_.end()) {
      --contexts_[found->second.context].held;
      bytes_held_ -= static_cast<std::int64_t>(found->second.bytes);
      blocks_.erase(found);
    }
  }

  std::int64_t bytes_held() const { return bytes_held_; }
  const std::vector<AllocationSite>& sites() const { return sites_; }

  /// In order of site and tick. Descriptors are closed in many ways, so `is_open` is asked.
  template <class IsOpen>
  std::vector<Holding> holdings(IsOpen is_open) const {
    std::map<std::pair<std::uint32_t, std::int32_t>, Holding> sums;
    for (const auto& [key, block] : blocks_) {
      if (sites_[block.site].resource != Resource::file || is_open(static_cast<int>(key))) {
        Holding& sum = sums[{block.site, block.tick}];
        sum = {block.site, block.tick, sum.count + 1,
               sum.bytes + static_cast<std::int64_t>(block.bytes)};
      }
    }
    std::vector<Holding> all;
    all.reserve(sums.size());
    for (const auto& [key, sum] : sums) {
      all.push_back(sum);
    }
    return all;
  }

 private:
  static constexpr std::int64_t steady_unwinds = 64;

  /// A caller at one depth of the stack, which is nearly always one site.
  struct Context {
    std::int64_t held = 0;
    std::int64_t most_held = 0;
    std::int64_t same_in_a_row = 0;
    std::uint32_t site = 0;
  };

  struct Block {
    std::uint64_t context = 0;
    std::uint32_t site = 0;
    std::int32_t tick = 0;
    std::size_t bytes = 0;
  };

  std::uint32_t site_here(Resource resource, std::uintptr_t caller) {
    struct Walk {
      AllocationSite site;
      std::uintptr_t caller = 0;
      std::size_t count = 0;
    } walk{{.resource = resource}, caller};
    const auto note = [](_Unwind_Context* frame, void* data) {
      auto& so_far = *static_cast<Walk*>(data);
      if (const std::uintptr_t address = _Unwind_GetIP(frame);
          address != 0 && (so_far.count > 0 || address == so_far.caller)) {
        so_far.site.calls[so_far.count++] = {address - 1, _Unwind_GetRegionStart(frame)};
      }
      return so_far.count < so_far.site.calls.size() ? _URC_NO_REASON : _URC_END_OF_STACK;
    };
    _Unwind_Backtrace(note, &walk);
    const auto [found, is_new] =
        numbers_.try_emplace(walk.site, static_cast<std::uint32_t>(sites_.size()));
    if (is_new) {
      sites_.push_back(walk.site);
    }
    return found->second;
  }

  boost::unordered_flat_map<std::uint64_t, Context> contexts_;
  boost::unordered_flat_map<std::uintptr_t, Block> blocks_;
  std::map<AllocationSite, std::uint32_t> numbers_;
  std::vector<AllocationSite> sites_;
  std::int64_t bytes_held_ = 0;
};

}  // namespace playproof
