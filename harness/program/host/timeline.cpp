#include "program/host/timeline.hpp"

#include <fmt/core.h>

#include "playproof/detail/digest.hpp"
#include "playproof/words.hpp"

#include "core/sizes.hpp"
#include "platform/log.hpp"
#include "program/host/same_processor.hpp"

namespace playproof {
namespace {

constexpr std::int64_t never_paints = std::numeric_limits<std::int64_t>::max();
/// Play leaves a fork this often, and so does going back where it took the second number.
constexpr std::int64_t ticks_between_forks = 200;
constexpr std::int64_t ticks_worth_a_fork = 24;
/// Who has asked for one frame often asks for the next.
constexpr std::int64_t ticks_of_painting = 4;
constexpr std::int64_t ticks_of_a_check = 180;
constexpr std::size_t most_forks = 96;
constexpr std::size_t fewest_forks = 4;
constexpr std::size_t most_fork_bytes = 1536 * megabyte;

std::uint32_t digest_of(const Sight& sight) {
  const std::uint64_t signs = digest_bytes(std::as_bytes(std::span(&sight.signs, 1)),
                                           2 * sight.frames + (sight.has_quit ? 1 : 0));
  return static_cast<std::uint32_t>(digest_values(sight.texts, signs));
}

GameFailure divergence_at(std::int64_t tick, const ProgramNotes& notes) {
  return GameFailure(nondeterminism(tick, likeliest_cause(notes)));
}

}  // namespace

struct Timeline::Moment {
  Moment() = default;
  Moment(const Moment&) = delete;
  Moment& operator=(const Moment&) = delete;
  /// A long line of them must not be let go by recursion.
  ~Moment() {
    while (parent.use_count() == 1) {
      parent = MomentPointer(std::move(parent->parent));
    }
  }

  static std::unique_ptr<Moment> after(MomentPointer parent) {
    auto next = std::make_unique<Moment>();
    next->seed = parent->seed;
    next->tick = parent->tick;
    next->parent = std::move(parent);
    return next;
  }

  std::int64_t first_tick() const { return tick - std::ssize(steps) + 1; }
  std::span<const Event> events_of(std::size_t step) const {
    const std::size_t first = step == 0 ? 0 : steps[step - 1].events_end;
    return std::span(events).subspan(first, steps[step].events_end - first);
  }

  struct Step {
    std::uint32_t events_end = 0;
    std::uint32_t digest = 0;
  };

