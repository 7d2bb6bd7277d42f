#include "explore/probes/choice.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/core.h>

#include "playproof/words.hpp"

#include "explore/probes/conduct.hpp"
#include "platform/log.hpp"
#include "platform/workers/worker.hpp"

namespace playproof {
namespace {

constexpr std::size_t most_gliders = 160;
constexpr std::size_t fewest_place_values = 6;
constexpr double roughest_place = 0.6;
constexpr double least_merit = 0.15;
constexpr double copy_likeness = 0.95;
constexpr double exact_copy_likeness = 0.995;
constexpr double speed_likeness = 0.75;
constexpr std::size_t most_other_places = 2;
constexpr std::size_t most_hero_flags = 3;
constexpr std::size_t most_counts = 12;
constexpr double largest_lives = 10;
constexpr double most_count_changes_a_second = 0.6;
/// Anything wider is an address, a seed or a time.
constexpr double widest_count = 1e6;

struct Candidate {
  const Trials::Subject* subject = nullptr;
  Conduct conduct;
  /// As the hero's place.
  double merit = 0;

  const std::string& path() const { return subject->path; }
};

/// Whether two are axes of one point, in this order.
bool is_next_axis(const Nominee& one, const Nominee& next) {
  if (one.address != 0) {
    return next.address - one.address == sizeof(float) ||
           next.address - one.address == sizeof(double);
  }
  const std::string a = lower_case(one.path);
  const std::string b = lower_case(next.path);
  const auto [here, there] = std::ranges::mismatch(a, b);
  return a.size() == b.size() && here != a.end() && *there == *here + 1 &&
         (*here == 'x' || *here == 'y' || (*here == '0' && here + 2 == a.end())) &&
         std::equal(here + 1, a.end(), there + 1);
}

bool has_any_word(const std::string& name, std::initializer_list<const char*> words) {
  return std::ranges::any_of(
      words, [&](const char* word) { return name.find(word) != std::string::npos; });
}

/// What is reached by a long way, or now and then leaps, is more likely one thing after another.
double merit_of(const std::string& path, const Conduct& conduct) {
  const double remoteness = std::max(1.0, static_cast<double>(std::ranges::count(path, '>')));
  const double naming = has_any_word(lower_case(path), {"player", "hero"}) ? 1.5 : 1;
  return (conduct.answers + conduct.prompt_answers) * naming / remoteness /
         (1 + 6 * conduct.roughness);
}

/// Further pointers lead into an engine's own lists and trees.
bool is_remote(const std::string& path, const Nominee& hero) {
  return std::ranges::count(path, '>') >
         std::max<std::ptrdiff_t>(2, std::ranges::count(hero.path, '>'));
}

/// Each would make every place a new one.
bool is_beside_play(const std::string& path) {
  const std::string name = lower_case(path);
  return has_any_word(name, {"conf", "option", "setting", "volume", "sound", "audio", "music",
                             "video", "color", "colour", "binding"});
}

/// It has been seen to rise, and never to fall.
bool goes_only_up(std::span<const double> series) {
  std::array<bool, 2> ways{};
  for (std::size_t i = 1; i < series.size(); ++i) {
    if (i % Trials::samples_a_run > 0 && std::abs(series[i] - series[i - 1]) > 0) {
      ways[series[i] > series[i - 1] ? 1 : 0] = true;
    }
  }
  return ways[1] && !ways[0];
}

/// Empty if its last name says nothing.
std::string role_by_name(const std::string& path) {
  const std::string name = lower_case(path.substr(owner_of(path).size()));
  if (has_any_word(name, {"life", "lives", "hp", "health", "heart"})) {
    return "lives";
  }
  if (has_any_word(name, {"score", "points", "coins"})) {
    return "score";
  }
  return has_any_word(name, {"level", "room", "stage"}) ? "level" : "";
}

/// Its name tells most. Otherwise it is a matter of which way it goes as play goes on.
std::string role_of_count(const Trials::Subject& subject) {
  const FieldType::Kind kind = subject.variable->type()->kind;
  const bool is_named = kind == FieldType::Kind::boolean || kind == FieldType::Kind::enumeration;
  if (std::string role = role_by_name(subject.path); !is_named && !role.empty()) {
    return role;
  }
  std::vector<std::pair<std::int64_t, double>> course = subject.at_outset;
  std::erase_if(course, [](const auto& each) { return std::isnan(each.second); });
  std::ranges::sort(course);
  std::set<double> values;
  std::ranges::for_each(course, [&](const auto& each) { values.insert(each.second); });
  if (is_named || values.size() <= 2) {
    return "mode";
  }
  const bool is_small = *values.begin() >= 0 && *values.rbegin() <= largest_lives;
  if (course.front().second == *values.rbegin() && is_small) {
    return "lives";
  }
  return goes_only_up(subject.series) && course.front().second == *values.begin() ? "score"
                                                                                  : "mode";
}

class Chooser {
 public:
  Chooser(Trials& trials, double hang_seconds) : trials_(&trials), hang_seconds_(hang_seconds) {
    for (const Trials::Subject& subject : trials.subjects()) {
      heartbeat();
      const Conduct conduct = conduct_of(subject.series, !trials.has_names());
      all_.push_back({&subject, conduct, merit_of(subject.path, conduct)});
    }
  }

