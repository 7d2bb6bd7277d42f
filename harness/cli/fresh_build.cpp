#include "cli/fresh_build.hpp"

#include <cstdlib>

#include <fmt/core.h>

#include "playproof/error.hpp"

#include "platform/folder_lock.hpp"
#include "platform/log.hpp"
#include "platform/subprocess.hpp"
#include "project/build/provenance.hpp"

namespace playproof {
namespace {

std::string staleness_words(const std::vector<fs::path>& stale) {
  return fmt::format(
      "{} is stale: {}{} changed since it was built", shown(runner_program()), shown(stale.front()),
      stale.size() == 1 ? " has" : fmt::format(" and {} more have", stale.size() - 1));
}

std::string build_command(const fs::path& folder) {
  return shell_line(std::array<std::string, 3>{"cmake", "--build", shown(folder)});
}

/// Of the file as it is now, which another process may have built too.
Provenance provenance_on_disk(const fs::path& root) {
  return {runner_program(), record_text_in(runner_program()), root};
}

void build_runner(const CmakeBuild& build, const std::string& why) {
  if (const auto log = build_target(build.folder, runner_program().filename())) {
    throw BadInput(fmt::format("{}the working tree does not build; mend it, and run: {}\n{}",
                               why.empty() ? "" : why + ", and ", build_command(build.folder),
                               *log));
  }
}

/// A build tool goes by times, and so misses a file that was put back with its old one.
void rebuild(const CmakeBuild& build, const fs::path& root, const std::string& why) {
  const Descriptor lock = lock_folder(traced_program().parent_path(), "the build");
  build_runner(build, why);
  std::vector<fs::path> stale = provenance_on_disk(root).stale_files();
  if (stale.empty()) {
    return;
  }
  for (const fs::path& file : stale) {
    std::error_code error;
    fs::last_write_time(file, fs::file_time_type::clock::now(), error);
  }
  build_runner(build, staleness_words(stale));
  if (stale = provenance_on_disk(root).stale_files(); !stale.empty()) {
    throw BadInput(fmt::format("{}, and building does not mend that; run: {} --clean-first",
                               staleness_words(stale), build_command(build.folder)));
  }
}

}  // namespace

void insist_on_fresh_build(const fs::path& root) {
  const fs::path runner = runner_program();
  if (const char* fresh = std::getenv(fresh_runner_variable); fresh != nullptr && fresh == runner) {
    return;
  }
  setenv(fresh_runner_variable, runner.c_str(), 1);
  const Provenance own = own_provenance(root);
  const std::vector<fs::path> stale = own.stale_files();
  if (!stale.empty() && !own.build()) {
    throw BadInput(fmt::format(
        "{}, and it lies in no build of this project; make one with: cmake -B build && cmake "
        "--build build, and run the {} in build/bin",
        staleness_words(stale), runner.filename().string()));
  }
  const bool may_be_stale = own.record().has_custom_targets && own.build() &&
                            fs::exists(own.build()->sources / "CMakeLists.txt") &&
                            fs::exists(own.build()->folder / "CMakeFiles");
  if (stale.empty() && !may_be_stale) {
    return;
  }
  const std::string why = stale.empty() ? "" : staleness_words(stale);
  if (!why.empty()) {
    log_info(why + "; rebuilding it");
  }
  rebuild(*own.build(), root, why);
  if (record_text_in(runner) != text_of(own.record())) {
    become_program(runner);
  }
}

void build_again(const fs::path& root) {
  unsetenv(fresh_runner_variable);
  insist_on_fresh_build(root);
}

void start_afresh() {
  unsetenv(fresh_runner_variable);
  become_program(runner_program());
}

}  // namespace playproof
