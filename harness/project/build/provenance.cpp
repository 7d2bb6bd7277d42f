#include "project/build/provenance.hpp"

#include <algorithm>
#include <memory>

#include <fcntl.h>
#include <gelf.h>

#include "platform/descriptor.hpp"

namespace playproof {

std::string record_text_in(const fs::path& program) {
  elf_version(EV_CURRENT);
  const Descriptor file(open(program.c_str(), O_RDONLY | O_CLOEXEC));
  const std::unique_ptr<Elf, decltype(&elf_end)> elf(elf_begin(file.number(), ELF_C_READ, nullptr),
                                                     elf_end);
  std::size_t names = 0;
  elf_getshdrstrndx(elf.get(), &names);
  for (Elf_Scn* section = nullptr; (section = elf_nextscn(elf.get(), section)) != nullptr;) {
    GElf_Shdr header{};
    gelf_getshdr(section, &header);
    const char* name = elf_strptr(elf.get(), names, header.sh_name);
    if (const Elf_Data* data =
            name != nullptr && name == record_section ? elf_getdata(section, nullptr) : nullptr) {
      const std::string_view bytes(static_cast<const char*>(data->d_buf), data->d_size);
      return std::string(bytes.substr(0, bytes.find('\0')));
    }
  }
  return "";
}

Provenance::Provenance(const fs::path& program, const std::string& record_text,
                       const fs::path& root)
    : record_(record_from(record_text).value_or(BuildRecord())),
      places_{fs::weakly_canonical(fs::absolute(root))},
      build_(build_of(program)) {
  const fs::path beside = program.parent_path().parent_path();
  places_.build = fs::exists(beside / "CMakeFiles") || build_ ? beside : fs::path();
  fs::path near = places_.home;
  while (near != near.root_path() && !has_sources_at({near})) {
    near = near.parent_path();
  }
  const fs::path built =
      build_ ? fs::weakly_canonical(BuildPlaces{build_->sources}.path_of(record_.home)) : "";
  if (has_sources_at({near})) {
    places_.home = near;
  } else if (build_) {
    places_.home = built;
  }
  if (places_.home != built) {
    build_.reset();
  }
}

bool Provenance::has_sources_at(const BuildPlaces& places) const {
  return std::ranges::any_of(record_.globbed_files, [&](const std::string& name) {
    std::error_code error;
    return !name.starts_with('/') && fs::exists(places.path_of(name), error);
  });
}

const BuildRecord::Game& Provenance::game(const std::string& name) const {
  static const BuildRecord::Game unknown;
  const auto found = record_.games.find(name);
  return found == record_.games.end() ? unknown : found->second;
}

fs::path Provenance::folder_of(const std::string& game) const {
  return places_.path_of(this->game(game).folder);
}

/// A checkout may hold only some folders, as one for a shard may.
bool Provenance::is_missed(const fs::path& file) const {
  const auto is_here_beside = [&](const auto& input) {
    const fs::path other = places_.path_of(input.first);
    return other.parent_path() == file.parent_path() && fs::exists(other);
  };
  return fs::exists(file.parent_path()) && std::ranges::any_of(record_.inputs, is_here_beside);
}

std::vector<fs::path> Provenance::stale_files() const {
  std::vector<fs::path> stale;
  const auto is_here = [&](const auto& game) { return !written_files_of_play(game.first).empty(); };
  if (build_ ? std::ranges::none_of(record_.games, is_here) : !has_sources_at({places_.home})) {
    return stale;
  }
  const bool is_whole = build_ && fs::exists(build_->sources / "CMakeLists.txt");
  for (const auto& [name, input] : record_.inputs) {
    const bool is_generated = name.starts_with(BuildPlaces::generated);
    if (!build_ && (is_generated || name.starts_with('/'))) {
      continue;
    }
    const fs::path file = places_.path_of(name);
    const std::optional<std::string> bytes = contents_if_any(file);
    if (bytes ? content_digest(*bytes) != input.digest
              : !is_generated && !input.is_third_party && (is_whole || is_missed(file))) {
      stale.push_back(file);
    }
  }
  for (const std::string& folder : record_.globbed_folders) {
    std::ranges::copy_if(globbed_sources(places_.path_of(folder)), std::back_inserter(stale),
                         [&](const fs::path& file) {
                           return !record_.globbed_files.contains(places_.name_of(file));
                         });
  }
  if (is_whole && settings_digest(build_->folder) != record_.settings) {
    stale.push_back(build_->folder / "CMakeCache.txt");
  }
  return stale;
}

std::vector<std::string> Provenance::files_of_play(const std::string& game) const {
  const BuildRecord::Game& own = this->game(game);
  std::vector<std::string> names;
  std::ranges::copy_if(own.files, std::back_inserter(names), [&](const std::string& name) {
    const fs::path file = places_.path_of(name);
    return !record_.inputs.at(name).is_playproofs &&
           !lies_within(file, folder_of(game) / "checks") &&
           !lies_within(file, folder_of(game) / "tests");
  });
  return names;
}

std::vector<fs::path> Provenance::written_files_of_play(const std::string& game) const {
  std::vector<fs::path> files;
  for (const std::string& name : files_of_play(game)) {
    if (!name.starts_with(BuildPlaces::generated) && fs::exists(places_.path_of(name))) {
      files.push_back(places_.path_of(name));
    }
  }
  return files;
}

Provenance own_provenance(const fs::path& root) {
  // The file at the program's own path may have been built anew since it started.
  static const std::string text = record_text_in("/proc/self/exe");
  return {runner_program(), text, root};
}

}  // namespace playproof
