#include "project/programs/sanitized_program.hpp"

#include <fmt/format.h>

#include "platform/folder_lock.hpp"
#include "platform/log.hpp"
#include "platform/subprocess.hpp"
#include "platform/tree_copy.hpp"
#include "platform/workers/worker.hpp"
#include "program/host/guest_file.hpp"
#include "project/build/side_build.hpp"
#include "project/programs/programs.hpp"
#include "project/programs/sources.hpp"

namespace playproof {
namespace {

bool has_sanitizer(std::span<const std::string> files) {
  return std::ranges::any_of(files, [](const std::string& file) {
    const std::string bytes = read_file(file, std::numeric_limits<std::uintmax_t>::max());
    return bytes.find("__asan_init") != std::string::npos ||
           bytes.find("__ubsan_handle_") != std::string::npos;
  });
}

/// The CMake build that a program lies in; nothing if it has none within the tree.
std::optional<CmakeBuild> cmake_build_of(const fs::path& program, const fs::path& top) {
  for (fs::path folder = program.parent_path(); lies_within(folder, top);
       folder = folder.parent_path()) {
    if (CmakeCache cache = cache_in(folder); !cache.empty()) {
      return CmakeBuild{folder, fs::weakly_canonical(cache["CMAKE_HOME_DIRECTORY"].value), cache};
    }
    if (folder == top) {
      break;
    }
  }
  return std::nullopt;
}

class SanitizedTree {
 public:
  SanitizedTree(const Project& project, const Game& game)
      : project_(&project),
        top_(project.top()),
        own_files_(files_of_program(project, game)),
        folder_(fs::weakly_canonical(cache_folder()) / "sanitized" /
                content_digest(project.root().string() + game.name)),
        tree_(folder_ / "tree"),
        lock_(lock_folder(folder_, "the build with sanitizers")),
        cmake_(cmake_build_of(program_file_of(project, game), top_)),
        settings_(settings_in_copy(game)) {}

  std::shared_ptr<const Project> project_for(const Game& game) {
    std::string identity =
        encode(settings_.build, settings_.program.file) + content_digest(injector_file());
    for (const std::string& file : own_files_) {
      identity += digest_of_contents(file);
    }
    const bool is_kept = contents_if_any(folder_ / "made-from") == identity;
    if (!is_kept) {
      fs::remove(folder_ / "made-from");
      fs::remove_all(tree_);
    }
    refresh_copy(top_, tree_, {cache_folder()},
                 [&](const fs::path& file) { return is_built(file); });
    if (!is_kept) {
      log_info(fmt::format("building {} with sanitizers in {}", game.name, tree_.string()));
      build();
      write_file(folder_ / "made-from", identity);
    }
    return project_of_program(*project_, game, place_of(project_->root()), tree_, settings_);
  }

 private:
  ProgramSettings settings_in_copy(const Game& game) const {
    ProgramSettings settings = project_->settings().programs.at(game.name);
    lead_into(tree_, top_, settings);
    return settings;
  }

  fs::path place_of(const fs::path& own) const {
    return fs::weakly_canonical(tree_ / own.lexically_relative(top_));
  }

  /// What the build must make anew.
  bool is_built(const fs::path& file) const {
    constexpr std::array kinds{".o", ".obj", ".lo", ".gch", ".pch"};
    return std::ranges::count(kinds, file.extension()) > 0 ||
           std::ranges::count(own_files_, file.string()) > 0 ||
           file.filename() == "CMakeCache.txt" || std::ranges::count(file, "CMakeFiles") > 0;
  }

  /// A command such as "cmake --build build" counts on a folder that has been configured.
  std::string configuring() const {
    if (!cmake_ || !lies_within(cmake_->sources, top_)) {
      return "";
    }
    std::vector<std::string> words{"cmake",
                                   "-S",
                                   place_of(cmake_->sources),
                                   "-B",
                                   place_of(cmake_->folder),
                                   "-G",
                                   cmake_->cache.at("CMAKE_GENERATOR").value};
    for (const auto& [name, entry] : settings_in(cmake_->cache)) {
      if (entry.value.find(top_.string()) == std::string::npos) {
        words.push_back(fmt::format("-D{}:{}={}", name, entry.type, entry.value));
      }
    }
    return shell_line(words) + " && ";
  }

  void build() const {
    // LD_PRELOAD cannot name a path with a space in it.
    const Descriptor injector = memory_file(injector_file());
    const SubprocessResult run = run_to_its_end(
        {.words = {"sh", "-c", fmt::format("{}(\n{}\n)", configuring(), settings_.build)},
         .folder = place_of(project_->root()),
         .environment = {
             {"LD_PRELOAD", fmt::format("/proc/{}/fd/{}", getpid(), injector.number())},
             {"CCACHE_DISABLE", "1"},
             {"ASAN_OPTIONS", "detect_leaks=0:verify_asan_link_order=0:halt_on_error=0"}}});
    if (run.status != 0) {
      throw NoSanitizedBuild(fmt::format("\"{}\" fails with sanitizers, in {}:{}", settings_.build,
                                         tree_.string(), log_excerpt(run.out + run.err)));
    }
    std::vector<std::string> made;
    for (const std::string& file : own_files_) {
      made.insert(made.end(), lies_within(file, top_) && fs::exists(place_of(file)) ? 1 : 0,
                  place_of(file));
    }
    if (!has_sanitizer(made)) {
      throw NoSanitizedBuild(
          fmt::format("\"{}\" does not compile it with GCC or Clang", settings_.build));
    }
  }

  const Project* project_;
  fs::path top_;
  std::vector<std::string> own_files_;
  fs::path folder_;
  fs::path tree_;
  Descriptor lock_;
  std::optional<CmakeBuild> cmake_;
  ProgramSettings settings_;
};

}  // namespace

std::string obstacle_to_sanitizing(const Project& project, const Game& game) {
  return !project.settings().programs.at(game.name).build.empty() ||
                 has_sanitizer(files_of_program(project, game))
             ? ""
             : "how to build it is not known; give it a build command in a project, or build it "
               "with -fsanitize=address,undefined";
}

std::shared_ptr<const Project> sanitized_program(const Project& project, const Game& game) {
  const WatchdogPause building;
  if (has_sanitizer(files_of_program(project, game))) {
    return project_of_program(project, game, project.root(), project.top(),
                              project.settings().programs.at(game.name));
  }
  if (const std::string obstacle = obstacle_to_sanitizing(project, game); !obstacle.empty()) {
    throw NoSanitizedBuild(obstacle);
  }
  return SanitizedTree(project, game).project_for(game);
}

}  // namespace playproof
