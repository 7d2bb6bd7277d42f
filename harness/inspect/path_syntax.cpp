#include "inspect/path_syntax.hpp"

#include <algorithm>
#include <charconv>

#include <fmt/core.h>

#include "playproof/error.hpp"
#include "playproof/words.hpp"

namespace playproof {
namespace {

constexpr std::size_t longest_path = 4096;

class PathParser {
 public:
  explicit PathParser(std::string_view text) : path_{std::string(text)}, rest_(text) {}

  PathSyntax run() {
    if (rest_.starts_with("int@") || rest_.starts_with("float@")) {
      path_.address = {.is_float = take("float@") || !take("int@"), .is_relative = take("+")};
      path_.address->number = take("0x") ? number(16) : throw misspelt();
      return rest_.empty() ? path_ : throw misspelt();
    }
    take_prefix();
    path_.is_global = take("::");
    for (path_.name = name(); take("::"); path_.name += "::" + name()) {
    }
    while (!rest_.empty()) {
      path_.steps.push_back(step());
    }
    return path_;
  }

 private:
  BadInput misspelt() const {
    return BadInput(fmt::format("\"{}\" is not a path such as hero->x or enemies[2].hp",
                                abbreviated(path_.text, 80)));
  }

  bool take(std::string_view sign) {
    const bool found = rest_.starts_with(sign);
    rest_.remove_prefix(found ? sign.size() : 0);
    return found;
  }

  void take_prefix() {
    const std::size_t colon = rest_.find(':');
    if (colon != std::string_view::npos && colon > 0 && !rest_.substr(colon).starts_with("::")) {
      const std::string_view prefix = rest_.substr(0, colon);
      (prefix.find_first_of("./") == std::string_view::npos ? path_.function : path_.file) = prefix;
      rest_.remove_prefix(colon + 1);
    }
  }

  std::string name() {
    const auto is_letter = [](unsigned char c) {
      return std::isalnum(c) != 0 || c == '_' || c == '$' || c > 127;
    };
    const std::string word(rest_.begin(), std::ranges::find_if_not(rest_, is_letter));
    rest_.remove_prefix(word.size());
    return word.empty() || std::isdigit(word[0]) != 0 ? throw misspelt() : word;
  }

  std::uint64_t number(int base) {
    std::uint64_t value = 0;
    const auto [end, error] = std::from_chars(rest_.begin(), rest_.end(), value, base);
    rest_.remove_prefix(end - rest_.begin());
    return error == std::errc() ? value : throw misspelt();
  }

  PathSyntax::Step step() {
    using Kind = PathSyntax::Step::Kind;
    PathSyntax::Step step{.begins = path_.text.size() - rest_.size()};
    if (take("[")) {
      step.kind = Kind::index;
      step.index = number(10);
      return take("]") ? step : throw misspelt();
    }
    step.kind = take("->") ? Kind::arrow : Kind::member;
    step.name = step.kind == Kind::arrow || take(".") ? name() : throw misspelt();
    if (step.name == "size" || step.name == "length") {
      take("()");
    }
    return step;
  }

  PathSyntax path_;
  std::string_view rest_;
};

}  // namespace

PathSyntax parse_path(std::string_view text) {
  if (text.size() > longest_path) {
    throw BadInput(fmt::format("too long: the limit for a path is {} bytes", longest_path));
  }
  return PathParser(text).run();
}

std::string to_string(PathSyntax::Address address) {
  return fmt::format("{}@{}{:#x}", address.is_float ? "float" : "int",
                     address.is_relative ? "+" : "", address.number);
}

}  // namespace playproof
