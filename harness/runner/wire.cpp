#include "runner/wire.hpp"

#include <cstring>

namespace playproof {

std::string pack(const std::vector<std::string>& items) {
  std::string bytes;
  for (const std::string& item : items) {
    const std::size_t size = item.size();
    bytes.append(reinterpret_cast<const char*>(&size), sizeof size).append(item);
  }
  return bytes;
}

std::vector<std::string> unpack(std::string_view bytes) {
  std::vector<std::string> items;
  for (std::size_t size = 0; bytes.size() >= sizeof size; bytes.remove_prefix(size)) {
    std::memcpy(&size, bytes.data(), sizeof size);
    bytes.remove_prefix(sizeof size);
    if (size > bytes.size()) {
      break;
    }
    items.emplace_back(bytes.substr(0, size));
  }
  return items;
}

}  // namespace playproof
