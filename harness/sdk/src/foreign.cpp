#include "playproof/foreign.hpp"

#include <cstring>

#include <fmt/core.h>

#include "playproof/draw_list.hpp"
#include "playproof/words.hpp"

namespace playproof {
namespace {

constexpr std::size_t probe_bytes = 8;

const FieldType& probe_type(FieldType::Kind kind) {
  using Kind = FieldType::Kind;
  static const FieldType boolean = laid_out({.kind = Kind::boolean, .size = sizeof(bool)});
  static const FieldType whole = laid_out({.kind = Kind::signed_integer, .size = probe_bytes});
  static const FieldType real = laid_out({.kind = Kind::real, .size = probe_bytes});
  if (kind == Kind::boolean) {
    return boolean;
  }
  return kind == Kind::real ? real : whole;
}

FieldType record_of_probes(const std::vector<Probe>& probes) {
  FieldType type{.size = probes.size() * probe_bytes};
  for (const Probe& probe : probes) {
    type.members.push_back(
        {probe.name, type.members.size() * probe_bytes, &probe_type(probe.kind)});
  }
  return laid_out(std::move(type));
}

template <class Value>
void put(std::byte* place, Value value) {
  std::memcpy(place, &value, sizeof value);
}

class ForeignInstance;

/// What all copies of one foreign game have in common.
struct ForeignGlobals {
  ForeignGame game;
  FieldType fields;
  /// The copy whose state the globals hold now.
  const ForeignInstance* tenant = nullptr;
};

class ForeignInstance final : public Instance {
 public:
  ForeignInstance(std::shared_ptr<ForeignGlobals> globals, StageSource stage)
      : globals_(std::move(globals)),
        stage_(std::move(stage)),
        now_{&game().probes, std::vector<double>(game().probes.size())},
        before_(now_),
        fields_(globals_->fields.size) {
    move_in();
    try {
      declare();
    } catch (...) {
      globals_->tenant = nullptr;
      throw;
    }
  }

  ForeignInstance(const ForeignInstance&) = delete;
  ForeignInstance& operator=(const ForeignInstance&) = delete;
  ~ForeignInstance() override {
    if (globals_->tenant == this) {
      globals_->tenant = nullptr;
    }
  }

  void init(std::uint32_t seed) override {
    change([&] { game().init(seed); });
    remember();
  }
  void start(std::uint32_t seed) override { init(seed); }
  void step(const Input& input) override {
    change([&] { game().step(input); });
  }
  void remember() override { before_.values = now_.values; }

  std::size_t saved_size() const override { return game().saved_size; }
  void save(std::span<std::byte> bytes) const override {
    move_in();
    game().save(bytes);
  }
  void load(std::span<const std::byte> bytes) override {
    change([&] { game().load(bytes); });
  }

  Field fields() const override { return {globals_->fields, fields_.data()}; }
  void set(std::string_view path, std::string_view /*value*/) override {
    throw BadInput(
        fmt::format("\"{}\" cannot be set: {} is seen only through probes; give it a cheat", path,
                    game().name));
  }

  void draw(const View& view, DrawList& list) const override {
    move_in();
    if (game().draw) {
      game().draw(view, list);
    }
  }
  void sound(Cues& /*cues*/) const override {}

  const BoundChecks& checks() const override {
    move_in();
    return checks_;
  }
  const BoundSearch& search() const override {
    move_in();
    return search_;
  }

 private:
  const ForeignGame& game() const { return globals_->game; }

  void declare() {
    if (game().declare_checks) {
      Checks<StageSource, Probes> typed(stage_, before_, now_, checks_);
      game().declare_checks(typed);
    }
    for (BoundChecks::Cheat& cheat : checks_.cheats) {
      cheat.run = [this, run = cheat.run](const CheatArguments& arguments) {
        change([&] { run(arguments); });
      };
    }
    if (game().declare_search) {
      Search<StageSource, Probes> typed(stage_, now_, search_);
      game().declare_search(typed);
    }
  }

