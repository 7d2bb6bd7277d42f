#include "platform/temporary_folder.hpp"

#include <cerrno>
#include <cstdlib>
#include <cstring>

#include <fmt/core.h>

#include "playproof/error.hpp"

namespace playproof {

TemporaryFolder::TemporaryFolder() {
  std::string name = fs::absolute(fs::temp_directory_path() / "playproof-XXXXXX");
  if (mkdtemp(name.data()) == nullptr) {
    throw MachineLacks(fmt::format("cannot make a folder like {}: {}", name, std::strerror(errno)));
  }
  path_ = name;
}

TemporaryFolder::~TemporaryFolder() {
  std::error_code ignored;
  fs::remove_all(path_, ignored);
}

}  // namespace playproof
