#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "project/jobs/layer.hpp"
#include "project/project.hpp"

// NOLINTNEXTLINE(readability-identifier-naming)
namespace CLI {
class App;
}  // namespace CLI

namespace playproof {

enum class ExitStatus : std::uint8_t { held = 0, failed = 1, bad_input = 2, machine_lacks = 3 };

/// What every command gets, whichever flags it adds.
class Invocation {
 public:
  Invocation(std::vector<GameEntry> games, Layers table)
      : layers(table), games_(std::move(games)) {}

  /// The project of --project, or the nearest one, or else the data that was installed with this
  /// program. Throws BadInput if there is none.
  const Project& project();
  /// For a command that stores something: installed data will not do.
  const Project& project_to_change();
  /// The same, but with no project near, the working folder with default settings will do.
  const Project& project_or_here();

  /// Whether --json was given: stdout must then hold nothing but JSON.
  bool json = false;
  std::string project_folder;
  /// The command judges the games, so opening the project also sees to a fresh build.
  bool gives_verdict = false;
  Layers layers;
  /// For `try` and `new`: all that follows `--`, as it was typed.
  std::vector<std::string> words_after_dashes;

 private:
  std::vector<GameEntry> games_;
  std::optional<Project> project_;
};

/// Declares a command's arguments. It stands between the commands and CLI11, whose header takes
/// seconds to compile. A name with no dashes is positional. Targets must outlive the parse: keep
/// them in a shared_ptr that the action holds.
class Subcommand {
 public:
  using Action = std::function<ExitStatus(Invocation&)>;

  /// What the commands tell the program.
  struct Choice {
    Action action;
    /// For each that writes a report, its folder within `paths.out`.
    std::map<const CLI::App*, std::string> report_folders;
  };

  Subcommand(CLI::App& app, Choice& chosen, Layers layers)
      : app_(&app), chosen_(&chosen), layers_(layers) {}

  Layers layers() const { return layers_; }

  Subcommand add_subcommand(const std::string& name, const std::string& help);
  void flag(const std::string& name, bool& target, const std::string& help);
  void text(const std::string& name, std::string& target, const std::string& help);
  void text(const std::string& name, std::optional<std::string>& target, const std::string& help);
  void required(const std::string& name, std::string& target, const std::string& help);
  /// Positional words; or an option that may be repeated, and whose values split at commas.
  void list(const std::string& name, std::vector<std::string>& target, const std::string& help);
  /// An option that may be repeated, and whose values are taken whole.
  void repeated(const std::string& name, std::vector<std::string>& target, const std::string& help);
  void number(const std::string& name, std::optional<std::int64_t>& target, std::int64_t lowest,
              std::int64_t highest, const std::string& help);
  /// Says that it writes a report into --out, or else into this folder within `paths.out`. An
  /// error then leaves no earlier report there that says "passed".
  void writes_report(const std::string& subfolder = "");
  /// Leaves the command out of the help.
  void hide();
  /// Like `list`, but it is told of each word as the line is read.
  void each(const std::string& name, const std::string& help,
            const std::function<void(const std::string&)>& take);

  /// What to do when this command is the one given. It may throw BadInput and MachineLacks.
  void action(Action run);

 private:
  CLI::App* app_;
  Choice* chosen_;
  Layers layers_;
};

}  // namespace playproof
