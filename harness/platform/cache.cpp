#include "platform/cache.hpp"

#include <algorithm>
#include <cstdlib>

#include <fcntl.h>
#include <unistd.h>

#include "playproof/detail/digest.hpp"
#include "playproof/error.hpp"

#include "core/tape/format.hpp"
#include "platform/descriptor.hpp"
#include "platform/log.hpp"

namespace playproof {
namespace {

constexpr std::size_t most_answers = 128;

void drop_oldest_answers(const fs::path& folder) {
  std::vector<std::pair<fs::file_time_type, fs::path>> files;
  std::error_code error;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder, error)) {
    files.emplace_back(entry.last_write_time(error), entry.path());
  }
  std::ranges::sort(files, std::greater());
  for (std::size_t i = most_answers; i < files.size(); ++i) {
    fs::remove(files[i].second, error);
  }
}

}  // namespace

fs::path cache_folder() {
  const char* cache = std::getenv("XDG_CACHE_HOME");
  const char* home = std::getenv("HOME");
  if (cache != nullptr && *cache == '/') {
    return fs::path(cache) / "playproof";
  }
  if (home == nullptr) {
    throw BadInput("neither XDG_CACHE_HOME nor HOME is set, so there is nowhere to build");
  }
  return fs::path(home) / ".cache/playproof";
}

// Another build of playproof may work it out, or encode it, in another way.
fs::path Cache::file_for(const std::string& key) const {
  static const std::string own_build = identity_of("/proc/self/exe");
  return cache_folder() / subfolder_ / hash_text(digest_values(own_build + key));
}

std::optional<std::string> Cache::find(const std::string& key) const {
  try {
    const std::string bytes =
        subfolder_.empty() || !fs::exists(file_for(key)) ? "" : read_file(file_for(key));
    const std::string_view answer =
        std::string_view(bytes).substr(std::min(bytes.size(), sizeof(std::uint64_t)));
    if (bytes.starts_with(encode(digest_values(answer)))) {
      std::error_code error;
      fs::last_write_time(file_for(key), fs::file_time_type::clock::now(), error);
      return std::string(answer);
    }
  } catch (const std::runtime_error& error) {
    log_detail(error.what());
  }
  return std::nullopt;
}

void Cache::store(const std::string& key, const std::string& bytes) const {
  try {
    if (!subfolder_.empty()) {
      write_file(file_for(key), encode(digest_values(bytes)) + bytes);
      drop_oldest_answers(file_for(key).parent_path());
    }
  } catch (const std::runtime_error& error) {
    log_detail(error.what());
  }
}

std::string identity_of(const fs::path& file) {
  std::error_code error;
  return encode(file.string(), fs::file_size(file, error), fs::last_write_time(file, error));
}

std::string digest_of_contents(const fs::path& file) {
  const Descriptor opened(open(file.c_str(), O_RDONLY | O_CLOEXEC));
  std::vector<std::byte> part(megabyte);
  std::uint64_t digest = 0;
  ssize_t size = 0;
  while ((size = read(opened.number(), part.data(), part.size())) > 0) {
    digest = digest_bytes(std::span(part).first(size), digest);
  }
  return size == 0 ? hash_text(digest) : "";
}

}  // namespace playproof
