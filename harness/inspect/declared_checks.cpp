#include "inspect/declared_checks.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "playproof/detail/program_view.hpp"

namespace playproof {
namespace {

bool has_quit(const Instance& game) {
  return game.program() != nullptr && game.program()->has_quit();
}

}  // namespace

DeclaredChecks::DeclaredChecks(const Instance& game, const Inspection& inspection,
                               BoundChecks& checks, BoundSearch& search)
    : game_(&game), is_lenient_(inspection.is_lenient) {
  const Declarations& declared = inspection.declared;
  for (const auto* goals : {&declared.goals, &declared.forbidden}) {
    for (const Declarations::Entry& entry : *goals) {
      if (std::ranges::count(search.goals, entry.name,
                             [](const auto& each) { return each.goal.name; }) > 0) {
        throw BadInput(entry.place, fmt::format("there is a goal \"{}\" already", entry.name));
      }
      search.goals.push_back(
          {{.name = entry.name, .forbidden = goals == &declared.forbidden}, test_of(entry)});
      search.goals.back().obstacle = [&game, &bound = all_.back()] {
        return bound.was_judged || !bound.expectation ? "" : bound.expectation->actual(game);
      };
    }
  }
  if (!declared.lost.empty() || game.program() != nullptr) {
    search.lost = [&game, own = search.lost,
                   given = declared.lost.empty() ? nullptr : test_of(declared.lost[0])] {
      return has_quit(game) || (own && own()) || (given && given());
    };
  }
  for (const Declarations::Entry& entry : declared.invariants) {
    add_invariant(entry, checks);
  }
}

std::function<bool()> DeclaredChecks::test_of(const Declarations::Entry& entry) {
  return [game = game_, &bound = all_.emplace_back(Bound{&entry, true})] {
    const std::optional<bool> truth =
        bound.expectation ? bound.expectation->judge(*game) : std::nullopt;
    bound.was_judged = bound.was_judged || truth.has_value();
    return truth.value_or(false);
  };
}

void DeclaredChecks::add_invariant(const Declarations::Entry& entry, BoundChecks& checks) {
  const auto problem = [game = game_,
                        &bound = all_.emplace_back(Bound{&entry})]() -> std::optional<std::string> {
    if (!bound.expectation || has_quit(*game) || bound.expectation->judge(*game).value_or(true)) {
      return std::nullopt;
    }
    return fmt::format("{} is false: {}", bound.entry->text, bound.expectation->actual(*game));
  };
  checks.invariants.push_back({entry.name, false, problem});
  // One that can never be read, as a local of a function that does not present, would always pass.
  if (game_->program() != nullptr) {
    checks.sometimes.push_back({entry.name + "-can-be-read", [game = game_, &bound = all_.back()] {
                                  return bound.expectation && !has_quit(*game) &&
                                         bound.expectation->obstacle(*game).empty();
                                }});
  }
}

void DeclaredChecks::bind() {
  for (Bound& bound : all_) {
    try {
      bound.expectation.emplace(*game_, parse_condition(bound.entry->text), false);
    } catch (const BadInput& error) {
      if (!is_lenient_) {
        throw BadInput(bound.entry->place, fmt::format("{}: {}", bound.entry->name, error.what()));
      }
    }
  }
}

std::vector<std::string> DeclaredChecks::paths() const {
  std::vector<std::string> paths;
  for (const Bound& bound : all_) {
    for (const Term* term : bound.guides&& bound.expectation ? bound.expectation->terms()
                                                             : std::vector<const Term*>()) {
      paths.insert(paths.end(), term->is_variable() ? 1 : 0, term->path());
    }
  }
  return paths;
}

}  // namespace playproof
