#include <fmt/core.h>

#include "playproof/detail/escape.hpp"
#include "playproof/detail/field_type_of.hpp"
#include "playproof/detail/rewinding.hpp"
#include "playproof/draw_list.hpp"
#include "playproof/words.hpp"

#include "program/host/opening.hpp"
#include "program/host/timeline.hpp"

namespace playproof {
namespace protocol {
// All that the explorer sees of a program.
PLAYPROOF_FIELDS(Signs, frame, loop, scene, words, sound, file, sprite, cells)
}  // namespace protocol

namespace {

/// What going back counts for in a budget. What it really takes depends on which forks are at hand,
/// and those on the machine's memory.
constexpr std::int64_t restore_ticks = 20;
/// As for Rewinding: a launch is dear.
constexpr std::size_t launch_bytes = 32 * megabyte;
constexpr std::int64_t ticks_to_first_frame = std::int64_t{60} * protocol::ticks_per_second;
/// There are no more values of a sign than the explorer can tell apart.
constexpr std::uint32_t sign_values = 1U << 16U;

/// A sign is a name, which is near no other. `frame` stays a number, of which few sizes are met.
const FieldType& program_fields_type() {
  static const FieldType name =
      laid_out({.kind = FieldType::Kind::enumeration, .size = sizeof(std::uint32_t)});
  static const FieldType cells = [] {
    FieldType type = field_type_of<decltype(protocol::Signs::cells)>();
    type.item = &name;
    return type;
  }();
  static const FieldType fields = [] {
    FieldType type = field_type_of<protocol::Signs>();
    for (FieldType::Member& member : std::span(type.members).subspan(1)) {
      member.type = member.type->item != nullptr ? &cells : &name;
    }
    return type;
  }();
  return fields;
}

/// Each has a 0 after it.
std::vector<std::string> strings_in(std::string_view bytes) {
  std::vector<std::string> strings;
  for (const std::string_view each : split(bytes, '\0')) {
    strings.insert(strings.end(), each.empty() ? 0 : 1, valid_utf8(each));
  }
  return strings;
}

class ProgramInstance final : public Instance, public detail::Rewinding, public ProgramView {
 public:
  ProgramInstance(const Program& program, std::optional<Tape> opening)
      : name_(program.file), timeline_(program), opening_(std::move(opening)) {}

  void init(std::uint32_t seed) override {
    timeline_.launch(seed);
    look();
  }
  void start(std::uint32_t seed) override {
    init(opening_ ? opening_->setup.seed.value_or(seed) : seed);
    if (opening_) {
      play_opening(*this, *opening_);
    }
  }

  void step(const Input& input) override {
    events_.clear();
    std::ranges::copy_if(input.events(), std::back_inserter(events_),
                         [](const Event& event) { return event.kind != Event::Kind::resize; });
    timeline_.step(events_);
    look();
  }
  void remember() override {}

  std::size_t saved_size() const override { return 0; }
  void save(std::span<std::byte> /*bytes*/) const override {}
  void load(std::span<const std::byte> /*bytes*/) override {}
  void keep(SavedState& state) const override { state.shared = timeline_.keep(); }
  void restore(const SavedState& state) override {
    timeline_.restore(std::static_pointer_cast<const Timeline::Moment>(state.shared));
    rewinding_ticks_ += restore_ticks;
    look();
  }
  std::string way_of_keeping() const override {
    const std::string& obstacle = timeline_.notes().unforkable;
    return obstacle.empty() ? "by paused forks of its process"
                            : "by replay from the start: " + obstacle;
  }

  bool uses_snapshots() const override { return false; }
  std::string escape() const override { return ""; }
  std::size_t beginning_bytes() const override { return launch_bytes; }
  std::int64_t rewinding_ticks() const override { return rewinding_ticks_; }
  void fall_back(const std::string& /*reason*/) override {}
  Rewinding* rewinding() override { return this; }
  const AddressSpace* address_space() const override { return &timeline_.live(); }
  void poke(const Poke& write) override { timeline_.poke(write); }

  Field fields() const override { return {program_fields_type(), &fields_}; }
  void set(std::string_view path, std::string_view /*value*/) override {
    throw BadInput(fmt::format("\"{}\" cannot be set: a program is seen only from outside", path));
  }
  /// For a window, which it fills.
  void draw(const View& view, DrawList& list) const override {
    if (const ProgramFrame& last = frame(); !last.rgba.empty()) {
      const Vec2 size = view.window.size();
      const auto item = list.label("frame");
      list.sprite(Texture::from_rgba(last.width, last.height, last.rgba), {0, 0, size.x, size.y});
    }
  }
  /// Its cues are names alone.
  void sound(Cues& cues) const override {
    for (const std::string& name : strings_in(timeline_.sight().sounds)) {
      cues.play(*sound_names_.insert(name).first, {.gain = 0});
    }
  }
  const BoundChecks& checks() const override { return checks_; }
  const BoundSearch& search() const override { return search_; }

