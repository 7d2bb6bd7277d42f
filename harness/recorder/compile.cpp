#include <algorithm>
#include <sstream>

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

std::vector<fs::path> files_read_by(const std::vector<std::string>& command) {
  std::vector<fs::path> files;
  for (const auto& [object, names] :
       rules_in(contents_if_any(value_after(command, "-MF")).value_or(""))) {
    for (const std::string& name : names) {
      files.push_back(without_dots(fs::current_path() / name));
    }
  }
  return files;
}

/// A batch includes its sources by their whole paths. Where those have a space in them, a compiler
/// cache that two checkouts share hands back the dependency file of the other.
bool lacks_own_includes(const std::vector<fs::path>& files) {
  constexpr std::string_view opening = "#include \"/";
  std::istringstream source(files.empty() ? "" : contents_if_any(files.front()).value_or(""));
  for (std::string line; std::getline(source, line);) {
    if (line.starts_with(opening) && line.ends_with('"')) {
      const fs::path file = line.substr(opening.size() - 1, line.size() - opening.size());
      if (std::count(files.begin(), files.end(), without_dots(file)) == 0) {
        return true;
      }
    }
  }
  return false;
}

/// It writes the dependency file alone, which no cache does for it.
std::vector<std::string> only_preprocessing(std::vector<std::string> command) {
  *std::find(command.rbegin(), command.rend(), "-o").base() = "/dev/null";
  command.insert(command.end(), {"-E", "-w"});
  return command;
}

}  // namespace

int compile_and_note(const std::vector<std::string>& command) {
  const fs::path note_file = value_after(command, "-o").append(CompileNote::extension);
  const auto began = fs::file_time_type::clock::now();
  fs::remove(note_file);
  int status = run(command);
  if (status == 0 && lacks_own_includes(files_read_by(command))) {
    status = run(only_preprocessing(command));
  }
  if (status > 128) {
    throw std::runtime_error("signal " + std::to_string(status - 128) + " ended the compiler");
  }
  if (status != 0) {
    return status;
  }
  CompileNote note{fs::current_path(), command, {}};
  for (const fs::path& file : files_read_by(command)) {
    const std::optional<std::string> bytes = contents_if_any(file);
    std::error_code error;
    const fs::file_time_type saved = fs::last_write_time(file, error);
    // Of a file that was saved meanwhile, it is not known which text the compiler saw.
    const bool is_sure = saved < began || saved > fs::file_time_type::clock::now();
    note.files.emplace_back(file, bytes && is_sure ? content_digest(*bytes) : "");
  }
  write(note_file, text_of(note));
  return 0;
}

}  // namespace playproof::recorder
