#include "core/interpreter.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "playproof/words.hpp"

#include "core/declared_rules.hpp"
#include "core/expectation.hpp"
#include "core/fit.hpp"
#include "core/impression.hpp"
#include "core/snapshot.hpp"
#include "core/stages.hpp"
#include "core/tape/format.hpp"

namespace playproof {

struct Interpreter::Visitor {
  using Result = std::optional<Failure>;
  Interpreter& self;

  std::int64_t ticks(Duration duration) const {
    return ticks_in(duration, self.session().game().ticks_per_second);
  }
  const Instance& game() const { return self.session().instance(); }

  void refuse_unreadable(const Expectation& expectation) const {
    if (!expectation.judge(game(), self.tick()) && !expectation.obstacle(game()).empty()) {
      throw BadInput(expectation.obstacle(game()));
    }
  }

  Result operator()(const command::Setup& line) const {
    self.set_up(line);
    return {};
  }
  Result operator()(const command::Start& /*line*/) const {
    return self.jump(Audit::Origin::start, [&] {
      self.session_->start();
      self.started_ = true;
      self.begin_route();
      if (self.view().window != Window{}) {
        self.route_.add(Event::resize(self.view().window));
      }
    });
  }
  Result operator()(const command::Send& line) const {
    std::ranges::for_each(line.events, [&](const Event& event) { self.send(event); });
    return {};
  }
  Result operator()(const command::Tap& line) const {
    self.send(Event::key_down(line.key));
    Result failure = self.wait(1);
    self.send(Event::key_up(line.key));
    return failure;
  }
  Result operator()(const command::Wait& line) const { return self.wait(ticks(line.duration)); }

  Result operator()(const command::Until& line) const {
    const Expectation expectation(game(), line.condition);
    const std::int64_t most = ticks(line.within);
    if (most > max_tape_ticks) {
      throw too_many_ticks();
    }
    for (std::int64_t waited = 0; !expectation.holds(game(), self.tick()); ++waited) {
      if (waited == most) {
        refuse_unreadable(expectation);
        return Failure{"until/" + line.condition.path,
                       fmt::format("{} within {} ticks", to_string(line.condition), most),
                       expectation.actual(game(), self.tick()), self.tick()};
      }
      if (Result failure = self.wait(1)) {
        return failure;
      }
    }
    return {};
  }
  Result operator()(const command::Expect& line) const {
    const Expectation expectation(game(), line.condition);
    if (expectation.holds(game(), self.tick())) {
      return {};
    }
    refuse_unreadable(expectation);
    return Failure{"expect/" + line.condition.path, to_string(line.condition),
                   expectation.actual(game(), self.tick()), self.tick()};
  }
  Result operator()(const command::Sensed& line) const {
    Cues cues;
    DrawList list(self.view(), DrawList::Purpose::loading);
    line.drawn ? game().draw(self.view(), list) : game().sound(cues);
    const std::string digest = digest_named(
        line.drawn ? impressions_of(list, false) : impressions_of(cues, false), line.name);
    if (digest == line.digest) {
      return {};
    }
    const char* verb = line.drawn ? "drawn" : "heard";
    const auto state = [&](const std::string& text) {
      return text == "none" ? fmt::format("not {}", verb) : fmt::format("{} as {}", verb, text);
    };
    return Failure{fmt::format("expect/{}/{}", verb, line.name),
                   fmt::format("{} to be {}", line.name, state(line.digest)),
                   fmt::format("{} is {}", line.name, state(digest)), self.tick()};
  }

  Result operator()(const command::Checkpoint& line) const {
    if (self.session().hash() != line.hash && self.stale_checkpoints_++ == 0) {
      self.diverged_at_ = self.tick();
    }
    return {};
  }
  Result operator()(const command::Snapshot& line) const {
    if (const Instance& shown = game(); self.hooks_.snapshot) {
      self.hooks_.snapshot(snapshot_json(shown, self.tick(), line.paths));
    }
    return {};
  }

  Result operator()(const command::Set& line) const {
    return self.jump(Audit::Origin::elsewhere,
                     [&] { self.session_->instance().set(line.path, line.value); });
  }
  Result operator()(const command::Cheat& line) const {
    const BoundChecks::Cheat& cheat = cheat_for(self.session(), line);
    return self.jump(Audit::Origin::elsewhere, [&] {
      const Session::Bookmark before = self.session_->save();
      try {
        cheat.run(CheatArguments(line.arguments));
        self.session_->instance().remember();
      } catch (const BadInput& error) {
        self.session_->load(before);
        throw BadInput(fmt::format("cheat {}: {}", cheat.name, error.what()));
      }
    });
  }
  Result operator()(const command::Save& line) const {
    self.bookmarks_[line.name] = {self.session().save(), self.keep_route(), self.route_.ticks,
                                  self.started_};
    return {};
  }
  Result operator()(const command::Load& line) const {
    const auto found = self.bookmarks_.find(line.name);
    if (found == self.bookmarks_.end()) {
      std::vector<std::string> names;
      std::ranges::transform(self.bookmarks_, std::back_inserter(names),
                             [](const auto& entry) { return entry.first; });
      throw BadInput(unknown_name("bookmark", line.name, names));
    }
    return self.jump(Audit::Origin::elsewhere, [&] {
      self.session_->load(found->second.moment);
      self.return_to_route(found->second);
      self.started_ = found->second.started;
      // The window belongs to whoever watches, not to the bookmark.
      self.send(Event::resize(self.view_.window));
    });
  }

