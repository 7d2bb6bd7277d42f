#include "gate/watch.hpp"

#include <algorithm>
#include <thread>

#include "system/subprocess.hpp"

namespace playproof {
namespace {

constexpr std::chrono::milliseconds look_interval(100);

/// The file's path within the folder, without its extension; empty if it lies elsewhere.
std::string name_within(const fs::path& folder, const fs::path& file) {
  fs::path inside = file.lexically_relative(folder);
  return inside.empty() || *inside.begin() == ".." ? "" : inside.replace_extension().string();
}

bool is_or_begins(const std::string& name, const std::string& first_parts) {
  return name == first_parts || name.starts_with(first_parts + "/");
}

}  // namespace

SaveWatcher::SaveWatcher(const Project& project, std::vector<fs::path> more)
    : places_(std::move(more)) {
  places_.insert(places_.end(), {project.root() / settings_file_name, own_executable()});
  for (const GameEntry& entry : project.games()) {
    const Game& game = entry.game;
    places_.insert(places_.end(), {project.stages_folder(game), project.witnesses_folder(game),
                                   project.golden_folder(game), project.corpus_folder(game)});
  }
  seen_ = look();
}

SaveWatcher::Listing SaveWatcher::look() const {
  Listing listing;
  std::error_code error;
  const auto note = [&](const fs::path& file) {
    if (fs::is_regular_file(file, error)) {
      listing[file] = {fs::last_write_time(file, error), fs::file_size(file, error)};
    }
  };
  for (const fs::path& place : places_) {
    note(place);
    for (fs::recursive_directory_iterator walk(place, error); walk != fs::end(walk);
         walk.increment(error)) {
      note(walk->path());
    }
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

bool depends_on(const Project& project, const Job& job, const fs::path& file) {
  const Game& game = project.game(job.game);
  if (!job.stage_file.empty() && fs::absolute(job.stage_file).lexically_normal() == file) {
    return true;
  }
  if (!name_within(project.stages_folder(game), file).empty()) {
    // A job that names no stage may still open this one, as the default or as one among all.
    const bool plays_stages = job.layer != Layer::unit && job.layer != Layer::structure;
    return file.extension() == game.stage_extension &&
           (job.stage.empty() ? plays_stages : job.stage == file.stem());
  }
  if (file.extension() != ".tape" && file.extension() != ".png" && file.extension() != ".json") {
    return false;
  }
  if (const std::string witness = name_within(project.witnesses_folder(game), file);
      !witness.empty()) {
    return job.layer == Layer::reach && (job.stage.empty() || job.stage == default_stage_name ||
                                         is_or_begins(witness, job.stage));
  }
  if (const std::string tape = name_within(project.corpus_folder(game), file); !tape.empty()) {
    return job.layer == Layer::monkey && job.name == "corpus/" + tape;
  }
  const std::string golden = name_within(project.golden_folder(game), file);
  const bool is_its_own = file.extension() == ".tape" ? is_or_begins(job.name, golden)
                                                      : std::ranges::count(job.aliases, golden) > 0;
  return job.layer == Layer::golden && !golden.empty() && (is_its_own || job.name == "orphans");
}

bool comes_from(const CheckResult& result, const Job& job) {
  // A search's aliases are the names of its results; a scene's are not.
  const bool aliased =
      job.layer == Layer::reach && std::ranges::count(job.aliases, result.name) > 0;
  return result.game == job.game && result.layer == job.layer &&
         (aliased || is_or_begins(result.name, job.name));
}

}  // namespace playproof
