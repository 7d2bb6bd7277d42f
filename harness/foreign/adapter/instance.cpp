#include "instance.hpp"

#include <algorithm>
#include <cstring>

#include <fmt/core.h>

#include "playproof/detail/field_path.hpp"
#include "playproof/detail/float_guard.hpp"
#include "playproof/detail/rewinding.hpp"
#include "playproof/draw_list.hpp"

#include "keeper.hpp"
#include "restore_test.hpp"
#include "tick_before.hpp"

namespace playproof::detail {
namespace {

constexpr std::size_t slot_bytes = 8;
/// A saved state need not say which seed it came of, so this is always the same.
constexpr std::uint32_t seed_after_quitting = 1;
/// Further names of one probe show as numbers.
constexpr std::size_t most_names = 1000;

/// Of the reason to replay a game whose snapshots work, as far as they go.
constexpr std::string_view escape_ending = ", which no snapshot holds";

using MakeKeeper = std::unique_ptr<Keeper> (*)(ForeignCalls);

class ForeignInstance;

/// The copy whose state the globals hold now. Games may share code, so there is one for all.
const ForeignInstance* tenant = nullptr;

template <class Value>
void put(std::byte* place, Value value) {
  std::memcpy(place, &value, sizeof value);
}

/// A tunable with another value, which it has only while its copy of the game is the tenant.
struct TunedVariable {
  const Tunable* tunable = nullptr;
  std::array<std::byte, slot_bytes> value{};
  std::array<std::byte, slot_bytes> usual{};
};

std::vector<TunedVariable> tuned_variables(const ForeignKind& kind, std::span<const Tune> tunes) {
  std::vector<TunedVariable> variables;
  std::vector<std::byte> record(kind.tuning.size);
  for (const Tune& tune : tunes) {
    const FieldPath path(kind.tuning, tune.name);
    path.assign(record.data(), tune.value);
    const std::byte* place = path.find({kind.tuning, record.data()})->data();
    variables.push_back({&kind.game.tunables[(place - record.data()) / slot_bytes]});
    std::memcpy(variables.back().value.data(), place, slot_bytes);
  }
  return variables;
}

class ForeignInstance final : public Instance, public Rewinding {
 public:
  ForeignInstance(std::shared_ptr<ForeignKind> kind, StageSource stage, std::span<const Tune> tunes,
                  MakeKeeper make_keeper)
      : kind_(std::move(kind)),
        stage_(std::move(stage)),
        tuned_(tuned_variables(*kind_, tunes)),
        keeper_(make_keeper(
            {&game(), [this] { set_up(); }, [this](std::uint32_t seed) { begin_game(seed); }})),
        now_{&game().probes, std::vector<double>(game().probes.size())},
        before_(now_),
        fields_(kind_->fields.size) {
    try {
      move_in();
      const CallScope watched(keeper_->way());
      declare();
    } catch (...) {
      move_out();
      throw;
    }
  }

  ForeignInstance(const ForeignInstance&) = delete;
  ForeignInstance& operator=(const ForeignInstance&) = delete;
  ~ForeignInstance() override { move_out(); }

  void init(std::uint32_t seed) override {
    change([&] { keeper_->init(seed); });
    remember();
  }
  void start(std::uint32_t seed) override { init(seed); }
  void step(const Input& input) override {
    bool plays_on = true;
    change([&] {
      if (plays_on = keeper_->step(input); !plays_on) {
        keeper_->init(seed_after_quitting);
      }
    });
    plays_on ? tick_before_.note_step() : remember();
  }
  void remember() override {
    before_.values = now_.values;
    if (SavedState* state = tick_before_.begin([this](DrawList& list) { lend_assets(list); })) {
      keep(*state);
    }
  }

  std::size_t saved_size() const override { return keeper_->saved_size(); }
  void save(std::span<std::byte> bytes) const override {
    move_in();
    game().save(bytes);
  }
  void load(std::span<const std::byte> bytes) override {
    change([&] { game().load(bytes); });
  }
  void keep(SavedState& state) const override {
    move_in();
    keeper_->keep(state);
  }
  void restore(const SavedState& state) override {
    change([&] { keeper_->restore(state); });
  }
  std::size_t shared_bytes() const override { return keeper_->shared_bytes(); }

  std::string way_of_keeping() const override {
    if (!kind_->replay_reason) {
      return "";
    }
    return uses_snapshots()
               ? "by snapshots of its memory"
               : "by replay from the start: " + fall_back_reason_.value_or(*kind_->replay_reason);
  }

