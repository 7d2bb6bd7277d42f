#include "project/source_text.hpp"

#include <algorithm>
#include <utility>

#include "playproof/words.hpp"

#include "project/build/provenance.hpp"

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
  if (const std::size_t open = text.substr(0, 20).find('(');
      text.starts_with("R\"") && open != std::string_view::npos) {
    const std::string close = ")" + std::string(text.substr(2, open - 2)) + '"';
    return std::min(text.find(close), text.size()) + close.size();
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

/// A literal of several lines is a token on each. Lines count from 0, and columns from 1.
template <class Visit>
void for_each_token(std::string_view text, Visit visit) {
  std::size_t line = 0;
  int column = 1;
  text.remove_prefix(text.starts_with("\xEF\xBB\xBF") ? 3 : 0);
  while (!text.empty()) {
    const std::string_view token = text.substr(0, token_length(text));
    const bool counts = static_cast<unsigned char>(token[0]) > ' ' && !token.starts_with("//") &&
                        !token.starts_with("/*");
    const std::vector<std::string_view> pieces = split(token, '\n');
    for (const std::string_view& piece : pieces) {
      const bool is_first = &piece == pieces.data();
      line += is_first ? 0 : 1;
      column = is_first ? column : 1;
      if (counts && pieces.size() == 1) {
        visit(piece, line, column);
      } else if (counts && !trimmed(piece).empty()) {
        visit('"' + std::string(piece.substr(0, piece.find('\r'))), line, column);
      }
      column += static_cast<int>(piece.size());
    }
    text.remove_prefix(token.size());
  }
}

}  // namespace

SourceText tokenised(std::string_view text) {
  SourceText lines(1 + std::ranges::count(text, '\n'));
  for_each_token(text, [&](std::string_view token, std::size_t line, int) {
    lines[line].emplace_back(token);
  });
  return lines;
}

std::vector<int> token_columns(std::string_view text, int line) {
  std::vector<int> columns;
  for_each_token(text, [&](std::string_view, std::size_t index, int column) {
    columns.insert(columns.end(), std::cmp_equal(index + 1, line) ? 1 : 0, column);
  });
  return columns;
}

SourceFiles sources_of_play(const Project& project, const Game& game) {
  const Provenance own = own_provenance(project.root());
  SourceFiles sources;
  for (const std::string& name : own.files_of_play(game.name)) {
    const fs::path file = own.places().path_of(name);
    if (!own.record().inputs.at(name).is_third_party && fs::exists(file)) {
      sources[file.lexically_relative(project.root())] = tokenised(read_file(file));
    }
  }
  return sources;
}

LineMap code_of(const fs::path& root, const SourceFiles& sources) {
  std::vector<std::string> files;
  std::ranges::transform(sources, std::back_inserter(files),
                         [](const auto& source) { return source.first; });
  return tracer == nullptr ? LineMap() : tracer->lines_in(root, files);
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
