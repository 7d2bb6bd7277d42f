#include "explore/probes/trials.hpp"

#include <cmath>

#include <fmt/core.h>

#include "explore/input/move.hpp"
#include "inspect/game_variables.hpp"

namespace playproof {
namespace {

constexpr std::size_t most_followed_states = 8;
constexpr std::size_t sifted_runs = 3;
constexpr std::size_t sifted_samples = 30;
constexpr std::size_t samples_before_nudge = 12;
constexpr int samples_after_nudge = 4;
constexpr Keys leaving_keys{Key::escape, Key::enter, Key::pad_start, Key::pad_back};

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
      sample_ticks_(std::max(1, static_cast<int>(session.game().ticks_per_second / samples_a_second))) {
  const Inspector game = inspector_of(session.instance(), inspection);
  has_names_ = !is_of_program() || std::ranges::any_of(game.debug().files(), [](const auto& file) {
    return std::ranges::any_of(file.index().entries, [](const auto& entry) {
      return entry.kind == dwarf::NameIndex::Kind::local || entry.kind == dwarf::NameIndex::Kind::record;
    });
  });
  sieve_ = has_names_ ? sieve_of_names() : sieve_of_words();
  sift(places);
  follow(places);
}

Move Trials::any_move(Rng& rng) const {
  const Controls& controls = session_->game().controls;
  const double chance_of_others = controls.keys.empty() ? 1 : 0.15;
  if ((controls.pointer || !controls.axes.empty()) && rng.chance(chance_of_others)) {
    const bool points = controls.axes.empty() || (controls.pointer && rng.chance(0.5));
    return {.events = inputs_.any_move(points ? InputClass::pointer : InputClass::axes, rng).events};
  }
  const std::vector<Key>& keys = inputs_.effects().are_known ? inputs_.acting_keys() : inputs_.keys();
  const Keys button = keys.empty() || rng.chance(0.3) ? Keys() : Keys(rng.pick(keys));
  return {.hold = joined(rng.pick(inputs_.directions()), is_of_program() ? button.without(leaving_keys) : button)};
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
        [&](int tick) { return steps_on(*session_) && (tick % sample_ticks_ != 0 || (sample(), true)); });
  }
  return goes_on;
}

void Trials::sift(const Places& places) {
  std::vector<std::pair<std::size_t, const Session::Bookmark*>> ranked;
  for (const Session::Bookmark& state : places.states) {
    for (std::size_t run = 0; run < sifted_runs && play(state, run, sifted_samples, [] {}); ++run) {
      Inspector game = inspector_of(session_->instance(), *inspection_);
      sieve_->look(game, run == 0);
    }
    ranked.emplace_back(sieve_->end_state(), &state);
  }
  std::ranges::stable_sort(ranked, std::greater(), [](const auto& each) { return each.first; });
  for (const auto& [answers, state] : std::span(ranked).first(std::min(ranked.size(), most_followed_states))) {
    chosen_.insert(chosen_.end(), answers > 0 || has_names_ ? 1 : 0, *state);
  }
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
  for (const Session::Bookmark& state : has_names_ ? std::span(places.states) : std::span<const Session::Bookmark>()) {
    session_->load(state);
    for (Subject& subject : subjects_) {
      subject.at_outset.emplace_back(state.tick, value_of(*subject.variable));
    }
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
      session_->instance().set(subject.path, is_real ? fmt::format("{}", value) : fmt::format("{:.0f}", value));
    } catch (const BadInput& error) {
      // One that lies in a register is no copy.
      return std::string_view(error.what()).ends_with("-O0");
    }
    return wait() && (value_of(*subject.variable) - usual) / by > 0.3;
  });
}

}  // namespace playproof