  const ProgramView* program() const override { return this; }
  const ProgramFrame& frame() const override { return timeline_.frame(); }
  std::uint32_t screen() const override { return fields_.loop * sign_values + fields_.scene; }
  std::uint32_t loop() const override { return fields_.loop; }
  std::int64_t frames() const override { return timeline_.sight().frames; }
  Window window() const override { return timeline_.sight().window; }
  bool has_quit() const override { return timeline_.sight().has_quit; }
  std::vector<std::string> texts() const override { return strings_in(timeline_.sight().texts); }
  void dare() const override { timeline_.dare(); }
  void check_dare() const override { timeline_.check_dare(); }
  bool has_dared() const override { return timeline_.notes().has_dared; }
  ProgramSamples attend() const override { return timeline_.attend(); }
  bool is_traced() const override { return !timeline_.breakpoints().empty(); }
  std::vector<std::uint32_t> take_sites() const override {
    return timeline_.breakpoints().take_sites();
  }
  void watch(std::span<const std::uint32_t> sites) const override {
    timeline_.breakpoints().watch(sites);
  }
  std::vector<std::string> refusals() const override {
    return {timeline_.notes().refusals.begin(), timeline_.notes().refusals.end()};
  }
  std::string likeliest_cause() const override {
    return playproof::likeliest_cause(timeline_.notes());
  }

  Timeline& timeline() const { return timeline_; }

  void check_start() const override {
    const Timeline::MomentPointer here = timeline_.keep();
    try {
      while (timeline_.sight().frames == 0 && !has_quit() &&
             timeline_.tick() < ticks_to_first_frame) {
        timeline_.step({});
      }
    } catch (const GameFailure& error) {
      const Failure& failure = error.failure();
      throw BadInput(fmt::format("{} cannot be verified: {} before its first frame\n{}",
                                 shown(name_), failure.happened, trimmed(failure.stack)));
    }
    if (timeline_.sight().frames == 0) {
      throw has_quit()
          ? dies_at_start(name_, "it quit before its first frame", timeline_.last_words())
          : dies_at_start(name_, "it shows no frame through SDL2 in its first minute", "");
    }
    timeline_.restore(here);
  }

 private:
  void look() {
    const protocol::Signs& signs = timeline_.sight().signs;
    fields_ = {signs.frame | 1U << 31U,   signs.loop % sign_values,  signs.scene % sign_values,
               signs.words % sign_values, signs.sound % sign_values, signs.file % sign_values,
               signs.sprite % sign_values};
    std::ranges::transform(signs.cells, fields_.cells.begin(),
                           [](std::uint32_t cell) { return cell % sign_values; });
  }

  std::string name_;
  mutable Timeline timeline_;
  std::optional<Tape> opening_;
  protocol::Signs fields_;
  std::vector<Event> events_;
  mutable std::set<std::string> sound_names_;
  std::int64_t rewinding_ticks_ = 0;
  BoundChecks checks_;
  BoundSearch search_;
};

Controls controls_of(const Program& program) {
  Controls controls{.keys = program.keys, .axes = {Axis::left_x, Axis::left_y}, .pointer = true};
  for (int key = 0; program.keys.empty() && key < static_cast<int>(Key::pause); ++key) {
    if (static_cast<Key>(key) != Key::mouse_left) {
      controls.keys.push_back(static_cast<Key>(key));
    }
  }
  return controls;
}

}  // namespace

Timeline& timeline_of(const ProgramView& program) {
  return static_cast<const ProgramInstance&>(program).timeline();
}

Game program_game(const std::string& name, Program program, const fs::path& root, bool has_stages) {
  static const FieldType no_tuning = laid_out({});
  Game game{.name = name,
            .title = name,
            .ticks_per_second = protocol::ticks_per_second,
            .controls = controls_of(program),
            .draws = true,
            .stage_extension = has_stages ? ".tape" : "",
            .tuning = &no_tuning,
            .opaque = true,
            .sounds = false,
            .is_program = true};
  game.open = [given = std::move(program), root](const StageChoice& stage, std::span<const Tune>) {
    Program found = given;
    found.file = find_program(given.file, root);
    const StageSource& chosen = stage.chosen;
    return std::make_unique<ProgramInstance>(
        found,
        stage.asked_for ? std::optional(parse_tape(chosen.text, chosen.file)) : std::nullopt);
  };
  return game;
}

}  // namespace playproof
