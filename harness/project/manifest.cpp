#include "project/manifest.hpp"

#include "playproof/detail/digest.hpp"

#include "core/tape/format.hpp"

namespace playproof {
namespace {

constexpr std::string_view unreadable = "unreadable";

std::string digest_of_text(const fs::path& file) {
  try {
    std::string text = read_file(file);
    for (std::size_t at = 0; (at = text.find("\r\n", at)) != std::string::npos; ++at) {
      text[at] = '\0';
    }
    std::erase(text, '\0');
    return digest_of_bytes(text);
  } catch (const BadInput&) {
    return std::string(unreadable);
  }
}

}  // namespace

std::string digest_of_bytes(std::string_view bytes) {
  return hash_text(digest_values(bytes));
}

std::string digest_of_file(const fs::path& file) {
  try {
    return digest_of_bytes(read_file(file));
  } catch (const BadInput&) {
    return std::string(unreadable);
  }
}

std::string manifest(const Project& project, std::span<const fs::path> files) {
  std::string lines;
  for (const fs::path& file : files) {
    lines += file.lexically_relative(project.root()).string() + " " +
             (file.extension() == ".png" ? digest_of_file(file) : digest_of_text(file)) + "\n";
  }
  return lines;
}

}  // namespace playproof
