// What takes long to work out is kept in the user's cache folder.
#pragma once

#include <optional>
#include <string>

#include "platform/codec.hpp"
#include "platform/files.hpp"

namespace playproof {

/// Throws BadInput if the user has none.
fs::path cache_folder();

/// Answers by key, of which only the latest few are kept. One that cannot be stored is not.
class Cache {
 public:
  /// It keeps nothing.
  Cache() = default;
  /// Within the user's cache folder.
  explicit Cache(std::string subfolder) : subfolder_(std::move(subfolder)) {}

  std::optional<std::string> find(const std::string& key) const;
  void store(const std::string& key, const std::string& bytes) const;

  template <class Make>
  auto remembered(const std::string& key, Make make) const {
    if (const std::optional<std::string> kept = find(key)) {
      return decode<decltype(make())>(*kept);
    }
    auto value = make();
    store(key, encode(value));
    return value;
  }

 private:
  fs::path file_for(const std::string& key) const;

  std::string subfolder_;
};

/// Its path, size and time, which change when it is built again.
std::string identity_of(const fs::path& file);
/// Of its contents; empty if it cannot be read.
std::string digest_of_contents(const fs::path& file);

}  // namespace playproof
