#include "mutate/census.hpp"

#include <algorithm>
#include <set>
#include <tuple>

#include <fmt/core.h>

#include "playproof/rng.hpp"
#include "playproof/words.hpp"

#include "mutate/slips.hpp"
#include "platform/workers/worker.hpp"
#include "project/git.hpp"

namespace playproof::mutate {
namespace {

/// Of each ten mutants in a sample, for as long as each part has any left.
constexpr std::array part_turns{Part::sim,  Part::view, Part::sim, Part::stages, Part::sim,
                                Part::view, Part::sim,  Part::sim, Part::view,   Part::sim};

constexpr double parsing_seconds = 300;

/// Tells which of a game's files are the game itself, and not its checks or its adapter.
class Territory {
 public:
  explicit Territory(const Recipe& recipe)
      : folder_(recipe.folder),
        is_parted_(std::ranges::any_of(recipe.files, [&](const fs::path& file) {
          return lies_within(file, folder_ / "sim");
        })) {
    std::ranges::copy_if(
        recipe.files, std::inserter(files_, files_.end()), [&](const fs::path& file) {
          return is_parted_ && lies_within(file, folder_)
                     ? lies_within(file, folder_ / "sim") || lies_within(file, folder_ / "view")
                     : read_file(file).find("make_foreign_game") == std::string::npos;
        });
  }

  Part part_of(const fs::path& file) const {
    return lies_within(file, folder_ / "view") ? Part::view : Part::sim;
  }

  bool holds(const fs::path& file) const { return files_.contains(file); }

  /// An adapter may include the game.
  bool may_include_any(const fs::path& source) const {
    return fs::exists(source) && (!is_parted_ || holds(source));
  }

