#include "layers/compare/comparison.hpp"

#include <algorithm>
#include <set>

#include <fmt/core.h>

#include "playproof/words.hpp"

#include "core/stages.hpp"
#include "core/tape/format.hpp"
#include "explore/probes/finding.hpp"
#include "layers/compare/confirm.hpp"
#include "layers/compare/consequences.hpp"
#include "layers/compare/expense.hpp"
#include "layers/compare/hunt.hpp"
#include "layers/compare/patch.hpp"
#include "layers/compare/plan.hpp"
#include "platform/workers/worker.hpp"

namespace playproof::compare {
namespace {

constexpr std::size_t most_differences = 12;
constexpr std::size_t most_program_differences = 6;
/// Shrinking may take this share of the budget on top, but each difference no less than these
/// ticks.
constexpr std::int64_t shrinking_divisor = 4;
constexpr std::int64_t least_shrinking_ticks = 200'000;
constexpr std::int64_t least_program_shrinking_ticks = 30'000;

template <class Item>
void add_missing(std::vector<Item>& items, const std::vector<Item>& more) {
  std::ranges::copy_if(more, std::back_inserter(items),
                       [&](const Item& item) { return std::ranges::count(items, item) == 0; });
}

/// A key that the changed build no longer lists is just the one to press.
Project with_controls_of(const Project& project, const std::string& game,
                         const GameDescription& base) {
  std::vector<GameEntry> games(project.games().begin(), project.games().end());
  Controls& controls = games[&project.entry(game) - project.games().data()].game.controls;
  add_missing(controls.keys, base.keys);
  add_missing(controls.axes, base.axes);
  controls.pointer = controls.pointer || base.pointer;
  return {project.root(), std::move(games)};
}

/// The base gets the probes that are found in this build.
void prepare_both(const Project& project, const Game& game, const Base& base) {
  prepare_search(project, game);
  if (game.is_program) {
    base.project->inspection(game).found = project.inspection(game).found;
  }
}

fs::path tape_file(const BuildPair& builds, std::size_t number) {
  return builds.options.out / builds.game.name / compare_layer / "differences" /
         fmt::format("{}.tape", number);
}

void compare_stages(BuildPair& builds, GameComparison& comparison) {
  for (const GameDescription::Stage& stage : builds.after.stages) {
    const auto old =
        std::ranges::find(builds.before.stages, stage.name, &GameDescription::Stage::name);
    if (old == builds.before.stages.end()) {
      comparison.doubts.push_back(
          fmt::format("stage {} is new, so there is nothing to compare it with", stage.name));
    } else if (!old->opens && !stage.opens) {
      comparison.doubts.push_back(fmt::format("stage {} opens in neither build", stage.name));
    } else if (old->digest != stage.digest) {
      builds.changed_stages.push_back(stage.name);
    }
  }
  for (const GameDescription::Stage& stage : builds.before.stages) {
    if (std::ranges::count(builds.after.stages, stage.name, &GameDescription::Stage::name) == 0) {
      comparison.doubts.push_back(
          fmt::format("stage {} is gone: only the base has it", stage.name));
    }
  }
}

void compare_traits(const BuildPair& builds, GameComparison& comparison) {
  for (const Trait& trait : builds.after.traits) {
    const auto old = std::ranges::find_if(builds.before.traits, [&](const Trait& other) {
      return other.name == trait.name && other.stage == trait.stage;
    });
    if (old != builds.before.traits.end() && old->value != trait.value &&
        comparison.differences.size() < most_differences) {
      const std::string key = "(" + trait.name + ")";
      const fs::path file = tape_file(builds, comparison.differences.size() + 1);
      write_file(file, format_setup(setup_for(builds.project, builds.game, trait.stage)) +
                           "start\nsnapshot\n");
      comparison.differences.push_back(
          {.stage = trait.stage.empty() ? std::string(default_stage_name) : trait.stage,
           .parts = {{key, key, old->value, trait.value}},
           .tape = file.string()});
    }
  }
}

void note_lone_fields(const BuildPair& builds, GameComparison& comparison) {
  int sides = 0;
  for (const auto& [own, other, whose] : {std::tuple(&builds.after, &builds.before, "this build"),
                                          {&builds.before, &builds.after, "the base"}}) {
    std::vector<std::string> lone;
    add_lone_fields(own->shape, other->shape, "", lone);
    if (!lone.empty() && other->shape.size + other->shape.parts.size() > 0) {
      comparison.notes.push_back(fmt::format("Fields that only {} has are not compared: {}.", whose,
                                             abbreviated(join(lone, ", "), 400)));
      ++sides;
    }
  }
  if (sides == 2) {
    comparison.doubts.emplace_back(
        "each build has fields that the other lacks, which may be the same ones in another place");
  }
}

/// What would let a change go unseen, even though all of it ran.
void doubt_blind_spots(const BuildPair& builds, const Hunt& hunt, GameComparison& comparison) {
  const Project& project = builds.project;
  const auto doubt_if = [&](bool holds, const char* doubt) {
    comparison.doubts.insert(comparison.doubts.end(), holds ? 1 : 0, doubt);
  };
  std::error_code error;
  doubt_if(!builds.game.is_program && fs::equivalent(builds.base.root, project.root(), error) &&
               (!project.stage_files(builds.game).empty() || !builds.game.assets.empty()),
           "the base lies in no project of its own, so both builds read this one's stages and "
           "assets; name its project with --base-project");
  doubt_if(!builds.change.traced && builds.change.edits > 0,
           "the game is not traced, so whether its changed lines ran is not known");
  doubt_if(hunt.ticks == 0 && comparison.doubts.empty(), "no tick was played on both builds");
  doubt_if(!have_shared_field(builds.after.shape, builds.before.shape) &&
               (!builds.game.draws || hunt.draws_natively),
           "the builds have no field, probe or picture in common, so nothing was looked at");
  const auto may_draw = [](const Change::Line& line) {
    return !line.cosmetic && std::ranges::count(fs::path(line.place.file), "sim") == 0;
  };
  doubt_if(
      hunt.draws_natively && std::ranges::any_of(builds.change.lines, may_draw),
      "the game draws with GL calls of its own, which are not compared; its goldens show them");
}

void account_for_lines(const BuildPair& builds, const SourcePair& sources, const Hunt& hunt,
                       GameComparison& comparison) {
  std::set<SourceLine> changed;
  std::set<SourceLine> not_run;
  for (const Change::Line& line : builds.change.lines) {
    if (!line.cosmetic) {
      changed.insert(line.place);
    }
    if (builds.change.traced && !line.cosmetic && !line.has_wholly_run(hunt.sites)) {
      not_run.insert(line.place);
    }
  }
  comparison.changed_lines = std::ssize(changed);
  std::ranges::transform(not_run, std::back_inserter(comparison.lines_not_run), line_name);
  const auto untraced = std::ranges::find_if(
      not_run, [&](const SourceLine& line) { return sources.untraced.contains(line.file); });
  if (untraced != not_run.end()) {
    comparison.notes.push_back(
        fmt::format("{} is compiled into a library, where no line is seen to run; the SOURCES of "
                    "playproof_add_game are traced.",
                    untraced->file));
  }
}

struct Group {
  const CandidateDivergence* candidate;
  std::vector<std::string> also;
};

/// A candidate joins an earlier one in whose tick it differed too. After a single edit, so does one
/// that only ever differs along with an earlier one, for it can have no other cause.
std::vector<Group> grouped(const BuildPair& builds,
                           const std::vector<CandidateDivergence>& candidates) {
  const bool one_cause = builds.change.edits + std::ssize(builds.changed_stages) == 1;
  std::vector<Group> groups;
  for (const CandidateDivergence& candidate : candidates) {
    const auto shows_it = [&](const Group& group) {
      return group.candidate->sense == candidate.sense &&
             std::ranges::count(group.candidate->company, candidate.key) > 0;
    };
    const auto comes_with_it = [&](const Group& group) {
      return group.candidate->sense == candidate.sense &&
             std::ranges::find_first_of(candidate.company, group.candidate->company) !=
                 candidate.company.end();
    };
    if (std::ranges::any_of(groups, shows_it)) {
      continue;
    }
    const auto kin = std::ranges::find_if(groups, comes_with_it);
    if (kin != groups.end() && (one_cause || candidate.cheats)) {
      kin->also.push_back(candidate.key);
    } else {
      groups.push_back({&candidate});
    }
  }
  return groups;
}

void confirm_candidates(const BuildPair& builds, const std::vector<CandidateDivergence>& candidates,
                        GameComparison& comparison) {
  std::vector<Group> groups = grouped(builds, candidates);
  const std::size_t most = builds.game.is_program ? most_program_differences : most_differences;
  if (groups.size() > most) {
    // Each sense keeps its plainest, so that many of one cannot hide the others. So do sequels.
    std::map<std::pair<Sense, bool>, std::size_t> counts;
    std::ranges::stable_partition(groups, [&](const Group& group) {
      const CandidateDivergence& each = *group.candidate;
      const std::size_t share = builds.game.is_program ? (each.sense == Sense::state ? 2 : 1) : 3;
      return each.key.starts_with("(the goal") || ++counts[{each.sense, each.is_sequel}] <= share;
    });
    std::vector<std::string> rest;
    std::ranges::transform(std::span(groups).subspan(most), std::back_inserter(rest),
                           [](const Group& group) { return group.candidate->key; });
    comparison.notes.push_back(
        fmt::format("These differ too, and were given no tape: {}.", join(rest, ", ")));
    groups.resize(most);
  }
  std::vector<Task> tasks;
  for (const Group& group : groups) {
    const std::int64_t ticks =
        std::max(builds.game.is_program ? least_program_shrinking_ticks : least_shrinking_ticks,
                 builds.budget() / shrinking_divisor / std::ssize(groups));
    const fs::path file = tape_file(builds, comparison.differences.size() + tasks.size() + 1);
    tasks.push_back({[&builds, &group, ticks, file] {
      return encode(confirmed(builds, *group.candidate, ticks, file));
    }});
  }
  std::vector<std::optional<Divergence>> found(tasks.size());
  run_tasks(tasks, {builds.options.workers, builds.project.settings().hang_seconds},
            [&](std::size_t index, const TaskOutcome& outcome) {
              outcome.death ? rethrow_refusal(*outcome.death)
                            : decode_into(outcome.answer, found[index]);
            });
  for (std::size_t i = 0; i < groups.size(); ++i) {
    if (found[i]) {
      found[i]->also = groups[i].also;
      comparison.differences.push_back(std::move(*found[i]));
    } else if (groups[i].candidate->key == ending_key) {
      comparison.notes.emplace_back(
          "A build crashed, hung or threw in the hunt, but on that tape alone both do the same.");
    } else {
      comparison.doubts.push_back(fmt::format(
          "{} differed in the hunt, but not when its tape was played alone, so the game may keep "
          "something outside its saved state",
          groups[i].candidate->key));
    }
  }
}

/// What the gate says of a difference's stage goes before what one tape shows.
void tell_consequences(const BuildPair& builds, const Hunt& hunt, GameComparison& comparison) {
  std::vector<std::string> stages = builds.changed_stages;
  add_missing(stages, builds.options.first ? std::vector<std::string>() : hunt.stages);
  for (const Divergence& difference : comparison.differences) {
    stages.insert(stages.end(), difference.sense == Sense::state ? 1 : 0, difference.stage);
  }
  add_consequences(builds, stages, comparison);
  for (Divergence& difference : comparison.differences) {
    const auto worst = std::ranges::find(comparison.outcomes, difference.stage, &Outcome::stage);
    if (difference.sense == Sense::state && worst != comparison.outcomes.end()) {
      difference.leads_to =
          worst->words + (difference.leads_to.empty() ? "" : "; ") + difference.leads_to;
    }
  }
}

}  // namespace

std::optional<Divergence> difference_at(const Project& project, const Game& game, const Base& base,
                                        const CompareOptions& options, Change change) {
  BuildPair builds{project,
                   game,
                   base,
                   options,
                   base.description(game.name),
                   description_of(project, game.name, options.host_traits),
                   std::move(change)};
  GameComparison comparison{game.name};
  compare_stages(builds, comparison);
  const Hunt hunt = hunt_differences(builds);
  for (std::size_t i = 0; i < std::min(hunt.candidates.size(), most_differences); ++i) {
    if (auto found =
            confirmed(builds, hunt.candidates[i], least_shrinking_ticks, tape_file(builds, 1))) {
      return found;
    }
  }
  return std::nullopt;
}

GameComparison compare_game(const Project& project, const std::string& game, const Base& base,
                            const CompareOptions& options) {
  GameComparison comparison{game};
  const auto own = std::ranges::find(project.games(), game,
                                     [](const GameEntry& each) { return each.game.name; });
  if (own != project.games().end()) {
    prepare_both(project, own->game, base);
  }
  GameDescription before = base.project ? description_of(*base.project, game, options.host_traits)
                                        : base.description(game);
  GameDescription after = description_of(project, game, options.host_traits);
  if (std::ranges::count(before.games, game) == 0 || std::ranges::count(after.games, game) == 0) {
    comparison.doubts.emplace_back(std::ranges::count(after.games, game) == 0
                                       ? "the game is gone: only the base has it"
                                       : "the game is new, so there is nothing to compare it with");
    return comparison;
  }
  const Project both = base.project ? project : with_controls_of(project, game, before);
  const SourcePair sources = sources_of_both(project, project.game(game), base);
  BuildPair builds{both,
                   both.game(game),
                   base,
                   options,
                   std::move(before),
                   std::move(after),
                   change_between(project.root(), sources)};
  add_missing(comparison.doubts, base.doubts);
  add_missing(comparison.doubts, sources.doubts);
  comparison.opaque = builds.game.is_program ? sources.after.empty() : builds.game.opaque;
  if (sources.is_optimised && builds.change.edits > 0) {
    comparison.notes.emplace_back(
        "The program is optimised, so a line may seem to have run where only its neighbour has; "
        "-Og is exact.");
  }
  compare_stages(builds, comparison);
  compare_traits(builds, comparison);
  note_lone_fields(builds, comparison);

  const Hunt hunt = hunt_differences(builds);
  comparison.ticks = hunt.ticks;
  add_missing(comparison.notes, hunt.notes);
  add_missing(comparison.doubts, hunt.doubts);
  doubt_blind_spots(builds, hunt, comparison);
  account_for_lines(builds, sources, hunt, comparison);
  confirm_candidates(builds, hunt.candidates, comparison);
  tell_consequences(builds, hunt, comparison);
  comparison.patch = patch_of(builds, sources, hunt.sites);
  comparison.draws = builds.game.draws;
  comparison.rises = rises_in_expense(builds);
  add_missing(comparison.notes, comparison.rises);
  return comparison;
}

}  // namespace playproof::compare
