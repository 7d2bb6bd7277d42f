#include "program/host/disk.hpp"

#include "platform/codec.hpp"

namespace playproof {

using protocol::FileEvent;

std::vector<FileChange> changes_in(std::string_view log) {
  std::vector<FileChange> changes;
  while (!log.empty()) {
    FileChange& change = changes.emplace_back();
    codec::take(log, change.event);
    change.path = log.substr(0, change.event.path_bytes);
    change.bytes = log.substr(change.path.size(), change.event.bytes);
    log.remove_prefix(change.path.size() + change.bytes.size());
  }
  return changes;
}

void Disk::apply(const FileChange& change) {
  if (change.event.kind == FileEvent::Kind::patch) {
    std::string& bytes = entries[change.path].bytes;
    bytes.resize(std::max<std::size_t>(bytes.size(), change.event.offset + change.bytes.size()));
    bytes.replace(change.event.offset, change.bytes.size(), change.bytes);
  } else if (!change.only_looks()) {
    entries[change.path] = {change.event.kind, change.bytes};
  }
}

std::string_view Disk::bytes_at(const std::string& path) const {
  const auto found = entries.find(path);
  return found == entries.end() ? std::string_view() : found->second.bytes;
}

}  // namespace playproof
