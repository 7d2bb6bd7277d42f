#pragma once

#include <cstddef>
#include <cstdint>
#include <map>

namespace playproof::render {

/// Keeps what has been sent to GL, by digest. Past a budget it drops all that the last frame did
/// not use, so a game may make a new texture or mesh every frame.
template <class Upload>
class UploadCache {
 public:
  template <class Make>
  Upload& get(std::uint64_t digest, std::size_t bytes, Make make) {
    auto found = entries_.find(digest);
    if (found == entries_.end()) {
      found = entries_.emplace(digest, Entry{make(), bytes + bytes_of_overhead}).first;
      bytes_ += found->second.bytes;
    }
    found->second.last_frame = frame_;
    return found->second.upload;
  }

  void begin_frame() {
    if (bytes_ > budget_bytes) {
      std::erase_if(entries_, [this](const auto& entry) {
        const bool stale = entry.second.last_frame != frame_;
        bytes_ -= stale ? entry.second.bytes : 0;
        return stale;
      });
    }
    ++frame_;
  }

 private:
  struct Entry {
    Upload upload;
    std::size_t bytes;
    std::uint64_t last_frame = 0;
  };

  static constexpr std::size_t budget_bytes = std::size_t{64} << 20U;
  static constexpr std::size_t bytes_of_overhead = 4096;

  std::map<std::uint64_t, Entry> entries_;
  std::size_t bytes_ = 0;
  std::uint64_t frame_ = 0;
};

}  // namespace playproof::render