  std::vector<FoundProbe> run() {
    const std::vector<const Candidate*> places = true_places();
    choose_hero(places);
    const Nominee hero = places_.empty() ? Nominee() : Nominee(*places_.front()->subject);
    const std::size_t axes = places_.size();
    choose_other_places(places);
    bool is_by_copy = false;
    for (std::size_t i = 0; i < places_.size(); ++i) {
      const Candidate& lasting = lasting_copy_of(*places_[i]);
      is_by_copy = is_by_copy || &lasting != places_[i];
      add(lasting, "position", i < axes ? std::string(1, "xyz"[i]) : "");
    }
    for (const Candidate* place : std::span(places_).first(is_by_copy ? 0 : axes)) {
      add_speed_of(*place);
    }
    add_counts(hero);
    for (const Nominee& sleeper : trials_->sleepers(is_by_copy ? Nominee() : hero)) {
      probes_.insert(probes_.end(), is_beside_play(sleeper.path) || sleeper.is_scratch ? 0 : 1,
                     {sleeper.path});
    }
    return std::move(probes_);
  }

 private:
  void add(const Candidate& candidate, std::string role, std::string alias = "") {
    probes_.push_back({candidate.path(), std::move(role), std::move(alias)});
  }

  bool is_chosen(const Candidate& candidate) const {
    return std::ranges::count(probes_, candidate.path(), &FoundProbe::path) > 0;
  }

  static bool is_speed_of(const Candidate& speed, const Candidate& place) {
    return &speed != &place && likeness_to_steps(speed.subject->series, place.subject->series,
                                                 place.conduct.range) > speed_likeness;
  }

  /// What glides, is no speed, and goes on from where it is put; the likeliest first.
  std::vector<const Candidate*> true_places() const {
    std::vector<const Candidate*> gliders;
    for (const Candidate& each : all_) {
      if (!each.subject->is_scratch && !is_beside_play(each.path()) &&
          each.conduct.values >= fewest_place_values && each.conduct.answers > 0 &&
          each.conduct.roughness < roughest_place && each.conduct.goes_both_ways) {
        gliders.push_back(&each);
      }
    }
    std::ranges::stable_sort(gliders, std::greater(), &Candidate::merit);
    gliders.resize(std::min(gliders.size(), most_gliders));
    const auto test = [&] {
      std::vector<std::uint8_t> kept;
      for (const Candidate* each : gliders) {
        heartbeat();
        const auto is_its_place = [&](const Candidate* place) {
          return place->conduct.roughness < each->conduct.roughness && is_speed_of(*each, *place);
        };
        kept.push_back(std::ranges::none_of(gliders, is_its_place) &&
                               trials_->keeps_nudge(*each->subject, each->conduct.best_state,
                                                    2 * each->conduct.typical_step)
                           ? 1
                           : 0);
      }
      return kept;
    };
    // A game in this very process may not bear a nudge.
    const std::vector<std::uint8_t> kept =
        trials_->is_of_program() ? test() : ask_worker(test, hang_seconds_).answer;
    std::vector<const Candidate*> places;
    for (std::size_t i = 0; i < gliders.size(); ++i) {
      const Conduct& conduct = gliders[i]->conduct;
      log_detail(fmt::format(
          "{} glides: it answers {:.2f}, at once {:.2f}, with a roughness of {:.3f}{}",
          gliders[i]->path(), conduct.answers, conduct.prompt_answers, conduct.roughness,
          kept.empty() || kept[i] != 0 ? "" : "; it is a speed or a copy"));
      places.insert(places.end(), kept.empty() || kept[i] != 0 ? 1 : 0, gliders[i]);
    }
    return places;
  }

