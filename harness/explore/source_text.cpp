#include "explore/source_text.hpp"

#include <algorithm>

namespace playproof {
namespace {

bool is_word_character(char c) {
  return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || (c >= '0' && c <= '9') || c == '_';
}

/// Of the comment, literal, word or sign that `text` begins with.
std::size_t token_length(std::string_view text) {
  if (text.starts_with("//")) {
    return text.find('\n');
  }
  if (text.starts_with("/*")) {
    return std::min(text.find("*/", 2), text.size()) + 2;
  }
  std::size_t end = 1;
  if (text[0] == '"' || text[0] == '\'') {
    while (end < text.size() && text[end] != text[0] && text[end] != '\n') {
      end += text[end] == '\\' ? 2 : 1;
    }
    return end + 1;
  }
  const bool is_number = text[0] >= '0' && text[0] <= '9';
  while (is_word_character(text[0]) && end < text.size() &&
         (is_word_character(text[end]) || (is_number && text[end] == '\''))) {
    ++end;
  }
  return end;
}

}  // namespace

SourceText tokenised(std::string_view text) {
  SourceText lines(1);
  while (!text.empty()) {
    const std::string_view token = text.substr(0, token_length(text));
    if (static_cast<unsigned char>(token[0]) > ' ' && !token.starts_with("//") &&
        !token.starts_with("/*")) {
      lines.back().emplace_back(token);
    }
    lines.resize(lines.size() + std::ranges::count(token, '\n'));
    text.remove_prefix(token.size());
  }
  return lines;
}

std::vector<fs::path> source_files_of_play(const fs::path& game_folder) {
  std::vector<fs::path> files;
  for (const char* extension : {".c", ".cc", ".cpp", ".h", ".hpp", ".inc", ".inl"}) {
    for (const fs::path& file : files_below(game_folder, extension)) {
      const fs::path first = *file.lexically_relative(game_folder).begin();
      if (first != "checks" && first != "tests") {
        files.push_back(file);
      }
    }
  }
  return files;
}

bool has_newer_source(const fs::path& game_folder, const fs::path& program) {
  return std::ranges::any_of(source_files_of_play(game_folder),
                             [&](const fs::path& file) { return is_newer(file, program); });
}

SourceFiles sources_of_play(const fs::path& game_folder) {
  SourceFiles sources;
  for (const fs::path& file : source_files_of_play(game_folder)) {
    sources[file.lexically_relative(game_folder)] = tokenised(read_file(file));
  }
  return sources;
}

bool is_name(std::string_view token) {
  return is_word_character(token[0]) && (token[0] < '0' || token[0] > '9');
}

bool says_something(const Tokens& line) {
  const auto matters = [](const std::string& token) {
    return token != "else" && token.find_first_not_of("{}()[];,") != std::string::npos;
  };
  return std::ranges::any_of(line, matters) &&
         (line[0] != "#" || (line.size() > 1 && line[1] == "define"));
}

}  // namespace playproof
