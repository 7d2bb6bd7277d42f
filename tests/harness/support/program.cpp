#include "harness/support/program.hpp"

#include <stdexcept>

#include "playproof/words.hpp"

#include "report/report.hpp"

namespace playproof {

fs::path source_folder() {
  return std::string(trimmed(read_file(own_executable().parent_path() / "source-folder.txt")));
}

fs::path built_program(const std::string& name) {
  return own_executable().parent_path() / name;
}

ScratchProject::ScratchProject(const std::string& program, std::string_view settings)
    : program_(built_program(program)) {
  write("playproof.toml", settings);
}

void ScratchProject::copy_from_source(const fs::path& relative) const {
  fs::create_directories((path() / relative).parent_path());
  fs::copy(source_folder() / relative, path() / relative,
           fs::copy_options::recursive | fs::copy_options::overwrite_existing);
}

SubprocessResult ScratchProject::run(std::vector<std::string> arguments, std::string input) const {
  arguments.insert(arguments.begin(), program_.string());
  Subprocess command{.words = std::move(arguments), .folder = path(), .input = std::move(input)};
  if (cache_) {
    command.environment = {{"XDG_CACHE_HOME", cache_->path()}};
  }
  return run_subprocess(command);
}

std::vector<CheckResult> ScratchProject::checks() const {
  return read_report(path() / "reports/out").checks;
}

CheckResult ScratchProject::check(std::string_view part) const {
  std::string names;
  for (const CheckResult& result : checks()) {
    if (result.name.find(part) != std::string::npos) {
      return result;
    }
    names += "\n  " + result.name;
  }
  throw std::runtime_error("no check is named like " + std::string(part) + "; there are:" + names);
}

}  // namespace playproof