  bool is_copy_of_a_place(const Candidate& candidate) const {
    return std::ranges::any_of(places_, [&](const Candidate* place) {
      return likeness_of(candidate.subject->series, place->subject->series) > copy_likeness;
    });
  }

  /// A name is trusted even for an axis that has hardly moved.
  std::vector<const Candidate*> point_of(const Candidate& axis,
                                         std::span<const Candidate* const> places) const {
    std::vector<const Candidate*> point{&axis};
    for (int round = 0; round < 2; ++round) {
      for (const Candidate& other : all_) {
        const bool may_be =
            point.size() < 3 && (trials_->has_names() || std::ranges::count(places, &other) > 0);
        if (may_be && is_next_axis(*point.back()->subject, *other.subject)) {
          point.push_back(&other);
        } else if (may_be && is_next_axis(*other.subject, *point.front()->subject)) {
          point.insert(point.begin(), &other);
        }
      }
    }
    return point;
  }

  void choose_hero(std::span<const Candidate* const> places) {
    double best = 0;
    for (const Candidate* place : places) {
      const std::vector<const Candidate*> point = point_of(*place, places);
      // Menus have gliding values too, but no points.
      const double merit = place->merit * (point.size() > 1 ? 3 : 1);
      places_ = merit > best ? point : places_;
      best = std::max(best, merit);
    }
    places_.resize(best < least_merit ? 0 : places_.size());
    for (const Candidate* place : places) {
      if (places_.size() == 1 && !is_copy_of_a_place(*place) &&
          place->merit > std::max(least_merit, places_[0]->merit / 3)) {
        places_.push_back(place);
      }
    }
  }

  /// A heading, or a thing that moves only when it is pushed.
  void choose_other_places(std::span<const Candidate* const> places) {
    const std::size_t most = places_.size() + (trials_->has_names() ? most_other_places : 1);
    for (const Candidate* place : places.first(places_.empty() ? 0 : places.size())) {
      const std::string owner = owner_of(place->path());
      const bool is_heros = !owner.empty() && owner == owner_of(places_.front()->path());
      if (places_.size() < most && role_by_name(place->path()).empty() &&
          (is_heros || (owner.find('[') == std::string::npos && place->conduct.restlessness < 0.3 &&
                        (!trials_->has_names() || point_of(*place, places).size() > 1 ||
                         place->subject->variable->type()->kind == FieldType::Kind::real))) &&
          !is_copy_of_a_place(*place)) {
        places_.push_back(place);
      }
    }
  }

  /// What lies on the heap may lie elsewhere in the next round.
  const Candidate& lasting_copy_of(const Candidate& place) const {
    const Candidate* best = &place;
    for (const Candidate& other : all_) {
      if (!place.subject->is_static && other.subject->is_static &&
          other.conduct.answers >= best->conduct.answers * (best == &place ? 0.9 : 1.05) &&
          likeness_where_it_answers(place, other) > exact_copy_likeness) {
        best = &other;
      }
    }
    return *best;
  }

