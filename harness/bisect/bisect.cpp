#include "bisect/bisect.hpp"

#include <map>

#include <fmt/core.h>

#include "playproof/words.hpp"

#include "layers/compare/base_build.hpp"
#include "layers/compare/programs/program_base.hpp"
#include "platform/log.hpp"
#include "project/git.hpp"

namespace playproof::bisect {
namespace {

std::string short_hash(const std::string& commit) {
  return commit.substr(0, 12);
}

class Bisector {
 public:
  Bisector(const Project& project, const Tape& tape, const std::string& good)
      : project_(&project),
        game_(&project.game(tape.setup.game.empty() && project.games().size() == 1
                                ? project.games().front().game.name
                                : tape.setup.game)),
        goods_{commit_named(project.root(), good)},
        judge_(game_->is_program
                   ? judge_of_programs(project, *game_, tape, build_at(goods_.front()))
                   : judge_of_runners(project, *game_, tape, build_at(goods_.front()))) {}

  Bisection run(std::string bad) {
    result_.game = game_->name;
    std::optional<Parting> parting = judged_tip(bad);
    if (!parting) {
      return std::move(result_);
    }
    // What only looks or sounds otherwise is sought only if that is all there is to find.
    const bool heeds_senses = parting->is_of_senses;
    for (std::string next = next_to_try(bad); !next.empty(); next = next_to_try(bad)) {
      const std::optional<Parting> found = judged(next);
      if (found && (heeds_senses || !found->is_of_senses)) {
        bad = next;
        parting = found;
      } else if (!is_skipped(next)) {
        goods_.push_back(next);
      }
    }
    result_.commit = bad;
    result_.parting = *parting;
    std::ranges::copy_if(commits_between(project_->root(), goods_, bad),
                         std::back_inserter(result_.suspects),
                         [&](const std::string& commit) { return commit != bad; });
    result_.build = build_at(bad);
    result_.parent = build_at(last_good_before(bad));
    result_.lines = judge_->lines_to_blame(result_.build, result_.parent, *parting);
    return std::move(result_);
  }

 private:
  /// Each is leased to the end, so that none is built twice.
  const compare::Base& build_at(const std::string& commit) {
    if (!builds_.contains(commit)) {
      builds_.emplace(commit, game_->is_program
                                  ? compare::program_base_named(*project_, *game_, commit)
                                  : compare::base_named(*project_, commit));
    }
    return builds_.at(commit);
  }

  bool is_skipped(const std::string& commit) const {
    return std::ranges::count(result_.skipped, commit, &Bisection::Skipped::commit) > 0;
  }

  std::optional<Parting> judged(const std::string& commit) {
    try {
      std::optional<Parting> parting = judge_->parting_at(build_at(commit));
      log_info(fmt::format("{}: {}", short_hash(commit),
                           !parting                ? "the same"
                           : parting->is_of_senses ? "it only looks or sounds different"
                                                   : "it differs"));
      return parting;
    } catch (const BadInput& error) {
      const std::string_view why = error.what();
      const bool is_unbuilt = dynamic_cast<const compare::BaseDoesNotBuild*>(&error) != nullptr;
      result_.skipped.push_back(
          {commit, is_unbuilt ? "it does not build" : std::string(why.substr(0, why.find('\n')))});
      log_info(fmt::format("{} is skipped: {}", short_hash(commit), result_.skipped.back().why));
      log_detail(why);
      return std::nullopt;
    }
  }

  /// Moves `bad` back to the latest that can be judged.
  std::optional<Parting> judged_tip(std::string& bad) {
    const std::vector<std::string> all = commits_between(project_->root(), goods_, bad);
    if (all.empty()) {
      throw BadInput("the bad revision has no commit that the good one lacks");
    }
    for (const std::string& commit : all) {
      std::optional<Parting> parting = judged(bad = commit);
      if (parting || result_.skipped.empty()) {
        return parting;
      }
      if (!is_skipped(commit)) {
        break;
      }
    }
    throw BadInput(fmt::format("nothing differs before {}, which cannot be judged: {}",
                               short_hash(result_.skipped.back().commit),
                               result_.skipped.back().why));
  }

  std::string next_to_try(const std::string& bad) const {
    const std::vector<std::string> all = commits_between(project_->root(), goods_, bad, true);
    const auto next = std::ranges::find_if(
        all, [&](const std::string& each) { return each != bad && !is_skipped(each); });
    return next == all.end() ? "" : *next;
  }

  /// By first parents. It may be the good one itself, or an ancestor of that.
  std::string last_good_before(std::string commit) {
    try {
      do {
        commit = commit_named(project_->root(), commit + "^");
      } while (is_skipped(commit));
      build_at(commit);
      return commit;
    } catch (const BadInput&) {
      return goods_.front();
    }
  }

  const Project* project_;
  const Game* game_;
  std::vector<std::string> goods_;
  std::map<std::string, compare::Base> builds_;
  std::unique_ptr<Judge> judge_;
  Bisection result_;
};

}  // namespace

Bisection bisect_tape(const Project& project, const Tape& tape, const std::string& good,
                      const std::string& bad) {
  const std::string last = commit_named(project.root(), bad);
  return Bisector(project, tape, good).run(last);
}

}  // namespace playproof::bisect
