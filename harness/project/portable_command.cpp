#include "project/portable_command.hpp"

#include <algorithm>
#include <array>

#include <wordexp.h>

#include "playproof/words.hpp"

#include "platform/subprocess.hpp"
#include "project/build/own_build.hpp"

namespace playproof {
namespace {

constexpr std::array<std::string_view, 4> flags_of_paths{"--out", "--stage", "--from", "--against"};

std::vector<std::string> shell_words(const std::string& line) {
  wordexp_t parsed{};
  if (wordexp(line.c_str(), &parsed, WRDE_NOCMD) != 0) {
    return {};
  }
  std::vector<std::string> words(parsed.we_wordv, parsed.we_wordv + parsed.we_wordc);
  wordfree(&parsed);
  return words;
}

std::string from_root(const Project& project, const std::string& path) {
  const bool installed = project.root() == installed_project_root();
  return fs::relative(fs::absolute(path), installed ? fs::current_path() : project.root());
}

std::string program_from_root(const Project& project, const std::string& program) {
  if (std::error_code error;
      installed_project_root() && fs::equivalent(program, runner_program(), error)) {
    return runner_program().filename();
  }
  const fs::path relative = from_root(project, program);
  return relative.has_parent_path() ? relative : "." / relative;
}

}  // namespace

std::string portable_command(const Project& project, const std::string& line,
                             const std::string& tape) {
  const std::vector<std::string> words = shell_words(line);
  std::vector<std::string> quoted;
  for (std::size_t i = 0; i < words.size(); ++i) {
    std::string word = words[i];
    if (word == "--project") {
      ++i;
      continue;
    }
    if (!tape.empty() && word == shown(tape)) {
      quoted.emplace_back("\"$TAPE\"");
      continue;
    }
    if (i == 0) {
      word = program_from_root(project, word);
    } else if (std::error_code error; std::ranges::count(flags_of_paths, words[i - 1]) > 0 &&
                                      word.find('/') != std::string::npos &&
                                      (words[i - 1] == "--out" || fs::exists(word, error))) {
      word = from_root(project, word);
    }
    quoted.push_back(shell_line({&word, 1}));
  }
  return join(quoted, " ");
}

}  // namespace playproof
