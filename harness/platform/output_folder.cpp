#include "platform/output_folder.hpp"

#include <algorithm>

#include <fmt/core.h>
#include <unistd.h>

#include "playproof/error.hpp"

#include "platform/drafts.hpp"
#include "platform/log.hpp"

namespace playproof {
namespace {

/// The newest comes first.
std::vector<const OutputFolder*>& living_folders() {
  static std::vector<const OutputFolder*> folders;
  return folders;
}

bool is_taken(const fs::path& file) {
  std::error_code error;
  return fs::exists(fs::symlink_status(file, error));
}

fs::path resolved(const fs::path& path) {
  std::error_code error;
  const fs::path real = fs::weakly_canonical(path, error);
  return error ? path : real;
}

}  // namespace

OutputFolder::OutputFolder(const fs::path& folder, Resemblance resembles,
                           std::vector<fs::path> parts)
    : as_given_((fs::current_path() / folder).lexically_normal()),
      folder_(resolved(fs::current_path() / folder)),
      resembles_(resembles),
      parts_(std::move(parts)),
      ledger_(folder_) {
  if (ledger_.is_long()) {
    ledger_.compact();
  }
  living_folders().insert(living_folders().begin(), this);
}

OutputFolder::~OutputFolder() {
  std::erase(living_folders(), this);
}

fs::path OutputFolder::name_of(const fs::path& file) const {
  const fs::path whole = fs::absolute(file).lexically_normal();
  const fs::path name =
      whole.lexically_relative(lies_within(whole, as_given_) ? as_given_ : folder_);
  const auto holds_it = [&](const fs::path& part) { return lies_within(name, part); };
  return whole != left_out_ && std::ranges::any_of(parts_, holds_it) ? name : fs::path();
}

void OutputFolder::insist_on_own(const fs::path& name) const {
  if (is_taken(folder_ / name) && !ledger_.vouches_for(name)) {
    throw BadInput({.file = shown(folder_ / name)},
                   fmt::format("{}, so it is not replaced; move it, or give another --out",
                               ledger_.lists(name) ? "it has changed since playproof wrote it"
                                                   : "playproof did not write it"));
  }
}

void OutputFolder::make_way(const fs::path& name, std::string_view bytes) const {
  const fs::path file = folder_ / name;
  std::error_code error;
  if (fs::is_regular_file(fs::symlink_status(file, error))) {
    if (ledger_.vouches_for(name) || read_file(file) == bytes) {
      return;
    }
    if (!ledger_.lists(name) && lies_within(resolved(file), folder_) && resembles_(file, bytes)) {
      const fs::path aside = free_name_beside(file);
      fs::rename(file, aside);
      log_warning(fmt::format("the earlier {} is kept as {}", shown(file), shown(aside)));
    }
  }
  insist_on_own(name);
}

void OutputFolder::remove_own(const fs::path& part,
                              std::span<const std::string_view> spared) const {
  std::error_code error;
  for (const fs::path& name : ledger_.names()) {
    const auto is_it = [&](std::string_view file) {
      return fs::equivalent(file, folder_ / name, error);
    };
    if (!lies_within(name, part) || std::ranges::any_of(spared, is_it)) {
      continue;
    }
    if (ledger_.vouches_for(name) && !fs::remove(folder_ / name, error) && error) {
      throw BadInput({.file = shown(folder_ / name)}, "cannot be removed: " + error.message());
    }
    remove_abandoned_drafts_in(folder_ / name.parent_path());
    fs::path around = name.parent_path();
    while (lies_within(around, part) && rmdir((folder_ / around).c_str()) == 0) {
      around = around.parent_path();
    }
  }
}

void OutputFolder::admit(const fs::path& file, std::string_view bytes) {
  for (const OutputFolder* folder : living_folders()) {
    if (const fs::path name = folder->name_of(file); !name.empty()) {
      folder->make_way(name, bytes);
      folder->ledger_.add(name, bytes);
      return;
    }
  }
}

void OutputFolder::discard(const fs::path& file) {
  const auto keeps_it = [&](const OutputFolder* folder) {
    const fs::path name = folder->name_of(file);
    return !name.empty() && !folder->ledger_.vouches_for(name);
  };
  if (std::error_code error; std::ranges::none_of(living_folders(), keeps_it)) {
    fs::remove(file, error);
  }
}

}  // namespace playproof
