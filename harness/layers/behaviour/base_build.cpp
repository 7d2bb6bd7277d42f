#include "layers/behaviour/base_build.hpp"

#include <algorithm>
#include <cstdlib>

#include <fmt/core.h>
#include <unistd.h>

#include "playproof/detail/digest.hpp"
#include "playproof/words.hpp"

#include "core/tape/format.hpp"
#include "host/git.hpp"
#include "host/own_build.hpp"
#include "system/folder_lock.hpp"
#include "system/log.hpp"
#include "system/subprocess.hpp"

namespace playproof::behaviour {
namespace {

constexpr std::size_t most_kept_bases = 4;
constexpr std::size_t most_log_lines = 12;

/// Installed data, the project that it was built from, or the one that it lies in. Runners of one
/// build share a project.
fs::path root_of_program(const Project& project, const fs::path& program) {
  std::vector<fs::path> places{program.parent_path().parent_path() / "share" / program.filename()};
  if (const std::optional<CmakeBuild> build = build_of(program)) {
    if (program.parent_path() == runner_program().parent_path()) {
      return project.root();
    }
    places.push_back(build->sources);
  }
  for (fs::path folder = program; folder != folder.parent_path();) {
    places.push_back(folder = folder.parent_path());
  }
  const auto found = std::ranges::find_if(
      places, [](const fs::path& place) { return fs::exists(place / settings_file_name); });
  return found == places.end() || program == runner_program() ? project.root() : *found;
}

fs::path cache_folder() {
  const char* cache = std::getenv("XDG_CACHE_HOME");
  const char* home = std::getenv("HOME");
  if (cache != nullptr && *cache == '/') {
    return fs::path(cache) / "playproof";
  }
  if (home == nullptr) {
    throw BadInput("neither XDG_CACHE_HOME nor HOME is set, so there is nowhere to build the base");
  }
  return fs::path(home) / ".cache/playproof";
}

/// What this build was configured with, but for what CMake found out for itself in its own folders.
std::vector<std::string> configuration_of(const CmakeBuild& build) {
  std::vector<std::string> words{"-G", build.cache.at("CMAKE_GENERATOR").value};
  for (const auto& [name, entry] : build.cache) {
    const bool is_local =
        lies_within(entry.value, build.folder) || lies_within(entry.value, build.sources);
    if (entry.type != "INTERNAL" && entry.type != "STATIC" && !entry.value.empty() &&
        !entry.value.ends_with("NOTFOUND") && !is_local) {
      words.push_back(fmt::format("-D{}:{}={}", name, entry.type, entry.value));
    }
  }
  // A playproof that the project fetches is the same on both sides, and is not fetched again.
  if (const fs::path fetched = build.folder / "_deps/playproof-src"; fs::exists(fetched)) {
    words.push_back("-DFETCHCONTENT_SOURCE_DIR_PLAYPROOF=" + fetched.string());
  }
  return words;
}

BaseDoesNotBuild build_failure(const std::string& name, const std::string& log,
                               const fs::path& file) {
  write_file(file, log);
  const std::vector<std::string_view> lines = split(trimmed(log), '\n');
  auto line = std::ranges::find_if(lines, [](std::string_view text) {
    return text.find("error:") != std::string_view::npos || text.starts_with("CMake Error");
  });
  line = line == lines.end()
             ? lines.end() - std::min<std::ptrdiff_t>(std::ssize(lines), most_log_lines)
             : line;
  std::string excerpt;
  for (std::size_t count = 0; line != lines.end() && count < most_log_lines; ++line, ++count) {
    excerpt += "\n  " + abbreviated(*line, 300);
  }
  return BaseDoesNotBuild(fmt::format("the base {} does not build; the whole log is in {}{}", name,
                                      file.string(), excerpt));
}

/// One workshop builds every base of a project, so each costs only what differs from the last.
class Workshop {
 public:
  Workshop(CmakeBuild own, fs::path top)
      : own_(std::move(own)),
        top_(std::move(top)),
        configuration_(configuration_of(own_)),
        folder_(cache_folder() / "bases" /
                hash_text(digest_values(own_.folder.string() + join(configuration_, "\n")))),
        lock_(lock_folder(folder_, "the base")) {}

