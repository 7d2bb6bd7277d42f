#include "project/build/build_record.hpp"

#include <algorithm>
#include <array>
#include <fstream>
#include <sstream>

#define XXH_INLINE_ALL
#include <xxhash.h>

namespace playproof {
namespace {

constexpr std::string_view record_heading = "playproof build record 1";

using GameList = std::set<std::string> BuildRecord::Game::*;
constexpr std::array<std::pair<std::string_view, GameList>, 5> game_lists{{
    {"file", &BuildRecord::Game::files},
    {"sim", &BuildRecord::Game::sim_files},
    {"untraced", &BuildRecord::Game::untraced_files},
    {"library", &BuildRecord::Game::libraries},
    {"definition", &BuildRecord::Game::definitions},
}};

bool is_below(const fs::path& file, const fs::path& folder) {
  return !folder.empty() &&
         std::mismatch(folder.begin(), folder.end(), file.begin(), file.end()).first ==
             folder.end();
}

void add_row(const std::vector<std::string>& row, BuildRecord& record) {
  const std::string& kind = row[0];
  if (kind == "build") {
    record.home = row.at(1);
    record.settings = row.at(2);
    record.harness = row.at(3);
    record.has_custom_targets = !row.at(4).empty();
  } else if (kind == "input") {
    record.inputs[row.at(1)] = {row.at(2), !row.at(3).empty(), !row.at(4).empty(),
                                !row.at(5).empty()};
  } else if (kind == "globbed folder") {
    record.globbed_folders.insert(row.at(1));
  } else if (kind == "globbed file") {
    record.globbed_files.insert(row.at(1));
  } else if (kind == "game") {
    record.games[row.at(1)].folder = row.at(2);
  } else if (kind == "source") {
    record.games[row.at(1)].sources[row.at(2)] = {row.begin() + 3, row.end()};
  }
  for (const auto& [word, list] : game_lists) {
    if (kind == word) {
      (record.games[row.at(1)].*list).insert(row.begin() + 2, row.end());
    }
  }
}

}  // namespace

std::string text_of_rows(const Rows& rows) {
  std::string text;
  for (const std::vector<std::string>& row : rows) {
    for (const std::string& word : row) {
      for (const char c : word) {
        text.append(c == '\t' || c == '\n' || c == '\\' ? 1 : 0, '\\').push_back(c);
      }
      text += &word == &row.back() ? '\n' : '\t';
    }
  }
  return text;
}

Rows rows_in(std::string_view text) {
  Rows rows{{""}};
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (text[at] == '\n') {
      rows.push_back({""});
    } else if (text[at] == '\t') {
      rows.back().emplace_back();
    } else {
      at += text[at] == '\\' && at + 1 < text.size() ? 1 : 0;
      rows.back().back() += text[at];
    }
  }
  rows.pop_back();
  return rows;
}

std::optional<std::string> contents_if_any(const fs::path& file) {
  std::error_code error;
  const std::uintmax_t size = fs::file_size(file, error);
  std::string bytes(error ? 0 : size, '\0');
  if (error || !std::ifstream(file, std::ios::binary).read(bytes.data(), std::ssize(bytes))) {
    return std::nullopt;
  }
  return bytes;
}

std::string content_digest(std::string_view bytes) {
  return std::to_string(XXH3_64bits(bytes.data(), bytes.size()));
}

std::string replaced(std::string text, const std::string& from, std::string_view to) {
  for (std::size_t at = 0; !from.empty() && (at = text.find(from, at)) != std::string::npos;
       at += to.size()) {
    text.replace(at, from.size(), to);
  }
  return text;
}

