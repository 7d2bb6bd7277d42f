#include "program/guest/overlay.hpp"

#include <algorithm>
#include <charconv>

#include <dirent.h>
#include <sys/mman.h>
#include <sys/stat.h>

#include "program/guest/file_log.hpp"

namespace playproof::guest {
namespace {

using NodeKind = OverlayNode::Kind;

constexpr int most_links = 40;
constexpr std::string_view in_memory = "/proc/self/fd/";

bool is_within(std::string_view path, std::string_view folder) {
  return path.starts_with(folder) && (path.size() == folder.size() || path[folder.size()] == '/');
}

/// Puts the names of a path on a stack, with the first on top.
void push_names(std::string_view path, std::vector<std::string>& names) {
  while (!path.empty()) {
    const std::size_t slash = path.rfind('/');
    if (const std::string_view name = path.substr(slash + 1); !name.empty() && name != ".") {
      names.emplace_back(name);
    }
    path = path.substr(0, slash == std::string_view::npos ? 0 : slash);
  }
}

/// Empty if it is no link.
std::string target_of(const Resolved& place) {
  if (place.node == nullptr || place.node->kind == NodeKind::moved) {
    return link_target(place.real);
  }
  return place.node->kind == NodeKind::link ? place.real : "";
}

long copy_into(long file, const std::string& original) {
  if (file < 0 || original.empty()) {
    return std::min(file, 0L);
  }
  const long source = sys(SYS_open, original.c_str(), O_RDONLY);
  long size = source;
  while (source >= 0 && (size = sys(SYS_sendfile, file, source, 0, 1 << 30)) > 0) {
  }
  sys(SYS_close, source);
  return size;
}

}  // namespace

bool Resolved::is_special() const {
  return (is_within(path, "/dev") && !is_within(path, "/dev/shm")) || is_within(path, "/proc") ||
         is_within(path, "/sys");
}

long memory_behind(const std::string& backing) {
  long descriptor = -1;
  if (backing.starts_with(in_memory)) {
    std::from_chars(backing.data() + in_memory.size(), backing.data() + backing.size(), descriptor);
  }
  return descriptor;
}

long memory_copy_of(const std::string& original, int mode) {
  const long file = as_own_descriptor(sys(SYS_memfd_create, "file", MFD_CLOEXEC));
  if (const long error = copy_into(file, original); error < 0) {
    sys(SYS_close, file);
    return error;
  }
  sys(SYS_fchmod, file, mode | S_IRUSR | S_IWUSR);
  return file;
}

std::map<std::string, unsigned char> real_entries(const std::string& folder) {
  alignas(dirent64) static std::array<char, 8192> block;
  std::map<std::string, unsigned char> entries;
  const long file = sys(SYS_open, folder.c_str(), O_RDONLY | O_DIRECTORY);
  for (long size = 0; (size = sys(SYS_getdents64, file, block.data(), block.size())) > 0;) {
    for (long at = 0; at < size;) {
      const auto* entry = reinterpret_cast<const dirent64*>(&block[at]);
      entries[&block[at + offsetof(dirent64, d_name)]] = entry->d_type;
      at += entry->d_reclen;
    }
  }
  sys(SYS_close, file);
  return entries;
}

Overlay::Overlay() {
  read_journal();
  if (nodes_.empty()) {
    make_folder(protocol::private_home);
  }
}

void Overlay::read_journal() {
  const std::string entries = read_all(protocol::journal_descriptor, journal_read_);
  journal_read_ += std::ssize(entries);
  for (std::size_t at = 0; at < entries.size();) {
    const std::string path = &entries[at + 1];
    const OverlayNode& node =
        nodes_[path] = {static_cast<NodeKind>(entries[at]), &entries[at + path.size() + 2]};
    at += path.size() + node.backing.size() + 3;
  }
}

void Overlay::descend(Resolved& at, const std::string& name) const {
  at.path += "/" + name;
  const auto found = nodes_.find(at.path);
  at.node = found == nodes_.end() ? nullptr : &found->second;
  at.real = at.node != nullptr ? at.node->backing : at.real + "/" + name;
}

Resolved Overlay::resolve(int folder, const char* path, bool follows_last) {
  if (!the<Launch>().is_game) {
    read_journal();
  }
  if (path == nullptr || *path == 0) {
    return {.error = -ENOENT};
  }
  std::vector<std::string> names;
  push_names(path, names);
  push_names(*path == '/' ? "" : path_of(folder), names);
  Resolved at;
  for (int links = 0; !names.empty() && links < most_links;) {
    const std::string name = std::move(names.back());
    names.pop_back();
    const std::string parent = at.path;
    if (name == "..") {
      push_names(parent.substr(0, parent.rfind('/')), names);
      at = {};
      continue;
    }
    descend(at, name);
    if ((names.empty() && !follows_last) || at.is_special()) {
      continue;
    }
    if (at.real.empty() && !names.empty()) {
      return {.error = -ENOENT};
    }
    if (const std::string target = target_of(at); !target.empty()) {
      push_names(target, names);
      push_names(target.front() == '/' ? "" : parent, names);
      at = {};
      ++links;
    }
  }
  if (!names.empty()) {
    return {.error = -ELOOP};
  }
  return at.path.empty() ? Resolved{"/", "/"} : at;
}

std::string Overlay::path_of(int folder) const {
  std::string real = link_target(folder == AT_FDCWD ? "/proc/self/cwd" : descriptor_path(folder));
  for (const auto& [path, node] : nodes_) {
    if (node.kind == NodeKind::moved && is_within(real, node.backing)) {
      return path + real.substr(node.backing.size());
    }
  }
  return real;
}

void Overlay::set(const std::string& path, const OverlayNode& node) {
  const OverlayNode old = std::exchange(nodes_[path], node);
  if (!the<Launch>().is_game) {
    write_all(protocol::journal_descriptor,
              static_cast<char>(node.kind) + path + '\0' + node.backing + '\0');
  }
  log_file(path);
  const auto shares_it = [&](const auto& each) { return each.second.backing == old.backing; };
  if (old.kind == NodeKind::file && std::ranges::none_of(nodes_, shares_it)) {
    sys(SYS_close, memory_behind(old.backing));
  }
}

long Overlay::make_file(const std::string& path, const std::string& original, int mode) {
  std::string backing;
  long error = 0;
  if (the<Launch>().is_game) {
    error = memory_copy_of(original, mode);
    backing = descriptor_path(error);
  } else {
    long file = -EEXIST;
    while (file == -EEXIST) {
      backing = the<Launch>().scratch + "/file-" + std::to_string(journal_read_ + ++files_made_);
      file = sys(SYS_open, backing.c_str(), O_WRONLY | O_CREAT | O_EXCL, mode | S_IRUSR | S_IWUSR);
    }
    error = copy_into(file, original);
    sys(SYS_close, file);
  }
  if (error < 0) {
    return error == -EMFILE || error == -EINVAL ? -ENOSPC : error;
  }
  set(path, {NodeKind::file, backing});
  return 0;
}

/// The folders stay empty, so all forks can share them.
long Overlay::make_folder(const std::string& path) {
  for (int number = 0;; ++number) {
    const std::string backing = the<Launch>().scratch + "/folder-" + std::to_string(number);
    if (std::ranges::none_of(nodes_,
                             [&](const auto& each) { return each.second.backing == backing; })) {
      if (const long error = sys(SYS_mkdir, backing.c_str(), 0755); error < 0 && error != -EEXIST) {
        return error;
      }
      set(path, {NodeKind::moved, backing});
      return 0;
    }
  }
}

void Overlay::move(const Resolved& from, const std::string& to) {
  std::map<std::string, OverlayNode> moving{
      {from.path, from.node != nullptr ? *from.node : OverlayNode{NodeKind::moved, from.real}}};
  for (const auto& [path, node] : nodes_) {
    if (is_within(path, from.path)) {
      moving[path] = node;
    }
  }
  for (const auto& [path, node] : moving) {
    set(to + path.substr(from.path.size()), node);
    set(path, {});
  }
}

std::map<std::string, unsigned char> Overlay::list(const Resolved& folder) const {
  std::map<std::string, unsigned char> entries = real_entries(folder.real);
  const std::string prefix = folder.path == "/" ? "/" : folder.path + "/";
  for (auto at = nodes_.lower_bound(prefix); at != nodes_.end() && at->first.starts_with(prefix);
       ++at) {
    const std::string name = at->first.substr(prefix.size());
    struct stat status {};
    if (at->second.kind == NodeKind::gone) {
      entries.erase(name);
    } else if (name.find('/') == std::string::npos) {
      sys(SYS_stat, at->second.backing.c_str(), &status);
      entries[name] = at->second.kind == NodeKind::link ? IFTODT(S_IFLNK) : IFTODT(status.st_mode);
    }
  }
  return entries;
}

}  // namespace playproof::guest