  /// Gives the commit's files, with its runner among them.
  fs::path kept_tree(const std::string& name, const std::string& commit) const {
    fs::path tree = folder_ / "kept" / commit / "tree";
    if (!fs::exists(program_in(tree))) {
      log_info(fmt::format("building the base {} in {}", name, folder_.string()));
      const fs::path program = build(name, commit);
      make_room();
      export_commit(top_, commit, tree);
      write_file(program_in(tree).string() + ".part", read_file(program));
      fs::permissions(program_in(tree).string() + ".part", fs::perms::owner_exec,
                      fs::perm_options::add);
      fs::rename(program_in(tree).string() + ".part", program_in(tree));
    }
    fs::last_write_time(tree.parent_path(), fs::file_time_type::clock::now());
    return tree;
  }

  fs::path program_in(const fs::path& tree) const {
    return build_in(tree) / "bin" / runner_program().filename();
  }

 private:
  /// Where it lies as the project's own build does, the compiler's cache serves both.
  fs::path build_in(const fs::path& tree) const {
    const fs::path within =
        lies_within(own_.folder, own_.sources) ? own_.folder : own_.sources / "build";
    return (tree / within.lexically_relative(top_)).lexically_normal();
  }

  fs::path build(const std::string& name, const std::string& commit) const {
    const fs::path tree = folder_ / "work";
    export_commit(top_, commit, tree);
    std::vector<std::string> words{
        "cmake", "-S", (tree / own_.sources.lexically_relative(top_)).lexically_normal(), "-B",
        build_in(tree)};
    words.insert(words.end(), configuration_.begin(), configuration_.end());
    const SubprocessResult configured = run_subprocess({.words = words});
    const std::optional<std::string> log =
        configured.status != 0 ? configured.out + configured.err
                               : build_target(build_in(tree), runner_program().filename());
    if (log) {
      throw build_failure(name, *log, folder_ / "build.log");
    }
    return program_in(tree);
  }

  void make_room() const {
    std::error_code error;
    std::vector<fs::path> kept(fs::directory_iterator(folder_ / "kept", error), {});
    std::ranges::sort(kept, std::greater(),
                      [](const fs::path& each) { return fs::last_write_time(each); });
    for (std::size_t i = most_kept_bases - 1; i < kept.size(); ++i) {
      fs::remove_all(kept[i], error);
    }
  }

  CmakeBuild own_;
  fs::path top_;
  std::vector<std::string> configuration_;
  fs::path folder_;
  Descriptor lock_;
};

}  // namespace

Base base_named(const Project& project, const std::string& word) {
  std::error_code error;
  if (fs::is_regular_file(word, error) && access(word.c_str(), X_OK) == 0) {
    const fs::path program = fs::canonical(word);
    return {word, program, root_of_program(project, program)};
  }
  std::string commit;
  try {
    commit = commit_named(project.root(), word);
  } catch (const BadInput& cause) {
    throw BadInput(
        fmt::format("--against takes a program or a git revision: there is no such program, and {}",
                    cause.what()));
  }
  const fs::path top = top_of_work_tree(project.root());
  std::optional<CmakeBuild> own = build_of(runner_program());
  if (!own || !lies_within(own->sources, top)) {
    throw BadInput(fmt::format(
        "{} does not lie in a CMake build of this repository, so how to build {} is not known; "
        "build it yourself, and give its runner to --against",
        shown(runner_program()), word));
  }
  const Workshop workshop(std::move(*own), top);
  const fs::path tree = workshop.kept_tree(word, commit);
  return {word, workshop.program_in(tree),
          (tree / project.root().lexically_relative(top)).lexically_normal()};
}

}  // namespace playproof::behaviour
