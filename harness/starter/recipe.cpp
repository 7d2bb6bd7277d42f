#include "starter/recipe.hpp"

#include <fmt/core.h>

#include "playproof/words.hpp"

namespace playproof {
namespace {

bool has_extension(const fs::path& file, std::string_view extensions) {
  return std::ranges::count(split(extensions, ' '), file.extension().string()) > 0;
}

}  // namespace

bool is_c_source(const fs::path& file) {
  return has_extension(file, ".c");
}

bool is_cxx_source(const fs::path& file) {
  return has_extension(file, ".cpp .cc .cxx .c++ .C");
}

bool is_header(const fs::path& file) {
  return has_extension(file, ".h .hpp .hh .hxx");
}

bool seems_no_part_of_game(const fs::path& relative) {
  std::string words = lower_case(relative.string());
  std::ranges::replace_if(
      words, [](char c) { return c < 'a' || c > 'z'; }, ' ');
  const std::vector<std::string_view> telling = split(
      "test tests unittest unittests bench benchmark benchmarks example examples tool tools", ' ');
  return std::ranges::any_of(split(words, ' '), [&](std::string_view word) {
    return std::ranges::count(telling, word) > 0;
  });
}

std::string some_of(const std::vector<std::string>& names) {
  constexpr std::size_t most = 6;
  const std::size_t count = std::min(names.size(), most);
  return join(std::span(names).first(count), ", ") +
         (names.size() > count ? fmt::format(" and {} more", names.size() - count) : "");
}

std::string first_error_in(const std::string& output) {
  std::vector<std::string_view> lines = split(output, '\n');
  std::erase_if(lines, [](std::string_view line) { return trimmed(line).empty(); });
  const auto found = std::ranges::find_if(lines, [](std::string_view line) {
    return line.starts_with("CMake Error") || line.find("***") != std::string::npos ||
           lower_case(line).find("error: ") != std::string::npos;
  });
  if (found == lines.end()) {
    return lines.empty() ? "it says nothing" : abbreviated(trimmed(lines.back()), 300);
  }
  std::string error(trimmed(*found));
  // CMake indents what it has to say below a heading.
  for (auto next = found + 1;
       found->ends_with(':') && next != lines.end() && next->starts_with(' '); ++next) {
    error += fmt::format(" {}", trimmed(*next));
  }
  return abbreviated(error, 300);
}

}  // namespace playproof
