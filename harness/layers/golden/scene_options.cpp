#include "layers/golden/scene_options.hpp"

#include <fmt/core.h>

#include "playproof/words.hpp"

#include "core/tape/parse.hpp"

namespace playproof {
namespace {

using Words = std::span<const std::string>;

void need(bool enough, std::string_view usage) {
  if (!enough) {
    throw BadInput(fmt::format("write: #: {}", usage));
  }
}

void add_masks(Words words, const Tape& tape, SceneOptions& options) {
  need(words.size() >= 2, "mask SHOT LABEL...");
  if (std::ranges::count(tape.shot_names, words[0]) == 0) {
    throw BadInput(unknown_name("shot", words[0], tape.shot_names));
  }
  for (const std::string& label : words.subspan(1)) {
    options.masks.push_back({words[0], label});
  }
}

Window window_from(const std::string& word) {
  const std::string lower = lower_case(word);
  const std::vector<std::string_view> sides = split(lower, 'x');
  need(sides.size() == 2, "sizes 640x360 360x640 ...");
  return parse_window(sides[0], sides[1]);
}

void add_option(const std::string& name, Words words, const Tape& tape, SceneOptions& options) {
  if (same_name(name, "mask")) {
    add_masks(words, tape, options);
  } else if (same_name(name, "rules-only")) {
    need(words.empty(), "rules-only");
    options.rules_only = true;
  } else if (same_name(name, "sizes")) {
    need(!words.empty(), "sizes 640x360 360x640 ...");
    std::ranges::transform(words, std::back_inserter(options.sizes), window_from);
  } else if (same_name(name, "langs")) {
    need(!words.empty(), "langs en ko");
    for (const std::string& word : words) {
      options.languages.push_back(std::get<Language>(*parse_line("lang " + word)));
    }
  } else if (same_name(name, "every")) {
    options.every = words.size() == 1 ? to_integer(words[0]).value_or(0) : 0;
    need(options.every > 0, "every TICKS");
  } else {
    const std::array<std::string, 5> known{"mask", "rules-only", "sizes", "langs", "every"};
    throw BadInput(unknown_name("scene option", name, known));
  }
}

std::vector<std::string> option_words(std::string_view line) {
  std::string text(line.substr(0, line.find('#')));
  std::ranges::replace(text, '\t', ' ');
  std::vector<std::string> words;
  for (const std::string_view word : split(trimmed(text), ' ')) {
    if (!word.empty()) {
      words.emplace_back(word);
    }
  }
  return words;
}

}  // namespace

SceneOptions parse_scene_options(const Tape& tape) {
  constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
  std::string_view text = tape.text;
  text.remove_prefix(text.starts_with(byte_order_mark) ? byte_order_mark.size() : 0);
  SceneOptions options;
  int number = 0;
  for (const std::string_view line : split(text, '\n')) {
    ++number;
    if (!trimmed(line).starts_with("#:")) {
      continue;
    }
    try {
      const std::vector<std::string> words = option_words(trimmed(line).substr(2));
      need(!words.empty(), "OPTION ...");
      add_option(words[0], Words(words).subspan(1), tape, options);
    } catch (const BadInput& error) {
      throw BadInput({.file = tape.file, .line = number}, error.what());
    }
  }
  return options;
}

}  // namespace playproof