std::string settings_digest(const fs::path& build_folder) {
  std::istringstream cache(contents_if_any(build_folder / "CMakeCache.txt").value_or(""));
  std::string entries;
  for (std::string line; std::getline(cache, line);) {
    if (line.starts_with("CMAKE_CACHEFILE_DIR:") || line.starts_with("CMAKE_HOME_DIRECTORY:")) {
      // These come after the settings, whose digest is then the same wherever the tree lies.
      entries = replaced(entries, line.substr(line.find('=') + 1), "");
    } else if (!line.starts_with('#') && !line.starts_with("//") &&
               line.find(":INTERNAL=") == std::string::npos &&
               line.find(":STATIC=") == std::string::npos) {
      entries += line;
    }
  }
  return content_digest(entries);
}

std::vector<fs::path> globbed_sources(const fs::path& folder) {
  std::vector<fs::path> files;
  std::error_code error;
  for (fs::recursive_directory_iterator entry(folder, error), end; entry != end;
       entry.increment(error)) {
    const fs::path& path = entry->path();
    if (fs::exists(path / "CMakeCache.txt", error)) {
      entry.disable_recursion_pending();
    } else if ((path.extension() == ".cpp" || path.extension() == ".c") &&
               entry->is_regular_file(error)) {
      files.push_back(path);
    }
  }
  return files;
}

std::string BuildPlaces::name_of(const fs::path& file) const {
  if (is_below(file, build) && !is_below(home, build)) {
    return std::string(generated) + file.lexically_relative(build).string();
  }
  const bool is_near =
      home == home.root_path() || is_below(file, home.root_path() / *std::next(home.begin()));
  return is_near ? file.lexically_relative(home) : file;
}

fs::path BuildPlaces::path_of(std::string_view name) const {
  if (name.starts_with(generated)) {
    return build.empty() ? build : build / name.substr(generated.size());
  }
  const fs::path path = (home / name).lexically_normal();
  return path.has_filename() ? path : path.parent_path();
}

std::string text_of(const CompileNote& note) {
  Rows rows{{note.folder}, note.command};
  for (const auto& [file, digest] : note.files) {
    rows.push_back({file, digest});
  }
  return text_of_rows(rows);
}

std::optional<CompileNote> note_beside(const fs::path& object) {
  const Rows rows =
      rows_in(contents_if_any(fs::path(object) += CompileNote::extension).value_or(""));
  if (rows.size() < 3) {
    return std::nullopt;
  }
  CompileNote note{rows[0][0], rows[1], {}};
  for (auto row = rows.begin() + 2; row != rows.end(); ++row) {
    note.files.emplace_back(row->front(), row->back());
  }
  return note;
}

std::string text_of(const BuildRecord& record) {
  Rows rows{{std::string(record_heading)},
            {"build", record.home, record.settings, record.harness,
             record.has_custom_targets ? "custom" : ""}};
  for (const auto& [name, input] : record.inputs) {
    rows.push_back({"input", name, input.digest, input.is_shared ? "shared" : "",
                    input.is_third_party ? "third party" : "",
                    input.is_playproofs ? "playproof" : ""});
  }
  for (const std::string& name : record.globbed_folders) {
    rows.push_back({"globbed folder", name});
  }
  for (const std::string& name : record.globbed_files) {
    rows.push_back({"globbed file", name});
  }
  for (const auto& [name, game] : record.games) {
    rows.push_back({"game", name, game.folder});
    for (const auto& [source, flags] : game.sources) {
      rows.push_back({"source", name, source});
      rows.back().insert(rows.back().end(), flags.begin(), flags.end());
    }
    for (const auto& [word, list] : game_lists) {
      rows.push_back({std::string(word), name});
      rows.back().insert(rows.back().end(), (game.*list).begin(), (game.*list).end());
    }
  }
  return text_of_rows(rows);
}

std::optional<BuildRecord> record_from(std::string_view text) {
  const Rows rows = rows_in(text);
  if (rows.empty() || rows[0][0] != record_heading) {
    return std::nullopt;
  }
  BuildRecord record;
  for (const std::vector<std::string>& row : rows) {
    add_row(row, record);
  }
  return record;
}

}  // namespace playproof
