#include "gate/watch.hpp"

#include <algorithm>
#include <thread>

#include "platform/subprocess.hpp"
#include "project/build/provenance.hpp"

namespace playproof {
namespace {

constexpr std::chrono::milliseconds look_interval(100);

}  // namespace

SaveWatcher::SaveWatcher(const Project& project) {
  add(project.root() / settings_file_name);
  add(own_executable());
  const Provenance own = own_provenance(project.root());
  for (const auto& [name, input] : own.record().inputs) {
    if (const fs::path file = own.places().path_of(name);
        own.build() && !name.starts_with(BuildPlaces::generated)) {
      sources_.insert(file);
      add(file);
    }
  }
  for (const GameEntry& entry : project.games()) {
    const Game& game = entry.game;
    for (const fs::path& folder : {project.stages_folder(game), project.witnesses_folder(game),
                                   project.golden_folder(game), project.corpus_folder(game)}) {
      add(folder);
    }
  }
}

void SaveWatcher::add(std::span<const Job> jobs) {
  for (const Job& job : jobs) {
    for (const FileSet& files : job.reads) {
      add(files.extension == FileSet::any_extension ? fs::path() : files.place);
    }
  }
}

void SaveWatcher::add(const fs::path& place) {
  const auto covers_it = [&](const fs::path& watched) {
    return std::ranges::mismatch(watched, place).in1 == watched.end();
  };
  if (!place.empty() && std::ranges::none_of(places_, covers_it)) {
    places_.push_back(place);
    list(place, seen_);
  }
}

void SaveWatcher::list(const fs::path& place, Listing& listing) {
  std::error_code error;
  const auto note = [&](const fs::path& file) {
    if (fs::is_regular_file(file, error)) {
      listing[file] = {fs::last_write_time(file, error), fs::file_size(file, error)};
    }
  };
  note(place);
  for (fs::recursive_directory_iterator walk(place, fs::directory_options::follow_directory_symlink,
                                             error);
       walk != fs::end(walk); walk.increment(error)) {
    note(walk->path());
  }
}

SaveWatcher::Listing SaveWatcher::look() const {
  Listing listing;
  for (const fs::path& place : places_) {
    list(place, listing);
  }
  return listing;
}

std::vector<fs::path> SaveWatcher::wait() {
  Listing now = seen_;
  for (Listing before = seen_; now == seen_ || now != before;) {
    std::this_thread::sleep_for(look_interval);
    before = std::exchange(now, look());
  }
  Listing differing;
  std::ranges::set_symmetric_difference(seen_, now, std::inserter(differing, differing.end()));
  seen_ = std::move(now);
  std::vector<fs::path> files;
  std::ranges::transform(differing, std::back_inserter(files),
                         [](const auto& entry) { return entry.first; });
  return files;
}

}  // namespace playproof