  mutable MomentPointer parent;
  std::uint32_t seed = 0;
  /// Only a launch has them.
  std::shared_ptr<const Conditions> conditions;
  std::int64_t tick = 0;
  std::vector<Step> steps;
  std::vector<Event> events;
  Sight sight;
  /// One that has this has no steps.
  Poke poke;
};

Timeline::Timeline(Program program)
    : program_(std::move(program)),
      breakpoints_(program_.sites ? program_.sites() : std::span<const FileSites>()) {}
Timeline::~Timeline() {
  stop_sharing_processor();
  log_detail(
      fmt::format("{}: {} new ticks, {} in all, {} with pixels; {} times back, {} of them for "
                  "pixels, {} by a launch",
                  program_.file, tally_.new_ticks, tally_.ticks, tally_.painted_ticks,
                  tally_.returns, tally_.returns_for_pixels, tally_.launches));
}

void Timeline::set_conditions(const Conditions& conditions) {
  if (conditions != *conditions_) {
    conditions_ = std::make_shared<Conditions>(conditions);
    launches_.clear();
  }
}

void Timeline::launch(std::uint32_t seed) {
  if (!launches_.contains(seed)) {
    ProgramProcess first(program_, seed, *conditions_, notes_, breakpoints_);
    auto root = std::make_shared<Moment>();
    root->seed = seed;
    root->conditions = conditions_;
    root->sight = first.sight();
    launches_[seed] = root;
    forks_.push_front({root, std::move(first)});
  }
  restore(launches_[seed]);
}

std::int64_t Timeline::tick() const {
  return recent_->tick;
}

Timeline::MomentPointer Timeline::keep() {
  if (!recent_->steps.empty()) {
    recent_->sight = sight_;
    recent_ = Moment::after(std::move(recent_));
  }
  return recent_->parent;
}

void Timeline::poke(const Poke& write) {
  std::unique_ptr<Moment> poked = Moment::after(keep());
  write(&live());
  poked->sight = sight_;
  poked->poke = write;
  recent_ = Moment::after(std::move(poked));
}

void Timeline::restore(MomentPointer moment) {
  if (recent_ && recent_->steps.empty() && recent_->parent == moment) {
    return;
  }
  sight_ = moment->sight;
  recent_ = Moment::after(std::move(moment));
  frame_.reset();
  live_.reset();
  paints_until_ = -1;
}

Timeline::Path Timeline::path_here() {
  Path path;
  for (MomentPointer moment = keep(); moment; moment = moment->parent) {
    path.push_back(moment);
  }
  std::ranges::reverse(path);
  return path;
}

void Timeline::leave_fork(const MomentPointer& moment, ProgramProcess& process) {
  if (!notes_.unforkable.empty() || process.sight().has_quit ||
      std::ranges::count(forks_, moment, &Fork::moment) > 0) {
    return;
  }
  const std::size_t own_bytes = process.take_bytes_written();
  std::size_t bytes = own_bytes;
  std::size_t count = 1;
  forks_.remove_if([&](const Fork& fork) {
    bytes += fork.bytes;
    return ++count > fewest_forks && (count > most_forks || bytes > most_fork_bytes);
  });
  forks_.push_front({moment, process.fork(), own_bytes});
}

/// Gives a process that is no later than `latest`, and the index of its moment.
std::pair<ProgramProcess, std::size_t> Timeline::set_out(const Path& path, std::int64_t latest) {
  if (!notes_.unforkable.empty()) {
    forks_.clear();
  }
  auto best = forks_.end();
  std::size_t index = 0;
  for (auto fork = forks_.begin(); fork != forks_.end(); ++fork) {
    const std::int64_t tick = fork->moment->tick;
    const auto alike = std::ranges::equal_range(path, tick, {}, &Moment::tick);
    const auto found = std::ranges::find(alike, fork->moment);
    if (tick <= latest && found != alike.end() &&
        (best == forks_.end() || std::cmp_greater(found - path.begin(), index))) {
      best = fork;
      index = found - path.begin();
    }
  }
  if (best != forks_.end()) {
    forks_.splice(forks_.begin(), forks_, best);
    return {best->process.fork(), index};
  }
  ++tally_.launches;
  ProgramProcess first(program_, path.front()->seed, *path.front()->conditions, notes_,
                       breakpoints_);
  if (digest_of(first.sight()) != digest_of(path.front()->sight)) {
    throw divergence_at(0, notes_);
  }
  leave_fork(path.front(), first);
  return {std::move(first), 0};
}

/// `path` is null for the present one.
void Timeline::advance(ProgramProcess& process, const Path* path, std::int64_t tick,
                       std::span<const Event> events, bool paints) {
  ++tally_.ticks;
  tally_.painted_ticks += paints ? 1 : 0;
  std::int64_t painted_from = never_paints;
  for (auto from = process.step(events, paints); from; from = process.step(events, true)) {
    painted_from = *from < painted_from ? *from : 0;
    process = replayed_to(path != nullptr ? *path : path_here(), tick - 1, painted_from);
    unforked_ticks_ = ticks_between_forks;
  }
}

ProgramProcess Timeline::replayed_to(const Path& path, std::int64_t tick,
                                     std::int64_t paints_from) {
  auto [process, index] = set_out(path, std::clamp<std::int64_t>(paints_from - 1, 0, tick));
  unforked_ticks_ = 0;
  ++tally_.returns;
  tally_.returns_for_pixels += paints_from != never_paints ? 1 : 0;
  while (++index < path.size()) {
    const Moment& moment = *path[index];
    for (std::int64_t next = moment.first_tick(); next <= std::min(tick, moment.tick); ++next) {
      const std::size_t step = next - moment.first_tick();
      advance(process, &path, next, moment.events_of(step), next >= paints_from);
      if (digest_of(process.sight()) != moment.steps[step].digest) {
        throw divergence_at(next, notes_);
      }
      ++unforked_ticks_;
    }
    if (moment.tick <= tick && moment.poke) {
      moment.poke(&process);
    }
    if (moment.tick <= tick &&
        unforked_ticks_ >= (moment.tick == tick ? ticks_worth_a_fork : ticks_between_forks)) {
      leave_fork(path[index], process);
      unforked_ticks_ = 0;
    }
  }
  return std::move(process);
}

/// If a fork plays otherwise than the first time, a fresh process may still not.
ProgramProcess Timeline::played_to(const Path& path, std::int64_t tick, std::int64_t paints_from) {
  try {
    return replayed_to(path, tick, paints_from);
  } catch (const GameFailure& failure) {
    if (!notes_.unforkable.empty()) {
      throw failure.failure().signature == nondeterminism_signature ? failure
                                                                    : divergence_at(tick, notes_);
    }
  }
  notes_.unforkable = "a fork of it played otherwise than it had";
  return played_to(path, tick, paints_from);
}

ProgramProcess& Timeline::live() {
  if (!live_) {
    live_ = played_to(path_here(), tick(), never_paints);
  }
  return *live_;
}

/// A failure that may come of a dare must come again without.
void Timeline::advance_live(std::span<const Event> events) {
  ProgramProcess& process = live();
  try {
    advance(process, nullptr, tick() + 1, events, tick() < paints_until_ || notes_.samples);
  } catch (const GameFailure& error) {
    if (!notes_.has_dared || !true_failures_.insert(error.failure().signature).second) {
      throw;
    }
    live_ = played_again_with_pixels();
    advance(*live_, nullptr, tick() + 1, events, true);
    throw divergence_at(tick() + 1, notes_);
  }
}

void Timeline::step(std::span<const Event> events) {
  if (!sight_.has_quit) {
    try {
      advance_live(events);
    } catch (...) {
      live_.reset();
      throw;
    }
    breakpoints_.note_step();
    if (std::exchange(sight_, live_->sight()).frames != sight_.frames || sight_.has_quit) {
      frame_.reset();
    }
  }
  ++tally_.new_ticks;
  ++recent_->tick;
  recent_->events.insert(recent_->events.end(), events.begin(), events.end());
  recent_->steps.push_back({static_cast<std::uint32_t>(recent_->events.size()), digest_of(sight_)});
  if (!sight_.has_quit && ++unforked_ticks_ >= ticks_between_forks) {
    leave_fork(keep(), *live_);
    unforked_ticks_ = 0;
  }
}

const ProgramFrame& Timeline::frame() {
  if (!frame_) {
    ProgramFrame frame;
    std::int64_t painted_from = never_paints;
    while (const std::optional<std::int64_t> from = live().shoot(frame)) {
      if (painted_from == 0) {
        throw BadInput("the program's last frame cannot be read: it has no window");
      }
      painted_from = *from < painted_from ? *from : 0;
      live_ = played_to(path_here(), tick(), painted_from);
    }
    frame_ = std::move(frame);
    paints_until_ = tick() + ticks_of_painting;
  }
  return *frame_;
}

void Timeline::check_dare() {
  played_again_with_pixels();
}

ProgramProcess Timeline::played_again_with_pixels() {
  return played_to(path_here(), tick(), std::max<std::int64_t>(0, tick() - ticks_of_a_check));
}

ProgramSamples Timeline::attend() {
  return std::exchange(notes_.samples, ProgramSamples()).value_or(ProgramSamples());
}

std::string Timeline::last_words() {
  return live().last_words();
}

}  // namespace playproof
