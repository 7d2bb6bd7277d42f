#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "program/file_log.hpp"

namespace playproof {

/// One thing that a program has done to a file.
struct FileChange {
  protocol::FileEvent event;
  std::string path;
  std::string bytes;

  bool only_looks() const { return event.kind >= protocol::FileEvent::Kind::read; }
};

std::vector<FileChange> changes_in(std::string_view log);

/// The files that a program has made or changed, by their whole paths as it sees them.
struct Disk {
  struct Entry {
    /// `whole`, `folder` or `gone`.
    protocol::FileEvent::Kind kind = protocol::FileEvent::Kind::whole;
    std::string bytes;

    friend auto operator<=>(const Entry&, const Entry&) = default;
  };

  std::map<std::string, Entry> entries;

  void apply(const FileChange& change);
  /// Empty for what is no file.
  std::string_view bytes_at(const std::string& path) const;

  friend auto operator<=>(const Disk&, const Disk&) = default;
};

}  // namespace playproof
