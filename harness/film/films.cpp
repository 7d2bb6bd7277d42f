#include "film/films.hpp"

#include <chrono>
#include <cstdlib>

#include <fmt/core.h>
#include <unistd.h>

#include "playproof/words.hpp"

#include "platform/json.hpp"
#include "platform/workers/worker.hpp"

namespace playproof::film {
namespace {

/// Holds the process whose report this is, which stays the same when it becomes another program.
constexpr const char* owner_variable = "PLAYPROOF_FILMED_BY";
constexpr double usual_seconds = 7;
constexpr double least_seconds_a_side = 0.5;
constexpr std::size_t most_film_bytes = 30'000'000;
constexpr int failure_seconds = 8;
constexpr int route_seconds = 40;
constexpr int lead_in_seconds = 3;

struct Film {
  std::vector<CheckResult*> checks;
  Order order;
  /// This build's, and then the base's.
  std::vector<Footage> sides;
};

bool is_worth_a_film(const CheckResult& check) {
  const auto* goal = check.facts.find<GoalFacts>();
  const bool is_fine = check.status == Status::passed || check.status == Status::skipped;
  return (!is_fine || is_between_builds(check.facts) ||
          (goal != nullptr && goal->route_changed())) &&
         fs::is_regular_file(check.tape);
}

/// Less is worse.
int urgency_of(const CheckResult& check) {
  if (check.facts.find<ChangedShotFacts>() != nullptr) {
    return 3;
  }
  if (const auto* led = check.facts.find<ConsequenceFacts>()) {
    return led->consequence < Consequence::rerouted ? 0 : 2;
  }
  return blocks(check) || is_between_builds(check.facts) ? 1 : 2;
}

Order order_for(const CheckResult& check) {
  Order order{.file = fs::absolute(check.tape),
              .tape = read_file(check.tape),
              .line = static_cast<int>(check.facts.line.value_or(0)),
              .seconds_before = failure_seconds,
              .seconds_after = 1};
  if (const auto* difference = check.facts.find<DivergenceFacts>()) {
    order.seconds_before = lead_in_seconds;
    order.seconds_after = failure_seconds - lead_in_seconds;
    order.paths = {difference->field};
  } else if (check.facts.find<GoalFacts>() != nullptr || is_between_builds(check.facts)) {
    order.seconds_before = route_seconds;
  }
  return order;
}

std::vector<Film> films_for(std::span<CheckResult> checks) {
  std::vector<CheckResult*> worthy;
  for (CheckResult& check : checks) {
    worthy.insert(worthy.end(), is_worth_a_film(check) ? 1 : 0, &check);
  }
  std::ranges::stable_sort(worthy, {}, [](const CheckResult* check) { return urgency_of(*check); });
  std::vector<Film> films;
  std::map<std::string, std::size_t> places;
  for (CheckResult* check : worthy) {
    Order order = order_for(*check);
    const auto [place, is_new] =
        places.try_emplace(encode(check->game, order.tape, order.line, order.seconds_before,
                                  is_between_builds(check->facts),
                                  check->facts.find<MutantFacts>() != nullptr ? check->tape : ""),
                           films.size());
    (is_new ? films.emplace_back(Film{.order = std::move(order)}) : films[place->second])
        .checks.push_back(check);
  }
  return films;
}

/// Gives the bytes that it has written.
std::size_t store(const Film& film, const fs::path& stem) {
  std::vector<CheckResult::Picture> files;
  std::vector<std::string> traces;
  std::size_t bytes = 0;
  const auto keep = [&](const char* role, const char* ending, const std::string& contents) {
    if (!contents.empty()) {
      write_file(files.emplace_back(role, stem.string() + ending).file, contents);
      bytes += contents.size();
    }
  };
  std::string trouble = film.sides.front().trouble;
  if (!film.sides.front().trace.empty()) {
    keep("video", ".webm", film.sides.front().video);
    traces.push_back(film.sides.front().trace);
    if (const Footage& base = film.sides.back(); film.sides.size() > 1 && !base.trace.empty()) {
      keep("video before", ".before.webm", base.video);
      traces.insert(traces.begin(), base.trace);
    } else if (film.sides.size() > 1) {
      trouble = "of the base: " + base.trouble;
    }
    keep("trace", ".js", fmt::format("document.currentScript.playproof = [{}]", join(traces, ",")));
  }
  for (CheckResult* check : film.checks) {
    check->pictures.insert(check->pictures.end(), files.begin(), files.end());
    check->facts.no_film = trouble;
  }
  return bytes;
}

}  // namespace

Crew::Crew() {
  const char* given = std::getenv(seconds_variable);
  const std::optional<double> seconds = given != nullptr ? to_number(given) : usual_seconds;
  if (!seconds || *seconds < 0) {
    throw BadInput(
        fmt::format("{} is \"{}\", but must be a number of seconds", seconds_variable, given));
  }
  const std::string self = std::to_string(getpid());
  setenv(owner_variable, self.c_str(), 0);
  seconds_ = std::getenv(owner_variable) == self ? *seconds : 0;
}

const Crew::Pair* Crew::pair_for(const CheckResult& check) const {
  const auto found = pairs_.find({check.game, is_between_builds(check.facts) ? "" : check.tape});
  return found == pairs_.end() ? nullptr : &found->second;
}

void Crew::add_films(const Project& project, std::span<CheckResult> checks,
                     const fs::path& out) const {
  std::vector<Film> films = seconds_ > 0 ? films_for(checks) : std::vector<Film>();
  const auto began = std::chrono::steady_clock::now();
  std::vector<std::pair<Film*, std::size_t>> sides;
  for (Film& film : films) {
    const CheckResult& check = *film.checks.front();
    film.sides.resize(pair_for(check) != nullptr ? 2 : 1);
    for (std::size_t side = 0; side < film.sides.size(); ++side) {
      sides.emplace_back(&film, side);
    }
  }
  const int workers = processor_count();
  const auto shoot = [&](std::size_t index) -> Footage {
    const auto& [film, side] = sides[index];
    const double left =
        seconds_ - std::chrono::duration<double>(std::chrono::steady_clock::now() - began).count();
    if (left < least_seconds_a_side / 2) {
      return {.trouble = fmt::format("the {:g} s for films were spent; {} gives more", seconds_,
                                     seconds_variable)};
    }
    const double turns = std::ceil(static_cast<double>(sides.size() - index) / workers);
    Order order = film->order;
    // The worst are worth more than their share.
    order.seconds = std::min(left, std::max({least_seconds_a_side, left / turns, left / 3}));
    const Pair* pair = pair_for(*film->checks.front());
    const auto& camera =
        pair == nullptr ? nullptr : pair->*(side == 0 ? &Pair::after : &Pair::before);
    return camera ? camera(order) : footage_of(project, order);
  };
  std::vector<Task> tasks;
  tasks.reserve(sides.size());
  for (std::size_t i = 0; i < sides.size(); ++i) {
    tasks.push_back({[&, i] { return encode(shoot(i)); }});
  }
  if (tasks.empty()) {
    return;
  }
  run_tasks(tasks, {workers, project.settings().hang_seconds, Retry::never, true},
            [&](std::size_t index, const TaskOutcome& outcome) {
              sides[index].first->sides[sides[index].second] =
                  outcome.death ? Footage{.trouble = outcome.death->cause}
                                : decode<Footage>(outcome.answer);
            });
  std::size_t bytes = 0;
  for (Film& film : films) {
    const CheckResult& check = *film.checks.front();
    if (bytes >= most_film_bytes) {
      film.sides = {{.trouble = "the report's films are as large as they may be"}};
    }
    bytes += store(
        film, out / check.game / check.layer / "films" / std::to_string(&film - films.data() + 1));
  }
}

}  // namespace playproof::film