  Result operator()(const command::Shot& line) const {
    if (const Session& session = self.session(); self.hooks_.shot) {
      self.hooks_.shot(line.name, session, self.view());
    }
    return {};
  }
  Result operator()(const command::ShedEffects& line) const {
    self.view_.effects_shed = line.count;
    return {};
  }
  Result operator()(const command::Touch& line) const {
    self.view_.touch = line.on;
    return {};
  }
  Result operator()(Language language) const {
    self.view_.language = language;
    return {};
  }
  Result operator()(const DebugCamera& camera) const {
    self.view_.camera = camera;
    return {};
  }
};

Interpreter::Interpreter(const Library& library, std::string folder, TapeHooks hooks)
    : library_(&library), folder_(std::move(folder)), hooks_(std::move(hooks)) {}

std::optional<Failure> Interpreter::execute(const Command& command) {
  library_->beat();
  std::optional<Failure> failure = std::visit(Visitor{*this}, command);
  past_setup_ = past_setup_ || !leaves_setup_open(command);
  return failure;
}

/// Each line is checked as far as the lines before it allow, so that an error names the right one.
void Interpreter::set_up(const command::Setup& line) {
  if (past_setup_) {
    throw late_setup();
  }
  session_.reset();
  if (std::holds_alternative<command::StageLine>(line)) {
    add_to_setup(setup_, line);
    return;
  }
  TapeSetup setup = setup_;
  add_to_setup(setup, line);
  if (!setup.game.empty()) {
    const Game& game = library_->game(setup.game);
    if (!setup.stage_text) {
      setup_for(*library_, game, setup.stage, folder_);
    }
    for (const Tune& tune : setup.tunes) {
      check_tune(game, tune);
    }
  }
  setup_ = std::move(setup);
}

Session& Interpreter::session() {
  if (!session_) {
    session_ = std::make_unique<Session>(*library_, setup_, folder_);
    begin_route();
    if (!setup_.finding.empty()) {
      audit_.emplace().begin(*session_, Audit::Origin::launch);
    }
    send(Event::resize(view_.window));
  }
  return *session_;
}

void Interpreter::begin_route() {
  route_ = {};
  kept_.resize(1);
}

std::size_t Interpreter::keep_route() {
  const Stretch& last = stretches_[kept_.back()];
  const std::size_t first = last.first_event + last.events.size();
  if (first < route_.events.size()) {
    stretches_.push_back(
        {kept_.back(),
         kept_.size(),
         first,
         {route_.events.begin() + static_cast<std::ptrdiff_t>(first), route_.events.end()}});
    kept_.push_back(stretches_.size() - 1);
  }
  return kept_.back();
}

void Interpreter::return_to_route(const Bookmark& bookmark) {
  std::vector<std::size_t> missing;
  std::size_t shared = bookmark.stretch;
  for (; stretches_[shared].depth >= kept_.size() || kept_[stretches_[shared].depth] != shared;
       shared = stretches_[shared].before) {
    missing.push_back(shared);
  }
  kept_.resize(stretches_[shared].depth + 1);
  route_.events.resize(stretches_[shared].first_event + stretches_[shared].events.size());
  for (; !missing.empty(); missing.pop_back()) {
    std::ranges::copy(stretches_[missing.back()].events, std::back_inserter(route_.events));
    kept_.push_back(missing.back());
  }
  route_.ticks = bookmark.ticks;
}

void Interpreter::send(const Event& event) {
  view_.touch = touch_after(event, view_.touch);
  if (event.kind == Event::Kind::resize) {
    view_.window = {static_cast<int>(event.at.x), static_cast<int>(event.at.y)};
    if (!session_) {
      return;
    }
  }
  if (session().send(event)) {
    route_.add(event);
    if (audit_) {
      audit_->sent(event);
    }
  }
}

std::optional<Failure> Interpreter::step() {
  if (hooks_.stepping) {
    hooks_.stepping(*session_);
  }
  ++steps_taken_;
  ++route_.ticks;
  std::optional<Failure> failure = session_->step();
  if (hooks_.stepped) {
    hooks_.stepped(*session_);
  }
  if (audit_) {
    audit_->stepped(*session_);
    if (!failure && audit_->is_full()) {
      return jump(Audit::Origin::elsewhere, [] {});
    }
  }
  return failure;
}

std::optional<Failure> Interpreter::wait(std::int64_t ticks) {
  if (steps_taken_ + ticks > max_tape_ticks) {
    throw too_many_ticks();
  }
  session();
  for (std::int64_t i = 0; i < ticks; ++i) {
    if (std::optional<Failure> failure = step()) {
      return failure;
    }
  }
  return std::nullopt;
}

std::optional<Failure> Interpreter::jump(Audit::Origin origin,
                                         const std::function<void()>& change) {
  if (std::optional<Failure> failure = finish()) {
    return failure;
  }
  change();
  if (audit_) {
    audit_->begin(*session_, origin);
  }
  return std::nullopt;
}

std::optional<Failure> Interpreter::finish() {
  Session& opened = session();
  const std::optional<Failure> failure = audit_ ? audit_->replay(opened) : std::nullopt;
  return failure ? failure : failure_like(opened, setup_.finding);
}

void play_commands(Interpreter& interpreter, const Tape& tape, TapeOutcome& outcome) {
  check_length(interpreter.library(), tape);
  for_each_command(tape, [&](const Command& command, int line) {
    outcome.line = line;
    if (interpreter.hooks().reached_line) {
      interpreter.hooks().reached_line(line);
    }
    outcome.failure = interpreter.execute(command);
    return !outcome.failure;
  });
  try {
    outcome.failure = outcome.failure ? outcome.failure : interpreter.finish();
  } catch (const BadInput& error) {
    throw BadInput({.file = tape.file, .line = std::max(outcome.line, 1)}, error.what());
  }
}

}  // namespace playproof
