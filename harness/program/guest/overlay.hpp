// What a program has done to files, laid over the real ones, which never change.
#pragma once

#include <map>
#include <vector>

#include <fcntl.h>

#include "program/guest/kernel.hpp"

namespace playproof::guest {

struct OverlayNode {
  enum class Kind : char { gone = 'g', file = 'f', moved = 'm', link = 'l' };
  Kind kind = Kind::gone;
  /// A `file` is the program's own: a launcher's lies in the scratch folder, and a game's in its
  /// memory. `moved` shows a real file or folder under another name; a new folder is an empty one
  /// of the scratch folder. For a link, this is its target.
  std::string backing;
};

/// Where a path leads.
struct Resolved {
  /// As the program sees it, whole and with no links.
  std::string path;
  /// What the kernel knows it as; empty if it has been removed.
  std::string real;
  const OverlayNode* node = nullptr;
  long error = 0;

  /// In /dev, /proc or /sys, which the overlay leaves alone.
  bool is_special() const;
};

class Overlay {
 public:
  Overlay();

  Resolved resolve(int folder, const char* path, bool follows_last = true);
  /// What the program knows an open folder as.
  std::string path_of(int folder) const;

  void set(const std::string& path, const OverlayNode& node);
  /// Each gives 0 or an error. A file begins as a copy of `original`, unless that is empty.
  long make_file(const std::string& path, const std::string& original, int mode);
  long make_folder(const std::string& path);
  void move(const Resolved& from, const std::string& to);
  /// The names in a folder, in order, each with its type for `getdents`.
  std::map<std::string, unsigned char> list(const Resolved& folder) const;

  /// For `unshare_files`.
  std::map<std::string, OverlayNode>& nodes() { return nodes_; }

 private:
  void read_journal();
  void descend(Resolved& at, const std::string& name) const;

  std::map<std::string, OverlayNode> nodes_;
  long journal_read_ = 0;
  long files_made_ = 0;
};

/// The descriptor behind a backing that lies in memory, or else -1.
long memory_behind(const std::string& backing);
/// A file in memory, as a descriptor of the guest's own.
long memory_copy_of(const std::string& original, int mode);
/// The names in a real folder, each with its type.
std::map<std::string, unsigned char> real_entries(const std::string& folder);

}  // namespace playproof::guest
