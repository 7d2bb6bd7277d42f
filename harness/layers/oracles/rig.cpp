#include "layers/oracles/rig.hpp"

#include "playproof/detail/digest.hpp"
#include "playproof/detail/program_view.hpp"
#include "playproof/draw_list.hpp"

#include "platform/shared_value.hpp"
#include "project/jobs/replay.hpp"

namespace playproof::oracles {
namespace {

constexpr std::int64_t ticks_between_bookmarks = 60;

std::uint64_t way_with(std::uint64_t way, const Event& event) {
  return digest_values(format_event(event), way);
}

std::uint64_t way_a_tick_on(std::uint64_t way) {
  return digest_values(std::string_view("tick"), way);
}

std::uint64_t way_to_opening(const Trail& trail, const Conditions& conditions) {
  std::string all = format_setup(trail.setup) + trail.opening +
                    encode(conditions.display_rate, conditions.logs_files, conditions.meters_heap,
                           conditions.counts_instructions, conditions.outlives_reports);
  for (const auto& [path, entry] : conditions.disk.entries) {
    all += encode(path, entry.kind, entry.bytes);
  }
  return digest_values(all);
}

/// Calls `visit(tick, way)` for each tick of these events, up to the last.
template <class Visit>
void trace_way(std::span<const TimedEvent> events, std::uint64_t way, std::int64_t last,
               Visit visit) {
  for (std::int64_t tick = 0; tick < last;) {
    for (; !events.empty() && events.front().tick <= tick; events = events.subspan(1)) {
      way = way_with(way, events.front().event);
    }
    visit(++tick, way = way_a_tick_on(way));
  }
}

void open(Session& session, const Trail& trail) {
  session.reseed(trail.setup.seed.value_or(session.game().default_seed));
  session.send(Event::resize({}));
  trail.opening.empty() ? session.launch() : session.start();
}

}  // namespace

Take::Take(Session& session, const Route& route, const Setting& setting, Bookmarks* bookmarks,
           std::uint64_t way)
    : session_(&session),
      events_(route.events),
      draws_every_(setting.draws_every),
      draws_from_(setting.draws_from),
      bookmarks_(bookmarks),
      way_(way) {
  if (session.game().is_program) {
    program_meter_.emplace(timeline());
  } else if (setting.conditions.meters_heap) {
    own_meter_.emplace(session.game().opaque);
  }
}

Meter& Take::meter() {
  return program_meter_ ? static_cast<Meter&>(*program_meter_) : own_meter_.value();
}

void Take::step_game() {
  const auto tick = [&]() -> std::int64_t {
    const bool is_shown = draws_every_ > 0 && tick_ >= draws_from_ && tick_ % draws_every_ == 0;
    Instance& game = session_->instance();
    if (is_shown) {
      game.remember();
    }
    session_->step_unchecked();
    if (!is_shown || session_->game().is_program) {
      return 0;
    }
    Cues cues;
    game.sound(cues);
    DrawList list({.window = session_->input().window()});
    game.draw(list.view(), list);
    return std::ssize(list.drawing().operations);
  };
  own_meter_ ? own_meter_->measure(tick) : void(tick());
}

void Take::send_due_events() {
  for (; !events_.empty() && events_begin_ + events_.front().tick <= tick_;
       events_ = events_.subspan(1)) {
    session_->send(events_.front().event);
    way_ = bookmarks_ != nullptr ? way_with(way_, events_.front().event) : 0;
  }
}

bool Take::step() {
  const ProgramView* program = session_->instance().program();
  if (failure_ || (program != nullptr && program->has_quit())) {
    return false;
  }
  send_due_events();
  try {
    step_game();
  } catch (const GameFailure& error) {
    failure_ = failure_of(error, session_->tick());
    return false;
  }
  way_ = bookmarks_ != nullptr ? way_a_tick_on(way_) : 0;
  if (++tick_ % ticks_between_bookmarks == 0) {
    leave_bookmark();
  }
  return program == nullptr || !program->has_quit();
}

void Take::leave_bookmark() {
  if (bookmarks_ != nullptr && !bookmarks_->contains(way_)) {
    (*bookmarks_)[way_] = session_->save();
  }
}

bool Take::play_to(std::int64_t tick) {
  while (tick_ < tick) {
    if (!step()) {
      return false;
    }
  }
  return true;
}

bool Take::play(const Route& more) {
  events_ = more.events;
  events_begin_ = tick_;
  const bool goes_on = wait(more.ticks);
  send_due_events();
  events_ = {};
  return goes_on;
}

void Take::leap_toward(std::int64_t tick) {
  trace_way(events_, way_, tick, [&](std::int64_t later, std::uint64_t way) {
    if (bookmarks_->contains(way)) {
      tick_ = later;
      way_ = way;
    }
  });
  session_->load(bookmarks_->at(way_));
  events_ = {std::ranges::lower_bound(events_, tick_, {}, &TimedEvent::tick), events_.end()};
}

void Take::meddle(const std::function<void(const ProgramProcess&)>& deed) {
  bookmarks_ = nullptr;
  timeline().poke(
      [deed](const AddressSpace* space) { deed(*static_cast<const ProgramProcess*>(space)); });
}

Rig::Rig(const Project& project, const Game& game, bool dares)
    : project_(&project), game_(&game), dares_(dares) {
  // What a game makes once, as on its loading screen, every trial then has.
  if (!game.is_program) {
    const Session session(project, {.game = game.name});
    DrawList list({}, DrawList::Purpose::loading);
    session.instance().draw(list.view(), list);
  }
}

Session& Rig::session_for(const TapeSetup& setup) {
  Session& session = sessions_.try_emplace(setup.stage, *project_, setup).first->second;
  if (dares_) {
    session.instance().program()->dare();
  }
  return session;
}

std::int64_t Rig::ticks_shared(const Trail& trail, const Setting& setting) {
  std::int64_t shared = 0;
  trace_way(trail.route.events, way_to_opening(trail, setting.conditions),
            game_->is_program ? trail.route.ticks : 0, [&](std::int64_t tick, std::uint64_t way) {
              shared = bookmarks_.contains(way) ? tick : shared;
            });
  return shared;
}

std::optional<std::string> Rig::run_program(const Trail& trail, const Setting& setting,
                                            std::int64_t from, const Work& work,
                                            std::optional<Failure>& failure) {
  Session& session = session_for(trail.setup);
  const std::uint64_t way = way_to_opening(trail, setting.conditions);
  Take take(session, trail.route, setting, &bookmarks_, way);
  std::optional<std::string> answer;
  try {
    if (!bookmarks_.contains(way)) {
      take.timeline().set_conditions(setting.conditions);
      open(session, trail);
      take.leave_bookmark();
    }
  } catch (const BadInput& refusal) {
    // Only under these conditions does it not start.
    const std::string_view words = refusal.what();
    const std::string_view cause = words.substr(words.find(": ") + 2);
    const std::size_t end = std::min(cause.find(". "), cause.size());
    failure = {.happened = std::string(cause.substr(0, end)), .stack = std::string(cause)};
    return answer;
  }
  take.leap_toward(from);
  const std::int64_t first = take.tick();
  if (take.play_to(from)) {
    take.leave_bookmark();
    answer = work(take);
  }
  ticks_ += take.tick() - first;
  failure = take.failure();
  return answer;
}

std::optional<std::string> Rig::run_encoded(const Trail& trail, const Setting& setting,
                                            std::int64_t from, const Work& work,
                                            std::optional<Failure>& failure) {
  if (game_->is_program) {
    try {
      return run_program(trail, setting, from, work, failure);
    } catch (const GameFailure& error) {
      failure = error.failure();
      return std::nullopt;
    }
  }
  const SharedValue<std::int64_t> played;
  const auto play = [&] {
    Session session(*project_, trail.setup);
    open(session, trail);
    Take take(session, trail.route, setting);
    take.play_to(from);
    std::string answer = work(take);
    *played = take.tick();
    return answer;
  };
  *played = trail.route.ticks;
  TaskOutcome outcome = run_isolated(play, project_->settings().hang_seconds);
  ticks_ += *played;
  if (outcome.death) {
    rethrow_refusal(*outcome.death);
    failure = failure_of(*outcome.death, trail.route.ticks);
    failure->stack = outcome.death->stack;
    return std::nullopt;
  }
  return std::move(outcome.answer);
}

std::string obstacle_to_metering(const Project& /*project*/, const Game& game) {
  return game.is_program || can_meter_own_games() ? "" : "only a runner can count what a game does";
}

Trail rerouted(const Trail& trail, Route route) {
  return {trail.setup, trail.opening, std::move(route)};
}

Route keys_at_random(const Game& game, std::span<const Key> keys, std::int64_t seconds, Rng& rng) {
  Route route;
  while (!keys.empty() && route.ticks < seconds * game.ticks_per_second) {
    const Key key = rng.pick(keys);
    route.add(Event::key_down(key));
    route.ticks += 1 + rng.below(game.ticks_per_second / 2);
    route.add(Event::key_up(key));
  }
  route.ticks = std::max(route.ticks, seconds * game.ticks_per_second);
  return route;
}

Input input_after(const Route& route, std::int64_t ticks) {
  Input input;
  for (const auto& [tick, event] : route.events) {
    if (tick < ticks) {
      input.apply(event);
      input.end_tick();
    }
  }
  return input;
}

}  // namespace playproof::oracles
