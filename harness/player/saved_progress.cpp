#include "player/saved_progress.hpp"

#include <fmt/core.h>

#include "playproof/error.hpp"

#include "platform/folder_lock.hpp"
#include "platform/log.hpp"

namespace playproof {

SavedProgress::SavedProgress(const fs::path& folder, Session& launched) : progress_(launched) {
  if (progress_.exists() && !folder.empty()) {
    file_ = folder / (safe_file_name(launched.game().name) + ".progress");
    // Writing would replace the link itself.
    if (std::error_code error; fs::is_symlink(file_, error) && fs::exists(file_, error)) {
      file_ = fs::canonical(file_);
    }
  }
}

std::string SavedProgress::load() {
  return read_with(&KeptProgress::load);
}

std::string SavedProgress::read_with(std::string (KeptProgress::*take)(std::string_view)) {
  std::error_code ignored;
  if (file_.empty() || !fs::exists(file_, ignored)) {
    return {};
  }
  try {
    const std::string text = read_file(file_, megabyte, "progress file");
    if (!KeptProgress::is_newer(text)) {
      return (progress_.*take)(text);
    }
    give_up(shown(file_) + " is from a newer playproof");
  } catch (const BadInput& damage) {
    set_aside(damage.what());
  }
  return {};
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

std::string SavedProgress::store() {
  std::string lines;
  try {
    if (!file_.empty() && progress_.has_news()) {
      const Descriptor lock = lock_folder(file_.parent_path(), "saved progress");
      lines = read_with(&KeptProgress::merge);
      if (const std::optional<std::string> text = file_.empty() ? std::nullopt : progress_.news()) {
        write_file(file_, *text);
      }
    }
  } catch (const std::runtime_error& trouble) {
    give_up(trouble.what());
  }
  return lines;
}

}  // namespace playproof
