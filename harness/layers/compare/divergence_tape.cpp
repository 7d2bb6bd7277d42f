#include "layers/compare/divergence_tape.hpp"

#include <fmt/core.h>

#include "playproof/words.hpp"

#include "core/tape/format.hpp"
#include "project/tape_file.hpp"

namespace playproof::compare {
namespace {

constexpr std::size_t most_expectations = 12;
constexpr std::string_view old_mark = "#: old ";
constexpr std::string_view new_mark = "#: new ";
constexpr std::string_view last_line = "shot difference";

}  // namespace

std::string difference_tape(const Divergence& difference, const Trail& trail, const View& view) {
  const ItemDivergence& first = difference.parts.front();
  std::string text =
      format_comment(fmt::format("At tick {}, {} was: {}\nand is now: {}", difference.tick,
                                 first.path, first.before, first.after)) +
      text_of(trail);
  if (difference.sense == Sense::drawing) {
    text += fmt::format("{}lang {}\nshed-effects {}\n", format_event(Event::resize(view.window)),
                        view.say("en", "ko"), view.effects_shed);
    text += view.touch ? "touch on\n" : "touch off\n";
  }
  for (const ItemDivergence& part :
       std::span(difference.parts).first(std::min(difference.parts.size(), most_expectations))) {
    if (!part.expects_before.empty()) {
      text +=
          fmt::format("{}{}\n{}{}\n", old_mark, part.expects_before, new_mark, part.expects_after);
    }
  }
  return text + std::string(difference.sense == Sense::drawing ? last_line : "snapshot") + "\n";
}

Regression regression_from(std::string_view tape, bool old_side) {
  const std::string_view mark = old_side ? old_mark : new_mark;
  std::string text;
  std::string subject;
  for (const std::string_view whole : split(trimmed(tape), '\n')) {
    const std::string_view line = trimmed(whole);
    if (line.starts_with(mark)) {
      text.append(line.substr(mark.size())) += '\n';
      const std::vector<std::string_view> words = split(line.substr(mark.size()), ' ');
      subject = subject.empty() && words.size() > 1 ? words[1] : subject;
    } else if (!line.starts_with("#:") && line != last_line && line != "snapshot") {
      text.append(whole) += '\n';
    }
  }
  return {text, subject};
}

fs::path keep_difference(const Project& project, const fs::path& file, bool old_side) {
  const Tape tape = read_tape(file);
  auto [text, subject] = regression_from(tape.text, old_side);
  if (subject.empty()) {
    throw BadInput({.file = tape.file},
                   "it has no values to expect: it is not the tape of a difference from compare, "
                   "or it is that of a "
                   "crash, which is a regression as it stands");
  }
  const fs::path folder =
      project.corpus_folder(project.game(parse_tape(text, tape.file).setup.game));
  std::erase_if(subject,
                [](char c) { return std::string_view("()]\"").find(c) != std::string_view::npos; });
  for (int number = 1;; ++number) {
    fs::path kept = folder / (safe_file_name(subject) +
                              (number == 1 ? "" : fmt::format("-{}", number)) + ".tape");
    if (!fs::exists(fs::symlink_status(kept)) ||
        (fs::is_regular_file(fs::symlink_status(kept)) && read_file(kept) == text)) {
      write_file(kept, text);
      return kept;
    }
  }
}

}  // namespace playproof::compare
