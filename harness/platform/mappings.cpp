#include "platform/mappings.hpp"

#include <algorithm>
#include <fstream>
#include <sstream>

#include <fmt/core.h>

#include "platform/files.hpp"

namespace playproof {
namespace {

std::string without_deletion_mark(std::string name) {
  constexpr std::string_view mark = " (deleted)";
  name.resize(name.size() - (name.ends_with(mark) ? mark.size() : 0));
  return name;
}

}  // namespace

std::vector<Mapping> mappings_of(int process) {
  std::vector<Mapping> mappings;
  std::ifstream maps(fmt::format("/proc/{}/maps", process));
  // Each line is "BEGIN-END r-xp OFFSET DEVICE INODE NAME".
  for (std::string line; std::getline(maps, line);) {
    std::istringstream words(line);
    Mapping mapping;
    char dash = 0;
    std::string flags;
    std::string unused;
    words >> std::hex >> mapping.begin >> dash >> mapping.end >> flags >> mapping.offset >>
        unused >> unused >> std::ws;
    std::getline(words, mapping.name);
    mappings.push_back({mapping.begin, mapping.end, mapping.offset,
                        flags[1] == 'w' && flags[3] == 'p', flags[2] == 'x',
                        without_deletion_mark(mapping.name)});
  }
  return mappings;
}

std::string executable_of(int process) {
  std::error_code error;
  return without_deletion_mark(fs::read_symlink(fmt::format("/proc/{}/exe", process), error));
}

namespace {

bool is_machines_library(const fs::path& file) {
  return file.string().starts_with("/memfd:") ||
         ((lies_within(file, "/usr/lib") || lies_within(file, "/lib") ||
           lies_within(file, "/usr/lib64") || lies_within(file, "/lib64")) &&
          !lies_within(file, "/usr/lib/games"));
}

}  // namespace

std::vector<std::string> own_files_of(int process) {
  std::vector<std::string> files{executable_of(process)};
  for (const Mapping& mapping : mappings_of(process)) {
    if (mapping.is_code && mapping.name.starts_with('/') && !is_machines_library(mapping.name) &&
        std::ranges::count(files, mapping.name) == 0) {
      files.push_back(mapping.name);
    }
  }
  std::sort(files.begin() + 1, files.end());
  return files;
}

}  // namespace playproof
