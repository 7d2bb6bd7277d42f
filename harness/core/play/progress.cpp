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

std::string set_line(std::string_view path, std::string_view value) {
  return fmt::format("set {} {}\n", path, tape_word(value));
}

/// Empty if there is no such field.
std::string value_in(std::span<const FieldLine> lines, const std::string& path) {
  const auto found = std::ranges::find(lines, path, &FieldLine::path);
  return found == lines.end() ? "" : found->value;
}

}  // namespace

KeptProgress::KeptProgress(Session& launched) : session_(&launched) {
  if (const std::optional<Field> kept = field()) {
    kept_ = fresh_ = lines();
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
    std::string tape_lines = apply(text);
    insist_on_invariants();
    kept_ = lines();
    kept_text_ = text;
    kept_hash_ = hash_of(*field());
    return tape_lines;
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
    tape_lines += set_line(path, value);
  }
  return tape_lines;
}

void KeptProgress::insist_on_invariants() const {
  for (const BoundChecks::Invariant& invariant : session_->instance().checks().invariants) {
    if (!invariant.spans_step && invariant.problem()) {
      throw BadInput("it breaks the invariant " + invariant.name);
    }
  }
}

std::vector<FieldLine> KeptProgress::lines() const {
  return field_lines(*field(), std::string(progress_field));
}

void KeptProgress::merge_field_by_field(std::span<const FieldLine> own,
                                        std::span<const FieldLine> stored) {
  for (const auto& [path, value] : own) {
    const std::string other = value_in(stored, path);
    const std::string common = value_in(kept_, path);
    if (!other.empty() && other != common &&
        (value == common || to_number(other) > to_number(value))) {
      session_->instance().set(path, other);
    }
  }
}

std::string KeptProgress::merge(std::string_view stored) {
  if (stored == kept_text_) {
    return "";
  }
  Instance& game = session_->instance();
  const Session::Bookmark untouched = session_->save();
  const std::vector<FieldLine> own = lines();
  try {
    for (const auto& [path, value] : fresh_) {
      game.set(path, value);
    }
    apply(stored);
    const std::vector<FieldLine> others = lines();
    const SavedState other = session_->save().state;
    session_->load(untouched);
    if (!game.merge_progress(other)) {
      merge_field_by_field(own, others);
    }
    insist_on_invariants();
  } catch (const BadInput&) {
    session_->load(untouched);
    throw;
  }
  std::string tape_lines;
  for (const auto& [path, value] : lines()) {
    tape_lines += value == value_in(own, path) ? "" : set_line(path, value);
  }
  // What has come in is still to be stored, with what was here.
  kept_hash_ = ~hash_of(*field());
  return tape_lines;
}

bool KeptProgress::has_news() const {
  return exists() && hash_of(*field()) != kept_hash_;
}

std::optional<std::string> KeptProgress::news() {
  if (!has_news()) {
    return std::nullopt;
  }
  kept_ = lines();
  kept_hash_ = hash_of(*field());
  std::string text = fmt::format("{}{}\n", progress_heading, progress_format_version);
  for (const FieldLine& line : kept_) {
    const auto fresh = std::ranges::find(fresh_, line.path, &FieldLine::path);
    if (fresh != fresh_.end() && fresh->value != line.value) {
      text += fmt::format("{} {}\n", line.path, line.value);
    }
  }
  return kept_text_ = text.append(progress_ending).append("\n");
}

}  // namespace playproof
