#pragma once

#include "harness/support/program.hpp"
#include "testing/catch.hpp"

namespace playproof {

/// A project of the unruly game, with the one stage "yard".
class UnrulyProject : public ScratchProject {
 public:
  static constexpr std::string_view settings =
      "[monkey]\nticks = 10_000\n[limits]\nhang_seconds = 0.3\n";

  explicit UnrulyProject(const std::string& habits = "")
      : ScratchProject("unruly_games", settings) {
    write_stage("yard", habits);
  }

  void write_stage(const std::string& name, const std::string& habits) const {
    write("games/unruly/stages/" + name + ".txt", habits + ".\n");
  }

  void write_scene(const std::string& name, const std::string& set_up = "") const {
    write("golden/unruly/" + name + ".tape", set_up + "\nsize 128 64\nshot " + name + "\n");
  }

  void add_settings(const std::string& text) const {
    write("playproof.toml", std::string(settings) + text);
  }

  void list_as_known(const std::string& signature) const {
    add_settings("[[known]]\ngame = \"unruly\"\nsignature = '" + signature +
                 "'\nreason = \"later\"\nexpires = 2999-01-01\n");
  }

  int fuzz() const { return run({"verify", "--layer", "monkey"}).status; }

  void approve() const { REQUIRE(run({"golden", "approve"}).status == 0); }

  void git(std::vector<std::string> words) const {
    words.insert(words.begin(), {"git", "-c", "user.name=test", "-c", "user.email=test@invalid",
                                 "-c", "commit.gpgsign=false"});
    const SubprocessResult result = run_subprocess({.words = words, .folder = path()});
    INFO(result.err);
    REQUIRE(result.status == 0);
  }

  void commit() const {
    write(".gitignore", "/reports/\n");
    git({"init", "--quiet"});
    git({"add", "--all"});
    git({"commit", "--quiet", "--message", "all"});
  }

  std::string summary() const { return read("reports/out/summary.md"); }
};

}  // namespace playproof