 private:
  fs::path folder_;
  bool is_parted_;
  std::set<fs::path> files_;
};

std::vector<Mutation> slips_from(const fs::path& source, std::span<const std::string> flags,
                                 const Territory& territory) {
  std::vector<Mutation> made;
  std::map<fs::path, std::string> texts;
  for (const Body& body : function_bodies(
           source, flags, [&](const fs::path& file) { return territory.holds(file); })) {
    std::string& text = texts[body.file];
    text = text.empty() ? read_file(body.file) : text;
    std::ranges::move(slips_in(body, text), std::back_inserter(made));
  }
  return made;
}

std::vector<Mutation> code_mutations(const Workshop& workshop, const Game& game,
                                     const Territory& territory, int workers) {
  const Recipe& recipe = workshop.recipe_of(game);
  const auto is_of_sim = [&](const Recipe::Source& source) {
    return lies_within(source.file, recipe.folder / "sim") && source.file.extension() == ".cpp";
  };
  // The SDK takes longer to parse than a game does, so sources with the same flags share that.
  std::vector<std::string> usual_flags;
  std::vector<std::string> sdk_flags;
  if (std::ranges::count_if(recipe.sources, is_of_sim) > 1) {
    usual_flags = std::ranges::find_if(recipe.sources, is_of_sim)->flags;
    const auto [more, death] =
        ask_worker([&] { return precompile_sdk(usual_flags, workshop.scratch() / "sdk.pch"); },
                   parsing_seconds);
    death ? rethrow_refusal(*death) : void(sdk_flags = more);
  }
  std::vector<Task> tasks;
  for (const auto& [file, own_flags] : recipe.sources) {
    std::vector<std::string> flags = own_flags;
    if (flags == usual_flags) {
      flags.insert(flags.end(), sdk_flags.begin(), sdk_flags.end());
    }
    if (territory.may_include_any(file)) {
      tasks.push_back(
          {[&territory, file = file, flags] { return encode(slips_from(file, flags, territory)); },
           "parsing"});
    }
  }
  std::vector<Mutation> made;
  run_tasks(tasks, {workers, parsing_seconds}, [&](std::size_t, const TaskOutcome& outcome) {
    if (outcome.death) {
      rethrow_refusal(*outcome.death);
      throw BadInput(fmt::format("parsing {}, libclang {}", game.name, outcome.death->cause));
    }
    std::ranges::move(decode<std::vector<Mutation>>(outcome.answer), std::back_inserter(made));
  });
  return made;
}

auto place_of(const Mutation& mutation) {
  return std::tie(mutation.file, mutation.edit, mutation.text);
}

/// Keeps the mutations of lines that differ from a revision.
void keep_changed(const Project& project, const std::string& revision,
                  std::vector<Mutation>& mutations) {
  const fs::path top = top_of_work_tree(project.root());
  const std::string commit = merge_base(top, revision).value_or(commit_named(top, revision));
  std::map<std::string, std::vector<Span>> changed;
  const std::vector<fs::path> changed_files = files_changed_since(top, commit);
  const std::set<fs::path> known = files_known_to_git(top);
  std::set<std::string> files;
  std::ranges::transform(mutations, std::inserter(files, files.end()), &Mutation::file);
  for (const std::string& name : files) {
    const fs::path file = fs::canonical(name);
    const auto holds_it = [&](const fs::path& place) { return lies_within(file, place); };
    if (known.contains(file) && std::ranges::none_of(changed_files, holds_it)) {
      continue;
    }
    const std::string text = read_file(file);
    const std::vector<std::string_view> lines = split(text, '\n');
    const auto offset_of = [&](std::size_t line) {
      return line > lines.size() ? text.size()
                                 : static_cast<std::size_t>(lines[line - 1].data() - text.data());
    };
    const std::optional<std::string> before =
        lies_within(file, top) ? file_at(top, commit, file) : std::nullopt;
    for (const Hunk& hunk : hunks_between(before.value_or(""), text)) {
      changed[name].push_back(
          {offset_of(hunk.added.first), offset_of(hunk.added.first + hunk.added.count)});
    }
  }
  std::erase_if(mutations, [&](const Mutation& mutation) {
    return std::ranges::none_of(changed[mutation.file], [&](Span lines) {
      return lines.begin <= mutation.edit.begin && mutation.edit.begin < lines.end;
    });
  });
}

/// The parts take turns, and within each the kinds of fault do, so that no common kind crowds out
/// the rest.
std::vector<const Mutation*> sample_of(const std::map<Part, std::vector<const Mutation*>>& by_part,
                                       const Choice& choice) {
  Rng rng{Rng{choice.seed}.next_bits()};
  std::map<Part, std::vector<const Mutation*>> queues;
  std::size_t available = 0;
  for (auto [part, mutations] : by_part) {
    for (std::size_t left = mutations.size(); left > 1; --left) {
      std::swap(mutations[left - 1], mutations[rng.below(static_cast<int>(left))]);
    }
    std::map<Slip, int> counts;
    std::map<const Mutation*, int> turns;
    std::ranges::for_each(mutations,
                          [&](const Mutation* each) { turns[each] = counts[each->slip]++; });
    std::ranges::stable_sort(mutations, std::greater(),
                             [&](const Mutation* each) { return turns[each]; });
    available += mutations.size();
    queues[part] = std::move(mutations);
  }
  std::vector<const Mutation*> sample;
  for (std::size_t turn = 0; sample.size() < std::min(choice.sample, available); ++turn) {
    if (std::vector<const Mutation*>& queue = queues[part_turns[turn % part_turns.size()]];
        !queue.empty()) {
      sample.push_back(queue.back());
      queue.pop_back();
    }
  }
  return sample;
}

Mutant mutant_of(const Project& project, const Game& game, Part part, const Mutation& mutation) {
  const std::string text = read_file(mutation.file);
  const Span line{mutation.edit.begin == 0 ? 0 : text.rfind('\n', mutation.edit.begin - 1) + 1,
                  std::min(text.find_first_of("\r\n", mutation.edit.end), text.size())};
  return {.game = game.name,
          .part = part,
          .mutation = mutation,
          .file = fs::path(mutation.file).lexically_relative(project.root()),
          .line = line_at(text, line.begin),
          .before = std::string(line.in(text)),
          .after = edited(text, line, mutation)};
}

void add_mutants_of(const Project& project, const Workshop& workshop, const Game& game,
                    const Choice& choice, int workers, std::vector<Mutant>& mutants) {
  const Territory territory(workshop.recipe_of(game));
  const auto is_wanted = [&](Part part) {
    return choice.parts.empty() || std::ranges::count(choice.parts, part) > 0;
  };
  std::vector<Mutation> all = is_wanted(Part::sim) || is_wanted(Part::view)
                                  ? code_mutations(workshop, game, territory, workers)
                                  : std::vector<Mutation>();
  for (const StageSource& stage : project.stage_files(game)) {
    std::ranges::move(changed_tiles(fs::absolute(stage.file), stage.text), std::back_inserter(all));
  }
  if (all.empty() && choice.parts.empty()) {
    throw BadInput(fmt::format(
        "{} has no code or map to mutate: its own sources are only an adapter or checks",
        game.name));
  }
  std::ranges::sort(all, {}, place_of);
  all.erase(std::ranges::unique(all, {}, place_of).begin(), all.end());
  if (!choice.changed_since.empty()) {
    keep_changed(project, choice.changed_since, all);
  }
  const auto part_of = [&](const Mutation& mutation) {
    return mutation.slip == Slip::tile ? Part::stages : territory.part_of(mutation.file);
  };
  std::map<Part, std::vector<const Mutation*>> by_part;
  for (const Mutation& mutation : all) {
    if (is_wanted(part_of(mutation))) {
      by_part[part_of(mutation)].push_back(&mutation);
    }
  }
  std::vector<const Mutation*> sample = sample_of(by_part, choice);
  std::ranges::sort(sample);
  for (const Mutation* mutation : sample) {
    mutants.push_back(mutant_of(project, game, part_of(*mutation), *mutation));
  }
}

}  // namespace

std::vector<Mutant> chosen_mutants(const Project& project, const Workshop& workshop,
                                   const Choice& choice, int workers) {
  std::vector<Mutant> mutants;
  for (const Game* game : choice.games) {
    add_mutants_of(project, workshop, *game, choice, workers, mutants);
  }
  const Shard shard = choice.shard.value_or(Shard{});
  int index = 0;
  std::erase_if(mutants, [&](const Mutant&) { return index++ % shard.count != shard.index - 1; });
  return mutants;
}

}  // namespace playproof::mutate
