#include "player/saved_progress.hpp"

#include <fmt/core.h>

#include "playproof/error.hpp"
#include "playproof/words.hpp"

#include "core/tape/format.hpp"
#include "system/log.hpp"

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

SavedProgress::SavedProgress(const fs::path& folder, Session& launched) : session_(&launched) {
  if (const std::optional<Field> kept = field(); kept && !folder.empty()) {
    file_ = folder / (safe_file_name(launched.game().name) + ".progress");
    fresh_ = field_lines(*kept, std::string(progress_field));
    stored_hash_ = hash_of(*kept);
  }
}

std::optional<Field> SavedProgress::field() const {
  const Field state = session_->instance().fields();
  for (const FieldType::Member& member : state.type().members) {
    if (member.name == progress_field) {
      return state.member(member);
    }
  }
  return std::nullopt;
}

std::string SavedProgress::load() {
  std::error_code ignored;
  if (file_.empty() || !fs::exists(file_, ignored)) {
    return {};
  }
  const Session::Bookmark untouched = session_->save();
  try {
    const std::string text = read_file(file_, megabyte, "progress file");
    if (version_of(text) > progress_format_version) {
      give_up(shown(file_) + " is from a newer playproof");
      return {};
    }
    std::string lines = apply(text);
    stored_hash_ = hash_of(*field());
    return lines;
  } catch (const BadInput& damage) {
    session_->load(untouched);
    set_aside(damage.what());
    return {};
  }
}

std::string SavedProgress::apply(std::string_view text) {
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

void SavedProgress::set_aside(std::string_view cause) {
  std::error_code error;
  fs::path aside;
  for (int number = 1; aside.empty() || fs::exists(aside, error); ++number) {
    aside = fmt::format("{}.damaged-{}", file_.string(), number);
  }
  fs::rename(file_, aside, error);
  if (error) {
    give_up(fmt::format("{} is damaged ({}) and cannot be moved", shown(file_), cause));
  } else {
    log_warning(fmt::format("the saved progress is damaged ({}); it is set aside as {}", cause,
                            shown(aside)));
  }
}

void SavedProgress::give_up(const std::string& cause) {
  log_warning(cause + "; progress will last only until the window closes");
  file_.clear();
}

void SavedProgress::store() {
  if (file_.empty() || hash_of(*field()) == stored_hash_) {
    return;
  }
  stored_hash_ = hash_of(*field());
  std::string text = fmt::format("{}{}\n", progress_heading, progress_format_version);
  for (const FieldLine& line : field_lines(*field(), std::string(progress_field))) {
    const auto fresh = std::ranges::find(fresh_, line.path, &FieldLine::path);
    if (fresh != fresh_.end() && fresh->value != line.value) {
      text += fmt::format("{} {}\n", line.path, line.value);
    }
  }
  try {
    write_file(file_, text.append(progress_ending).append("\n"));
  } catch (const BadInput& trouble) {
    give_up(trouble.what());
  }
}

}  // namespace playproof
