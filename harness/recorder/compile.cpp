#include <algorithm>

#include "recorder/recorder.hpp"

namespace playproof::recorder {
namespace {

std::string value_after(const std::vector<std::string>& command, std::string_view flag) {
  const auto found = std::find(command.rbegin(), command.rend(), flag);
  return found == command.rend() || found == command.rbegin() ? "" : *found.base();
}

/// Links stay in a path, as one may come to lead elsewhere; but `..` goes where the system goes.
fs::path without_dots(const fs::path& path) {
  fs::path plain;
  for (const fs::path& part : path) {
    if (part == "..") {
      plain = (fs::is_symlink(plain) ? fs::canonical(plain) : plain).parent_path();
    } else if (part != ".") {
      plain /= part;
    }
  }
  return plain;
}

}  // namespace

int compile_and_note(const std::vector<std::string>& command) {
  const fs::path note_file = value_after(command, "-o").append(CompileNote::extension);
  const auto began = fs::file_time_type::clock::now();
  fs::remove(note_file);
  if (const int status = run(command); status != 0) {
    if (status > 128) {
      throw std::runtime_error("signal " + std::to_string(status - 128) + " ended the compiler");
    }
    return status;
  }
  CompileNote note{fs::current_path(), command, {}};
  for (const auto& [object, files] :
       rules_in(contents_if_any(value_after(command, "-MF")).value_or(""))) {
    for (const std::string& name : files) {
      const fs::path file = without_dots(note.folder / name);
      const std::optional<std::string> bytes = contents_if_any(file);
      std::error_code error;
      const fs::file_time_type saved = fs::last_write_time(file, error);
      // Of a file that was saved meanwhile, it is not known which text the compiler saw.
      const bool is_sure = saved < began || saved > fs::file_time_type::clock::now();
      note.files.emplace_back(file, bytes && is_sure ? content_digest(*bytes) : "");
    }
  }
  write(note_file, text_of(note));
  return 0;
}

}  // namespace playproof::recorder
