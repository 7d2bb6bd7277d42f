#include <iomanip>
#include <sstream>

#include <unistd.h>

#include "recorder/recorder.hpp"

namespace playproof::recorder {
namespace {

std::string contents_of_build_file(const fs::path& file) {
  std::optional<std::string> text = contents_if_any(file);
  if (!text) {
    throw std::runtime_error("cannot read " + file.string());
  }
  return std::move(*text);
}

/// Takes the words of one line, with those that continue it, from the front of `text`.
std::vector<std::string> take_words(std::string_view& text) {
  std::vector<std::string> words{""};
  for (; !text.empty() && text[0] != '\n'; text.remove_prefix(1)) {
    const bool continues = text.starts_with("\\\n");
    const bool is_escape = text.starts_with("\\ ") || text.starts_with("\\#") ||
                           text.starts_with("\\:") || text.starts_with("$$");
    text.remove_prefix(continues || is_escape ? 1 : 0);
    if (continues || (!is_escape && text[0] == ' ')) {
      words.emplace_back();
    } else {
      words.back() += text[0];
    }
  }
  text.remove_prefix(text.empty() ? 0 : 1);
  std::erase(words, "");
  return words;
}

/// Ninja quotes a path as for a shell.
std::string unquoted(std::string_view word) {
  std::string plain;
  bool is_quoted = false;
  for (std::size_t at = 0; at < word.size(); ++at) {
    if (word[at] == '\'') {
      is_quoted = !is_quoted;
    } else {
      at += !is_quoted && word[at] == '\\' && at + 1 < word.size() ? 1 : 0;
      plain += word[at];
    }
  }
  return plain;
}

std::vector<std::string> inputs_for_ninja(const fs::path& build, const std::string& ninja,
                                          const std::string& target) {
  const fs::path list = build / "CMakeFiles" / (target + ".inputs-" + std::to_string(getpid()));
  if (run({ninja, "-C", build, "-t", "inputs", target, "build.ninja"}, list) != 0) {
    throw std::runtime_error("Ninja 1.11 or newer must say what " + target + " is made from");
  }
  std::vector<std::string> names;
  std::istringstream lines(contents_of_build_file(list));
  fs::remove(list);
  for (std::string line; std::getline(lines, line);) {
    names.push_back(unquoted(line));
  }
  return names;
}

/// Makefile2 orders the targets, each by the name FOLDER.dir/all, and each has its own makefile.
void add_inputs_for_make(const fs::path& build, const Rules& order, const std::string& goal,
                         std::set<std::string>& goals, std::vector<std::string>& names) {
  if (!goal.ends_with(".dir/all") || !goals.insert(goal).second) {
    return;
  }
  const fs::path makefile = (build / goal).replace_filename("build.make");
  for (const auto& [made, inputs] : rules_in(contents_of_build_file(makefile))) {
    names.insert(names.end(), inputs.begin(), inputs.end());
  }
  for (auto [rule, end] = order.equal_range(goal); rule != end; ++rule) {
    for (const std::string& earlier : rule->second) {
      add_inputs_for_make(build, order, earlier, goals, names);
    }
  }
}

std::vector<std::string> inputs_for_make(const fs::path& build, const std::string& target) {
  std::vector<std::string> names;
  const std::string files = contents_of_build_file(build / "CMakeFiles/Makefile.cmake");
  constexpr std::string_view opening = "set(CMAKE_MAKEFILE_DEPENDS";
  std::istringstream list(files.substr(files.find(opening) + opening.size()));
  for (std::string name; list >> std::quoted(name) && name != ")";) {
    names.push_back(name);
  }
  const Rules order = rules_in(contents_of_build_file(build / "CMakeFiles/Makefile2"));
  std::set<std::string> goals;
  for (const auto& [goal, earlier] : order) {
    if (goal.ends_with("CMakeFiles/" + target + ".dir/all")) {
      add_inputs_for_make(build, order, goal, goals, names);
    }
  }
  return names;
}

}  // namespace

Rules rules_in(std::string_view makefile) {
  Rules rules;
  while (!makefile.empty()) {
    const bool is_recipe = makefile[0] == '\t' || makefile[0] == '#';
    const std::vector<std::string> words = take_words(makefile);
    if (!is_recipe && !words.empty() && words[0].ends_with(':')) {
      rules.emplace(words[0].substr(0, words[0].size() - 1),
                    std::vector(words.begin() + 1, words.end()));
    }
  }
  return rules;
}

std::set<fs::path> inputs_of_target(const fs::path& build, const std::string& tool,
                                    const std::string& target) {
  std::set<fs::path> files;
  for (const std::string& name :
       tool.empty() ? inputs_for_make(build, target) : inputs_for_ninja(build, tool, target)) {
    if (std::error_code error; fs::is_regular_file(build / name, error)) {
      files.insert((build / name).lexically_normal());
    }
  }
  return files;
}

}  // namespace playproof::recorder
