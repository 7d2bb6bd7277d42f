#pragma once

#include "harness/support/program.hpp"

namespace playproof {

/// A way in which somebody might lay out a game in C and its playproof project.
struct Layout {
  enum class Sources : std::uint8_t { inside, outside, file_link, folder_link, submodule, library };
  /// Where the figure lies that says how far the walker can go.
  enum class Figure : std::uint8_t {
    source,
    header,
    configured,
    generated,
    custom_target,
    macro,
    cache
  };

  Sources sources = Sources::outside;
  Figure figure = Figure::source;
  bool is_subfolder = true;
  std::string generator = "Ninja";
  std::string c_flags = "-O2";
  std::vector<std::string> settings;
  /// Goes into CMakeLists.txt before the game is added.
  std::string cmake;
};

std::string words_for(const Layout& layout);

/// A git repository with such a game, which is built against the playproof under test and
/// committed. Its exit is 100 steps to the right, and one line of its rules never runs.
class UserProject : public ScratchFolder {
 public:
  explicit UserProject(const Layout& layout = {});

  fs::path top() const { return path() / "my game"; }
  fs::path root() const { return top() / (is_subfolder_ ? "playproof" : ""); }
  const fs::path& rules_file() const { return rules_file_; }
  const fs::path& figure_file() const { return figure_file_; }

  static void edit(const fs::path& file, const std::string& from, const std::string& to);
  void wall_off_exit() const { edit(figure_file_, "100", "20"); }
  void commit() const;
  void configure() const;
  void build() const { must({"cmake", "--build", "build"}); }

  /// Runs a program in the project's folder, or in another.
  SubprocessResult shell(std::vector<std::string> words, const fs::path& folder = {}) const;
  void must(const std::vector<std::string>& words, const fs::path& folder = {}) const;
  /// Runs the project's runner. What it prints on either stream is in `out`.
  SubprocessResult run(std::vector<std::string> arguments, const fs::path& folder = {}) const;
  SubprocessResult compare(const std::string& base = "HEAD") const {
    return run({"compare", "--against", base});
  }

 private:
  std::string place_sources();
  std::string place_figure();

  Layout layout_;
  bool is_subfolder_;
  fs::path rules_file_;
  fs::path figure_file_;
};

}  // namespace playproof
