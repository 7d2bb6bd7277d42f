#include "explore/probes/trials.hpp"

#include <cmath>

#include <fmt/core.h>

#include "playproof/detail/program_view.hpp"

#include "explore/input/move.hpp"
#include "inspect/game_variables.hpp"
#include "platform/log.hpp"

namespace playproof {
namespace {

constexpr std::size_t most_followed_states = 8;
constexpr std::size_t sifted_runs = 3;
constexpr std::size_t sifted_samples = 30;
constexpr std::size_t clock_samples = 6;
constexpr std::size_t samples_before_nudge = 12;
constexpr int samples_after_nudge = 4;
/// A state is in play if so many times its answering values are as many as the best one has.
constexpr std::size_t answering_ratio = 8;
constexpr int key_trial_ticks = 24;
constexpr std::size_t key_trial_stride = 3;
constexpr Keys leaving_keys{Key::escape, Key::enter, Key::pad_start, Key::pad_back};

std::uint32_t loop_of(const Session& session) {
  const ProgramView* program = session.instance().program();
  return program != nullptr ? program->loop() : 0;
}

double value_of(const Variable& variable) {
  const Reading reading = variable.read();
  return reading.kind == Reading::Kind::number && std::isfinite(reading.number)
             ? static_cast<double>(reading.number)
             : std::nan("");
}

}  // namespace

Trials::Trials(Session& session, Inspection& inspection, const Places& places, std::uint32_t seed)
    : session_(&session),
      inspection_(&inspection),
      inputs_(session, places.effects),
      seed_(seed),
      sample_ticks_(
          std::max(1, static_cast<int>(session.game().ticks_per_second / samples_a_second))) {
  const Inspector game = inspector_of(session.instance(), inspection);
  has_names_ = !is_of_program() || std::ranges::any_of(game.debug().files(), [](const auto& file) {
    return std::ranges::any_of(file.index().entries, [](const auto& entry) {
      return entry.kind == dwarf::NameIndex::Kind::local ||
             entry.kind == dwarf::NameIndex::Kind::record;
    });
  });
  keys_ = places.keys;
  sieve_ = has_names_ ? sieve_of_names() : sieve_of_words();
  choose_states(places);
  follow(places);
}

Move Trials::any_move(Rng& rng) const {
  const Controls& controls = session_->game().controls;
  const double chance_of_others = controls.keys.empty() ? 1 : 0.15;
  if ((controls.pointer || !controls.axes.empty()) && rng.chance(chance_of_others)) {
    const bool points = controls.axes.empty() || (controls.pointer && rng.chance(0.5));
    return {.events =
                inputs_.any_move(points ? InputClass::pointer : InputClass::axes, rng).events};
  }
  const std::vector<Key>& keys = !keys_.empty()                ? keys_
                                 : inputs_.effects().are_known ? inputs_.acting_keys()
                                                               : inputs_.keys();
  Keys button;
  for (int count = keys.empty() ? 0 : rng.below(3); count > 0; --count) {
    button.add(rng.pick(keys));
  }
  return {.hold = joined(rng.pick(inputs_.directions()),
                         is_of_program() ? button.without(leaving_keys) : button)};
}

bool Trials::play(const Session::Bookmark& state, std::size_t run, std::size_t samples,
                  const std::function<void()>& sample) {
  session_->load(state);
  Rng rng{Rng{static_cast<std::uint32_t>(seed_ + 977 * run + 31 * state.tick)}.next_bits()};
  bool goes_on = true;
  for (std::size_t left = samples; goes_on && left > 0;) {
    const std::size_t length = std::min<std::size_t>(left, 5 + rng.below(10));
    left -= length;
    goes_on = play_move(
        run == 0 ? Move() : any_move(rng), static_cast<int>(length) * sample_ticks_,
        session_->input(), [&](const Event& event) { session_->send(event); },
        [&](int tick) {
          return steps_on(*session_) && (tick % sample_ticks_ != 0 || (sample(), true));
        });
  }
  return goes_on;
}

/// Nothing counts that comes of going to another screen.
std::size_t Trials::sift(const Session::Bookmark& state) {
  session_->load(state);
  const std::uint32_t loop = loop_of(*session_);
  for (std::size_t run = 0, looks = 0; run < 2 * sifted_runs && looks < sifted_runs; ++run) {
    if (play(state, run, sifted_samples, [] {}) && loop_of(*session_) == loop) {
      Inspector game = inspector_of(session_->instance(), *inspection_);
      sieve_->look(game, looks++ == 0);
    } else if (run == 0) {
      break;
    }
  }
  return sieve_->end_state();
}

void Trials::try_keys(const Session::Bookmark& state) {
  const auto outcome_of = [&](Keys keys) {
    session_->load(state);
    const std::uint32_t loop = loop_of(*session_);
    std::uint64_t frames = 0;
    const bool goes_on = play_move(
        {.hold = keys}, key_trial_ticks, session_->input(),
        [&](const Event& event) { session_->send(event); },
        [&](int /*tick*/) {
          return steps_on(*session_) &&
                 (frames = 31 * frames + hash_of(session_->instance().fields()), true);
        });
    return goes_on && loop_of(*session_) == loop ? frames : 0;
  };
  const std::uint64_t plain = outcome_of({});
  std::vector<Key> untried = inputs_.keys();
  std::erase_if(untried, [&](Key key) {
    return leaving_keys.has(key) || name_of(key).starts_with("pad") ||
           std::ranges::count(keys_, key) > 0;
  });
  std::erase_if(untried, [&](Key key) {
    const std::uint64_t outcome = outcome_of(key);
    return outcome == plain || outcome == 0;
  });
  // Any key will do to end a demonstration.
  if (2 * untried.size() < inputs_.keys().size()) {
    std::ranges::copy(untried, std::back_inserter(keys_));
  }
}

void Trials::choose_states(const Places& places) {
  std::vector<std::pair<std::size_t, std::size_t>> ranked;
  for (std::size_t i = 0; i < places.states.size(); ++i) {
    ranked.emplace_back(sift(places.states[i]), i);
    log_detail(
        fmt::format("at tick {}, {} values answer", places.states[i].tick, ranked.back().first));
  }
  std::ranges::stable_sort(ranked, std::greater(), [](const auto& each) { return each.first; });
  for (const auto& [answers, index] :
       std::span(ranked).first(std::min(ranked.size(), most_followed_states))) {
    if (answers * answering_ratio >= ranked.front().first && (answers > 0 || has_names_)) {
      const Route& route = places.routes[index];
      way_in_ = chosen_.empty() || route.ticks < way_in_.ticks ? route : way_in_;
      chosen_.push_back(places.states[index]);
    }
  }
  add_later_states(ranked.empty() ? 0 : ranked.front().first);
}

/// Where few are in play, more are made from those.
void Trials::add_later_states(std::size_t most_answers) {
  const std::size_t given = chosen_.size();
  for (std::size_t i = 0; given > 0 && i < most_followed_states; ++i) {
    if (is_of_program() && i % key_trial_stride == 0) {
      try_keys(chosen_[i == 0 ? 0 : chosen_.size() - 1]);
    }
    const std::size_t from = i < given ? i : chosen_.size() - 1;
    if (chosen_.size() < most_followed_states && play(chosen_[from], 1 + i, samples_a_run, [] {})) {
      if (Session::Bookmark state = session_->save();
          sift(state) * answering_ratio >= most_answers) {
        chosen_.push_back(std::move(state));
      }
    }
  }
}

void Trials::look_at_outset(const Session::Bookmark& state) {
  session_->load(state);
  std::vector<double> latest;
  latest.reserve(subjects_.size());
  for (Subject& subject : subjects_) {
    latest.push_back(
        subject.at_outset.emplace_back(state.tick, value_of(*subject.variable)).second);
  }
  std::vector<std::size_t> rises(subjects_.size());
  play(state, 0, clock_samples, [&] {
    for (std::size_t i = 0; i < subjects_.size(); ++i) {
      const double now = value_of(*subjects_[i].variable);
      rises[i] += now > std::exchange(latest[i], now) ? 1 : 0;
      subjects_[i].is_clock |= rises[i] == clock_samples;
    }
  });
}

void Trials::follow(const Places& places) {
  for (const Nominee& nominee : chosen_.empty() ? std::vector<Nominee>() : sieve_->nominees()) {
    try {
      subjects_.push_back({nominee, session_->instance().variables()->find(nominee.path)});
    } catch (const BadInput&) {
      // No path means it alone.
      continue;
    }
  }
  for (const Session::Bookmark& state :
       has_names_ ? std::span(places.states) : std::span<const Session::Bookmark>()) {
    look_at_outset(state);
  }
  for (std::size_t run = 0; run < chosen_.size() * runs_a_state; ++run) {
    play(chosen_[run / runs_a_state], run % runs_a_state, samples_a_run, [&] {
      for (Subject& subject : subjects_) {
        subject.series.push_back(value_of(*subject.variable));
      }
    });
    for (Subject& subject : subjects_) {
      subject.series.resize((run + 1) * samples_a_run, std::nan(""));
    }
  }
}

std::vector<Nominee> Trials::sleepers(const Nominee& hero) {
  if (!chosen_.empty()) {
    session_->load(chosen_.front());
  }
  Inspector game = inspector_of(session_->instance(), *inspection_);
  return sieve_->sleepers(hero, game);
}

bool Trials::keeps_nudge(const Subject& subject, std::size_t state, double nudge) {
  const auto wait = [&] {
    int ticks = samples_after_nudge * sample_ticks_;
    while (ticks-- > 0 && steps_on(*session_)) {
    }
    return ticks < 0;
  };
  if (!midway_.contains(state)) {
    play(chosen_[state], 1, samples_before_nudge, [] {});
    midway_[state].first = session_->save();
    wait();
    midway_[state].second = session_->save();
  }
  session_->load(midway_[state].second);
  const double usual = value_of(*subject.variable);
  return std::ranges::any_of(std::array{nudge, -nudge}, [&](double by) {
    session_->load(midway_[state].first);
    const bool is_real = subject.variable->type()->kind == FieldType::Kind::real;
    const double value = value_of(*subject.variable) + by;
    try {
      session_->instance().set(subject.path,
                               is_real ? fmt::format("{}", value) : fmt::format("{:.0f}", value));
    } catch (const BadInput& error) {
      // One that lies in a register is no copy.
      return std::string_view(error.what()).ends_with("-O0");
    }
    return wait() && (value_of(*subject.variable) - usual) / by > 0.3;
  });
}

}  // namespace playproof