  bool uses_snapshots() const override {
    return keeper_->way() == Running::game_with_own_heap && !fall_back_reason_;
  }
  std::string escape() const override {
    return kind_->escape.empty() && game_memory != nullptr ? game_memory->escape() : kind_->escape;
  }
  std::size_t beginning_bytes() const override { return keeper_->beginning_bytes(); }
  std::int64_t rewinding_ticks() const override { return keeper_->rewinding_ticks(); }
  void fall_back(const std::string& reason) override {
    move_in();
    keeper_ = replay_keeper_over(std::move(keeper_));
    fall_back_reason_ = reason;
    begun_ = false;
  }

  Rewinding* rewinding() override { return this; }
  const AddressSpace* address_space() const override {
    move_in();
    return nullptr;
  }
  void poke(const Poke& write) override {
    change([&] {
      keeper_->cheat([write] {
        const RunningScope outside(Running::harness);
        write(nullptr);
      });
    });
  }

  std::string unsaved_things() const override {
    const std::string seen = game_memory != nullptr ? game_memory->unsaved_things() : "";
    return seen + (calls_gl_ && !seen.empty() ? " and " : "") + (calls_gl_ ? "calls GL" : "");
  }

  Field fields() const override { return {kind_->fields, fields_.data()}; }
  void set(std::string_view path, std::string_view /*value*/) override {
    throw BadInput(
        fmt::format("\"{}\" cannot be set: {} is seen only through probes; give it a cheat", path,
                    game().name));
  }

  void draw(const View& view, DrawList& list) const override {
    move_in();
    if (game().draw) {
      const FloatGuard guard;
      const CallScope watched(keeper_->way());
      lend_assets(list);
      game().draw(view, list);
    }
    calls_gl_ = calls_gl_ || std::ranges::any_of(list.drawing().operations, [](const auto& each) {
                  return std::holds_alternative<Drawing::Native>(each.what);
                });
  }
  void draw_tick_before(const View& view, DrawList& list) const override {
    move_in();
    tick_before_.revisit(*keeper_, [&] { draw(view, list); });
  }
  void sound(Cues& cues) const override {
    move_in();
    if (game().sound) {
      const FloatGuard guard;
      const CallScope watched(keeper_->way());
      game().sound(before_, now_, cues);
    }
  }

  const BoundChecks& checks() const override {
    move_in();
    return checks_;
  }
  const BoundSearch& search() const override {
    move_in();
    return search_;
  }

 private:
  const ForeignGame& game() const { return kind_->game; }

  void apply_tunes() const {
    for (const TunedVariable& tuned : tuned_) {
      std::memcpy(tuned.tunable->variable, tuned.value.data(), tuned.tunable->type->size);
    }
  }

  void set_up() const {
    apply_tunes();
    if (game().open_stage) {
      game().open_stage(stage_);
    }
  }

  void begin_game(std::uint32_t seed) const {
    apply_tunes();
    game().init(seed);
    apply_tunes();
  }

  void declare() {
    if (game().declare_checks) {
      Checks<StageSource, Probes> typed(stage_, before_, now_, checks_);
      game().declare_checks(typed);
    }
    for (BoundChecks::Cheat& cheat : checks_.cheats) {
      cheat.run = [this, run = cheat.run](const CheatArguments& arguments) {
        const std::vector<std::string> words(arguments.words().begin(), arguments.words().end());
        change([&] { keeper_->cheat([run, words] { run(CheatArguments(words)); }); });
      };
    }
    if (game().declare_search) {
      Search<StageSource, Probes> typed(stage_, now_, search_);
      game().declare_search(typed);
    }
  }

  void move_in() const {
    if (tenant != this) [[unlikely]] {
      take_over();
    }
  }

  /// Makes the globals hold this copy, and parks the one that was there.
  void take_over() const {
    if (tenant != nullptr) {
      if (tenant->begun_) {
        tenant->keeper_->keep(tenant->parked_.emplace());
      }
      tenant->move_out();
    }
    tenant = this;
    for (TunedVariable& tuned : tuned_) {
      std::memcpy(tuned.usual.data(), tuned.tunable->variable, tuned.tunable->type->size);
    }
    keeper_->move_in();
    if (const std::optional<SavedState> parked = std::exchange(parked_, std::nullopt)) {
      keeper_->restore(*parked);
    }
  }

  void move_out() const {
    if (tenant != this) {
      return;
    }
    tenant = nullptr;
    keeper_->move_out();
    for (const TunedVariable& tuned : tuned_) {
      std::memcpy(tuned.tunable->variable, tuned.usual.data(), tuned.tunable->type->size);
    }
  }

