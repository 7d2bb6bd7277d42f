#include "testing/scratch_folder.hpp"

#include <cstdlib>

#include "playproof/error.hpp"

namespace playproof {

ScratchFolder::ScratchFolder() {
  std::string name = (fs::temp_directory_path() / "playproof 시험 XXXXXX").string();
  if (mkdtemp(name.data()) == nullptr) {
    throw MachineLacks("cannot make a folder like " + name);
  }
  path_ = fs::canonical(name);
}

ScratchFolder::~ScratchFolder() {
  std::error_code ignored;
  fs::remove_all(path_, ignored);
}

fs::path ScratchFolder::write(const fs::path& relative, std::string_view bytes) const {
  write_file(path_ / relative, bytes);
  return path_ / relative;
}

}  // namespace playproof