  static double likeness_where_it_answers(const Candidate& place, const Candidate& other) {
    constexpr std::size_t length = Trials::samples_a_run * Trials::runs_a_state;
    const auto part = [&](const Candidate& each) {
      return std::span(each.subject->series).subspan(place.conduct.best_state * length, length);
    };
    return likeness_of(part(place), part(other));
  }

  void add_speed_of(const Candidate& place) {
    const Candidate* best = nullptr;
    double most = speed_likeness;
    for (const Candidate& other : all_) {
      const bool is_kin = trials_->has_names() && owner_of(other.path()) == owner_of(place.path());
      const double likeness =
          likeness_to_steps(other.subject->series, place.subject->series, place.conduct.range) +
          (is_kin ? 0.1 : 0);
      best = likeness > most && std::ranges::count(places_, &other) == 0 ? &other : best;
      most = best == &other ? likeness : most;
    }
    // A speed's other axes are speeds too, however often a wall has hidden that.
    for (const Candidate* axis :
         best != nullptr ? point_of(*best, {}) : std::vector<const Candidate*>()) {
      if (!is_chosen(*axis)) {
        add(*axis, "speed");
      }
    }
  }

  void add_counts(const Nominee& hero) {
    std::size_t flags = 0;
    std::size_t counts = 0;
    const std::string own = owner_of(hero.path);
    std::vector<Candidate> ranked = trials_->has_names() ? all_ : std::vector<Candidate>();
    std::ranges::stable_sort(ranked, {}, [&](const Candidate& each) {
      return (own.empty() || !each.path().starts_with(own)) && role_by_name(each.path()).empty();
    });
    for (const Candidate& each : ranked) {
      const Conduct& conduct = each.conduct;
      const bool is_heros = !own.empty() && owner_of(each.path()) == own;
      const bool is_whole = std::ranges::all_of(each.subject->at_outset, [](const auto& sample) {
        return !(std::abs(sample.second) >= widest_count) &&
               !(sample.second > std::floor(sample.second));
      });
      if (is_chosen(each) || is_beside_play(each.path()) || each.subject->is_scratch || !is_whole ||
          conduct.range >= widest_count || conduct.restlessness > 0.6) {
        continue;
      }
      const bool is_beside_point = role_by_name(each.path()).empty() &&
                                   (each.subject->is_clock || is_remote(each.path(), hero));
      if (conduct.changes_a_second < most_count_changes_a_second && !is_of_a_crowd(each) &&
          !is_beside_point) {
        if (++counts <= most_counts) {
          add(each, role_of_count(*each.subject));
        }
      } else if (is_heros && conduct.values <= 3 && conduct.answers > 0 &&
                 ++flags <= most_hero_flags) {
        add(each, "mode");
      }
    }
  }

  /// It belongs to something else that moves by itself, such as an enemy or a spark.
  bool is_of_a_crowd(const Candidate& candidate) const {
    const std::string owner = owner_of(candidate.path());
    const auto is_of_owner = [&](const std::string& path) { return path.starts_with(owner); };
    const std::string own = places_.empty() ? "" : owner_of(places_.front()->path());
    if (owner.empty() || own.starts_with(owner) ||
        (!own.empty() && owner.starts_with(own) &&
         owner.find('>', own.size()) == std::string::npos)) {
      return false;
    }
    const bool is_like_hero =
        !own.empty() && std::ranges::count(all_, owner + places_.front()->path().substr(own.size()),
                                           &Candidate::path) > 0;
    return is_like_hero ||
           ((owner.find('[') != std::string::npos || std::ranges::count(owner, '>') > 1) &&
            std::ranges::any_of(all_, [&](const Candidate& other) {
              return is_of_owner(other.path()) &&
                     other.conduct.changes_a_second >= most_count_changes_a_second;
            }));
  }

  Trials* trials_;
  double hang_seconds_;
  std::vector<Candidate> all_;
  /// The hero's axes come first.
  std::vector<const Candidate*> places_;
  std::vector<FoundProbe> probes_;
};

}  // namespace

std::vector<FoundProbe> chosen_probes(Trials& trials, double hang_seconds) {
  return Chooser(trials, hang_seconds).run();
}

}  // namespace playproof