  double read_name(std::size_t index) const {
    const std::string name = game().probes[index].read_name();
    const std::int64_t value = value_of_name(name);
    std::vector<FieldType::Enumerator>& met = kind_->probe_types[index].enumerators;
    if (met.size() < most_names &&
        std::ranges::find(met, value, &FieldType::Enumerator::value) == met.end()) {
      const RunningScope outside(Running::harness);
      met.push_back({name, value});
    }
    return static_cast<double>(value);
  }

  void read_probes() {
    for (std::size_t i = 0; i < now_.values.size(); ++i) {
      const Probe& probe = game().probes[i];
      const double value = now_.values[i] = probe.read ? probe.read() : read_name(i);
      std::byte* place = fields_.data() + i * slot_bytes;
      if (probe.kind == FieldType::Kind::real) {
        put(place, value);
      } else if (probe.kind == FieldType::Kind::boolean) {
        put(place, value != 0);
      } else {
        put(place, static_cast<std::int64_t>(std::clamp(value, -9e18, 9e18)));
      }
    }
  }

  template <class Change>
  void change(Change make) {
    move_in();
    tick_before_.note_change();
    make();
    begun_ = true;
    keeper_->run([this] { read_probes(); });
  }

  std::shared_ptr<ForeignKind> kind_;
  StageSource stage_;
  mutable std::vector<TunedVariable> tuned_;
  std::unique_ptr<Keeper> keeper_;
  std::optional<std::string> fall_back_reason_;
  Probes now_;
  Probes before_;
  std::vector<std::byte> fields_;
  mutable std::optional<SavedState> parked_;
  mutable bool calls_gl_ = false;
  bool begun_ = false;
  BoundChecks checks_;
  BoundSearch search_;
  TickBefore tick_before_;
};

std::string reason_to_replay(const std::shared_ptr<ForeignKind>& kind, const StageSource& stage) {
  if (kind->game.replay_only) {
    return "it asks for that";
  }
  if (game_memory == nullptr) {
    return "only a runner that is built without sanitizers makes snapshots";
  }
  if (std::string obstacle = game_memory->obstacle(); !obstacle.empty()) {
    return obstacle;
  }
  return game_memory->try_apart(kind->game.name, [&] {
    ForeignInstance instance(kind, stage, {}, memory_keeper);
    const std::string fault = restore_fault(instance, kind->game.controls);
    const std::string things = instance.unsaved_things();
    if (fault.empty() && !instance.escape().empty()) {
      return "it " + instance.escape() + std::string(escape_ending);
    }
    return fault.empty() || things.empty() ? fault : fault + "; it " + things;
  });
}

}  // namespace

ForeignKind::ForeignKind(ForeignGame given)
    : game(std::move(given)), escape(game_memory != nullptr ? game_memory->meet_game() : "") {
  for (const Probe& probe : game.probes) {
    probe_types.push_back(
        laid_out({.kind = probe.kind,
                  .size = probe.kind == FieldType::Kind::boolean ? sizeof(bool) : slot_bytes,
                  .takes_any_name = probe.kind == FieldType::Kind::enumeration}));
  }
  for (std::size_t i = 0; i < probe_types.size(); ++i) {
    fields.members.push_back({game.probes[i].name, i * slot_bytes, &probe_types[i]});
  }
  for (const Tunable& tunable : game.tunables) {
    tuning.members.push_back({tunable.name, tuning.members.size() * slot_bytes, tunable.type});
  }
  for (FieldType* record : {&fields, &tuning}) {
    record->size = record->members.size() * slot_bytes;
    *record = laid_out(std::move(*record));
  }
}

std::unique_ptr<Instance> open_foreign(const std::shared_ptr<ForeignKind>& kind,
                                       const StageSource& stage, std::span<const Tune> tunes) {
  if (kind->game.save) {
    return std::make_unique<ForeignInstance>(kind, stage, tunes, saving_keeper);
  }
  const std::string reason =
      kind->replay_reason ? *kind->replay_reason : reason_to_replay(kind, stage);
  const bool escapes = reason.ends_with(escape_ending);
  auto instance = std::make_unique<ForeignInstance>(
      kind, stage, tunes, reason.empty() || escapes ? memory_keeper : replay_keeper);
  if (escapes) {
    instance->fall_back(reason);
  }
  // A stage that does not open has settled nothing.
  kind->replay_reason = reason;
  return instance;
}

}  // namespace playproof::detail
