#include "starter/includes.hpp"

#include <optional>

#include "playproof/words.hpp"

namespace playproof {
namespace {

std::optional<Inclusions::Found> look_for(const IncludeLine& line, const fs::path& from,
                                          const Unit& unit) {
  std::vector<fs::path> folders;
  if (line.is_quoted) {
    folders = unit.quoted_folders;
    folders.insert(folders.begin(), from.parent_path());
  }
  folders.insert(folders.end(), unit.include_folders.begin(), unit.include_folders.end());
  for (const fs::path& folder : folders) {
    const fs::path file = (folder / line.name).lexically_normal();
    if (std::error_code ignored; !is_system_path(file) && fs::is_regular_file(file, ignored)) {
      return Inclusions::Found{file, folder};
    }
  }
  return std::nullopt;
}

}  // namespace

std::vector<IncludeLine> include_lines_of(const fs::path& file) {
  constexpr std::string_view directive = "include";
  std::vector<IncludeLine> lines;
  const std::string text = read_file(file);
  for (std::string_view line : split(text, '\n')) {
    line = trimmed(line);
    line = line.starts_with('#') ? trimmed(line.substr(1)) : "";
    if (!line.starts_with(directive)) {
      continue;
    }
    line = trimmed(line.substr(directive.size()));
    const bool is_quoted = line.starts_with('"');
    const std::size_t end = line.find(is_quoted ? '"' : '>', 1);
    if ((is_quoted || line.starts_with('<')) && end != std::string::npos) {
      lines.push_back({std::string(line.substr(1, end - 1)), is_quoted});
    }
  }
  return lines;
}

Inclusions inclusions_of(const Unit& unit) {
  Inclusions all;
  std::set<fs::path> seen{unit.file};
  std::vector<fs::path> waiting;
  const auto follow = [&](const IncludeLine& line, const fs::path& from) {
    if (const std::optional<Inclusions::Found> found = look_for(line, from, unit)) {
      all.found.insert(*found);
      waiting.insert(waiting.end(), seen.insert(found->file).second ? 1 : 0, found->file);
    } else {
      all.outside.insert(line.name);
    }
  };
  for (const fs::path& header : unit.forced_includes) {
    follow({header, true}, unit.file);
  }
  for (waiting.push_back(unit.file); !waiting.empty();) {
    const fs::path file = std::move(waiting.back());
    waiting.pop_back();
    for (const IncludeLine& line : include_lines_of(file)) {
      follow(line, file);
    }
  }
  return all;
}

bool is_system_path(const fs::path& path) {
  return std::ranges::any_of(
      split("/usr/include /usr/lib /usr/local/include /usr/local/lib /lib", ' '),
      [&](std::string_view folder) { return lies_within(path, folder); });
}

bool hides_system_header(const fs::path& folder) {
  std::error_code ignored;
  return std::ranges::any_of(fs::directory_iterator(folder, ignored), [](const auto& entry) {
    const fs::path name = entry.path().filename();
    return name == "version" || (name.extension() == ".h" && fs::exists("/usr/include" / name));
  });
}

}  // namespace playproof