  /// Makes the globals hold this copy, and parks the one that was there.
  void move_in() const {
    const ForeignInstance* tenant = globals_->tenant;
    if (tenant == this) {
      return;
    }
    if (tenant != nullptr && tenant->begun_) {
      tenant->parked_.resize(saved_size());
      game().save(tenant->parked_);
    }
    globals_->tenant = nullptr;
    if (game().open_stage) {
      game().open_stage(stage_);
    }
    globals_->tenant = this;
    if (!parked_.empty()) {
      game().load(parked_);
    }
  }

  template <class Change>
  void change(Change make) {
    move_in();
    make();
    begun_ = true;
    for (std::size_t i = 0; i < now_.values.size(); ++i) {
      const Probe& probe = game().probes[i];
      const double value = now_.values[i] = probe.read();
      std::byte* place = fields_.data() + i * probe_bytes;
      if (probe.kind == FieldType::Kind::real) {
        put(place, value);
      } else if (probe.kind == FieldType::Kind::boolean) {
        put(place, value != 0);
      } else {
        put(place, static_cast<std::int64_t>(std::clamp(value, -9e18, 9e18)));
      }
    }
  }

  std::shared_ptr<ForeignGlobals> globals_;
  StageSource stage_;
  Probes now_;
  Probes before_;
  std::vector<std::byte> fields_;
  mutable std::vector<std::byte> parked_;
  bool begun_ = false;
  BoundChecks checks_;
  BoundSearch search_;
};

void check_complete(const ForeignGame& game) {
  for (const auto& [given, what] : {std::pair{!game.name.empty(), "name"},
                                    {game.ticks_per_second > 0, "ticks_per_second"},
                                    {game.init != nullptr, "init"},
                                    {game.step != nullptr, "step"},
                                    {game.saved_size > 0, "saved_size"},
                                    {game.save != nullptr, "save"},
                                    {game.load != nullptr, "load"},
                                    {!game.probes.empty(), "probes"}}) {
    if (!given) {
      throw std::invalid_argument(
          fmt::format("the foreign game \"{}\" lacks its {}", game.name, what));
    }
  }
}

}  // namespace

double Probes::operator[](std::string_view name) const {
  const auto found = std::ranges::find(*probes, name, &Probe::name);
  if (found == probes->end()) {
    throw BadInput(unknown_name("probe", name, names_of(*probes)));
  }
  return values[found - probes->begin()];
}

void draw_pixels(const PixelBuffer& frame, DrawList& list) {
  constexpr std::size_t channels = 4;
  const auto* first = static_cast<const std::uint8_t*>(frame.pixels);
  std::vector<std::uint8_t> rgba(first, first + channels * frame.width * frame.height);
  for (std::size_t alpha = channels - 1; alpha < rgba.size(); alpha += channels) {
    rgba[alpha] = 255;
  }
  const Texture texture = Texture::from_rgba(frame.width, frame.height, std::move(rgba));
  const Vec2 window = list.view().window.size();
  const double scale = std::min(window.x / frame.width, window.y / frame.height);
  const Vec2 size{std::round(frame.width * scale), std::round(frame.height * scale)};
  const auto item = list.label("frame");
  list.sprite(texture, {std::floor((window.x - size.x) / 2), std::floor((window.y - size.y) / 2),
                        size.x, size.y});
}

Game make_foreign_game(ForeignGame foreign) {
  check_complete(foreign);
  static const FieldType no_tuning = laid_out({});
  Game game{.name = foreign.name,
            .title = foreign.name,
            .ticks_per_second = foreign.ticks_per_second,
            .controls = foreign.controls,
            .draws = foreign.draw != nullptr,
            .stage_names = foreign.stage_names,
            .stage_extension = foreign.stage_extension,
            .tuning = &no_tuning,
            .opaque = true};
  const auto globals = std::make_shared<ForeignGlobals>();
  globals->fields = record_of_probes(foreign.probes);
  globals->game = std::move(foreign);
  game.open = [globals](const StageChoice& stage, std::span<const Tune> /*tunes*/) {
    return std::unique_ptr<Instance>(new ForeignInstance(globals, stage.chosen));
  };
  return game;
}

}  // namespace playproof
