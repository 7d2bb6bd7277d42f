#include "layers/compare/patch.hpp"

#include <fmt/core.h>

#include "playproof/words.hpp"

#include "platform/json.hpp"
#include "project/build/build_record.hpp"
#include "project/git.hpp"
#include "project/jobs/survey.hpp"

namespace playproof::compare {
namespace {

constexpr int context_lines = 2;
constexpr std::size_t most_patch_lines = 1500;
constexpr std::size_t most_patch_line_bytes = 300;

}  // namespace

PatchedFile patched(const std::string& name, const std::string& before, const std::string& after) {
  const std::vector<std::string_view> old_lines = split(before, '\n');
  const std::vector<std::string_view> new_lines = split(after, '\n');
  PatchedFile file{name};
  const auto add = [&](char sign, const std::vector<std::string_view>& lines, int first, int end) {
    for (int number = std::max(1, first); number < end && number <= std::ssize(lines); ++number) {
      file.lines.push_back({sign, number, abbreviated(lines[number - 1], most_patch_line_bytes)});
    }
  };
  int shown_to = 1;
  for (const auto& [removed, added] : hunks_between(before, after)) {
    const int trail = file.lines.empty() ? 1 : std::min(shown_to + context_lines, added.first);
    add(' ', new_lines, shown_to, trail);
    add(' ', new_lines, std::max(trail, added.first - context_lines), added.first);
    add('-', old_lines, removed.first, removed.first + removed.count);
    add('+', new_lines, added.first, shown_to = added.first + added.count);
  }
  add(' ', new_lines, shown_to, file.lines.empty() ? 0 : shown_to + context_lines);
  return file;
}

std::vector<PatchedFile> patch_of(const BuildPair& builds, const SourcePair& sources,
                                  std::span<const Site> sites) {
  std::vector<PatchedFile> patch;
  const fs::path& root = builds.project.root();
  for (const StageSurvey& stage :
       builds.changed_stages.empty()
           ? std::vector<StageSurvey>()
           : survey_stages(builds.project, builds.game, builds.changed_stages)) {
    const fs::path name = fs::absolute(stage.file).lexically_relative(root);
    patch.push_back(patched(name, contents_if_any(builds.base.root / name).value_or(""),
                            contents_if_any(stage.file).value_or("")));
  }
  std::map<std::pair<std::string, int>, bool> has_run;
  for (const Change::Line& line : builds.change.lines) {
    if (builds.change.traced && !line.cosmetic) {
      bool& ran = has_run.try_emplace({line.place.file, line.place.line}, true).first->second;
      ran = ran && line.has_wholly_run(sites);
    }
  }
  for (const auto& [name, texts] : sources.edited) {
    for (PatchedFile::Line& line :
         patch.emplace_back(patched(name, texts.first, texts.second)).lines) {
      const auto known = has_run.find({name, line.number});
      line.ran =
          line.sign != '-' && known != has_run.end() ? std::optional(known->second) : std::nullopt;
    }
  }
  return patch;
}

std::string patch_json(std::span<const PatchedFile> patch, const std::vector<std::string>* ran) {
  Json files = Json::array();
  std::size_t count = 0;
  for (const PatchedFile& file : patch) {
    Json lines = Json::array();
    bool matters = ran == nullptr || ran->empty();
    for (const PatchedFile::Line& line : file.lines) {
      const bool is_blamed =
          ran != nullptr && line.sign != '-' &&
          std::ranges::count(*ran, fmt::format("{}:{}", file.name, line.number)) > 0;
      matters = matters || is_blamed;
      const Json mark = is_blamed || (ran == nullptr && line.ran.has_value())
                            ? Json(is_blamed || line.ran == true)
                            : Json();
      if (count + lines.size() < most_patch_lines) {
        lines.push_back({std::string(1, line.sign), line.number, line.text, mark});
      }
    }
    if (matters) {
      count += lines.size();
      files.push_back(
          {{"file", file.name}, {"lines", lines}, {"left_out", file.lines.size() - lines.size()}});
    }
  }
  return json_text(files);
}

}  // namespace playproof::compare
