// A game as it is, with its variables and with all that its settings declare.
#include <set>

#include <fmt/core.h>

#include "playproof/detail/program_view.hpp"
#include "playproof/detail/rewinding.hpp"
#include "playproof/words.hpp"

#include "inspect/declared_checks.hpp"
#include "inspect/game_variables.hpp"
#include "inspect/probe_record.hpp"

namespace playproof {
namespace {

class InspectedInstance final : public Instance {
 public:
  InspectedInstance(std::unique_ptr<Instance> game, std::shared_ptr<Inspection> inspection)
      : inspection_(std::move(inspection)),
        game_(std::move(game)),
        is_program_(game_->program() != nullptr),
        own_variables_(*game_, *inspection_),
        checks_(game_->checks()),
        search_(game_->search()),
        declared_(*this, *inspection_, checks_, search_) {
    if (game_->rewinding() != nullptr) {
      use_variables(&own_variables_);
      game_->use_variables(&own_variables_);
    }
  }

  void init(std::uint32_t seed) override {
    is_restored_ = false;
    game_->init(seed);
    if (!std::exchange(is_bound_, true)) {
      bind();
    }
  }
  void start(std::uint32_t seed) override {
    if (!is_bound_) {
      init(seed);
    }
    is_restored_ = false;
    game_->start(seed);
  }
  void step(const Input& input) override {
    game_->step(input);
    is_restored_ = false;
  }
  void remember() override { game_->remember(); }

  std::size_t saved_size() const override { return game_->saved_size(); }
  void save(std::span<std::byte> bytes) const override { game_->save(bytes); }
  void load(std::span<const std::byte> bytes) override { game_->load(bytes); }
  /// A program goes back only when it must, so what the search sees of it is kept too.
  void keep(SavedState& state) const override {
    game_->keep(state);
    if (is_program_ && observed_.has_variables()) {
      const Field now = observed();
      state.bytes.assign(now.data(), now.data() + now.type().size);
    }
  }
  void restore(const SavedState& state) override {
    game_->restore(state);
    is_restored_ = is_program_ && observed_.has_variables() &&
                   state.bytes.size() == observed_.latest().type().size;
    if (is_restored_) {
      observed_.restore(state.bytes);
    }
  }
  std::size_t shared_bytes() const override { return game_->shared_bytes(); }
  std::string way_of_keeping() const override { return game_->way_of_keeping(); }
  std::string unsaved_things() const override { return game_->unsaved_things(); }

  Field fields() const override {
    return fields_.has_variables() ? fields_.read(game_->fields()) : game_->fields();
  }
  Field observed() const override {
    if (!observed_.has_variables()) {
      return fields();
    }
    return is_restored_ ? observed_.latest() : observed_.read(game_->fields());
  }
  void set(std::string_view path, std::string_view value) override {
    if (variables() == nullptr || is_given(path)) {
      game_->set(path, value);
    } else {
      own_variables_.set(path, value);
      is_restored_ = false;
    }
  }

  void draw(const View& view, DrawList& list) const override { game_->draw(view, list); }
  void draw_tick_before(const View& view, DrawList& list) const override {
    game_->draw_tick_before(view, list);
  }
  void sound(Cues& cues) const override { game_->sound(cues); }
  // Asking the game makes it the one that its globals hold.
  const BoundChecks& checks() const override { return game_->checks(), checks_; }
  const BoundSearch& search() const override { return game_->search(), search_; }
  const ProgramView* program() const override { return game_->program(); }
  detail::Rewinding* rewinding() override { return game_->rewinding(); }
  void use_assets(std::shared_ptr<const Assets> files) override {
    game_->use_assets(std::move(files));
  }

 private:
  bool is_given(std::string_view name) const {
    return !is_program_ &&
           std::ranges::any_of(game_->fields().type().members,
                               [&](const auto& member) { return same_name(member.name, name); });
  }

  /// Null if this build lacks it.
  std::shared_ptr<const Variable> variable_if_any(const std::string& path) const {
    try {
      return own_variables_.find(path);
    } catch (const BadInput&) {
      return nullptr;
    }
  }

  void add_written_probe(const Declarations::Entry& entry) {
    try {
      if (variables() == nullptr || is_given(entry.name)) {
        throw BadInput("the game has that field already, or shows all of its state");
      }
      const std::string path(trimmed(entry.text));
      if (const auto variable =
              inspection_->is_lenient ? variable_if_any(path) : own_variables_.find(path)) {
        written_.push_back({entry.name, variable});
      }
    } catch (const BadInput& error) {
      throw BadInput(entry.place, fmt::format("{}: {}", entry.name, error.what()));
    }
  }

  void bind() {
    const FieldType& given = game_->fields().type();
    if (!is_program_) {
      fields_.add_given(given);
    }
    std::ranges::for_each(inspection_->declared.probes,
                          [&](const auto& entry) { add_written_probe(entry); });
    for (const Variables::Probe& probe : written_) {
      own_variables_.add_probe(probe);
      if (!is_program_) {
        fields_.add(probe.name, probe.variable, true);
      }
    }
    declared_.bind();
    if (inspection_->found) {
      bind_found_probes(given);
    }
  }

  void bind_found_probes(const FieldType& given) {
    std::set<std::string> paths;
    std::vector<FoundProbe> all = inspection_->found->probes;
    search_.acting_keys = inspection_->found->keys;
    for (const Declarations::Entry& entry : inspection_->declared.probes) {
      all.push_back({entry.text, "", entry.name});
    }
    std::ranges::for_each(declared_.paths(),
                          [&](const std::string& path) { all.push_back({path}); });
    for (const FoundProbe& probe : all) {
      const auto variable = paths.insert(probe.path).second ? variable_if_any(probe.path) : nullptr;
      if (!variable) {
        continue;
      }
      observed_.add(probe.alias.empty() ? probe.path : probe.alias, variable);
      if (given.members.empty() && !probe.role.empty() &&
          std::ranges::count(written_, probe.path, &Variables::Probe::name) == 0) {
        fields_.add(probe.path, variable);
        own_variables_.add_probe({probe.path, variable});
      }
    }
    observed_.add_given(given, is_program_ ? std::string(signs_name) : "");
  }

  std::shared_ptr<Inspection> inspection_;
  std::unique_ptr<Instance> game_;
  bool is_program_;
  GameVariables own_variables_;
  BoundChecks checks_;
  BoundSearch search_;
  DeclaredChecks declared_;
  std::vector<Variables::Probe> written_;
  ProbeRecord fields_;
  ProbeRecord observed_;
  bool is_bound_ = false;
  bool is_restored_ = false;
};

}  // namespace

Game inspected(Game game, std::shared_ptr<Inspection> inspection) {
  game.open = [open = game.open, needs_probes = game.lacks_probes, shared = std::move(inspection)](
                  const StageChoice& stage, std::span<const Tune> tunes) {
    if (needs_probes && !shared->found && shared->find_probes) {
      shared->find_probes();
    }
    return std::make_unique<InspectedInstance>(open(stage, tunes), shared);
  };
  return game;
}

}  // namespace playproof
