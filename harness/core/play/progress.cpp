#include "core/play/progress.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "playproof/error.hpp"
#include "playproof/words.hpp"

#include "core/tape/format.hpp"

namespace playproof {
namespace {

constexpr std::string_view progress_field = "progress";
constexpr std::string_view progress_heading = "playproof-progress ";
constexpr int progress_format_version = 1;
/// Tells a whole file from one that was cut short.
constexpr std::string_view progress_ending = "end";

std::optional<std::int64_t> version_of(std::string_view text) {
  if (!text.starts_with(progress_heading)) {
    return std::nullopt;
  }
  text.remove_prefix(progress_heading.size());
  return to_integer(trimmed(text.substr(0, text.find('\n'))));
}

}  // namespace

KeptProgress::KeptProgress(Session& launched) : session_(&launched) {
  if (const std::optional<Field> kept = field()) {
    fresh_ = field_lines(*kept, std::string(progress_field));
    kept_hash_ = hash_of(*kept);
  }
}

bool KeptProgress::is_newer(std::string_view text) {
  return version_of(text) > progress_format_version;
}

std::optional<Field> KeptProgress::field() const {
  const Field state = session_->instance().fields();
  for (const FieldType::Member& member : state.type().members) {
    if (member.name == progress_field) {
      return state.member(member);
    }
  }
  return std::nullopt;
}

std::string KeptProgress::load(std::string_view text) {
  const Session::Bookmark untouched = session_->save();
  try {
    std::string lines = apply(text);
    kept_hash_ = hash_of(*field());
    return lines;
  } catch (const BadInput&) {
    session_->load(untouched);
    throw;
  }
}

std::string KeptProgress::apply(std::string_view text) {
  const std::vector<std::string_view> lines = split(trimmed(text), '\n');
  if (version_of(text) != progress_format_version || trimmed(lines.back()) != progress_ending) {
    throw BadInput("it is not a whole progress file");
  }
  Instance& game = session_->instance();
  std::string tape_lines;
  for (const std::string_view line : std::span(lines).subspan(1, lines.size() - 2)) {
    const std::string_view path = line.substr(0, line.find(' '));
    const std::string_view value = trimmed(line.substr(path.size()));
    if (std::ranges::find(fresh_, path, &FieldLine::path) == fresh_.end()) {
      throw BadInput("it names a field that the game does not keep");
    }
    game.set(path, value);
    tape_lines += fmt::format("set {} {}\n", path, tape_word(value));
  }
  for (const BoundChecks::Invariant& invariant : game.checks().invariants) {
    if (!invariant.spans_step && invariant.problem()) {
      throw BadInput("it breaks the invariant " + invariant.name);
    }
  }
  return tape_lines;
}

std::optional<std::string> KeptProgress::news() {
  if (!exists() || hash_of(*field()) == kept_hash_) {
    return std::nullopt;
  }
  kept_hash_ = hash_of(*field());
  std::string text = fmt::format("{}{}\n", progress_heading, progress_format_version);
  for (const FieldLine& line : field_lines(*field(), std::string(progress_field))) {
    const auto fresh = std::ranges::find(fresh_, line.path, &FieldLine::path);
    if (fresh != fresh_.end() && fresh->value != line.value) {
      text += fmt::format("{} {}\n", line.path, line.value);
    }
  }
  return text.append(progress_ending).append("\n");
}

}  // namespace playproof
