// A program cannot take on another's state. So each line of play tells where its variables first
// part, and then only what weighs more: probes, the screen, and goals.
#include <fmt/core.h>

#include "playproof/detail/program_view.hpp"
#include "playproof/words.hpp"

#include "core/snapshot.hpp"
#include "layers/compare/photograph.hpp"
#include "layers/compare/programs/variable_pair.hpp"
#include "layers/compare/script.hpp"
#include "layers/compare/subject.hpp"
#include "layers/compare/twin.hpp"

namespace playproof::compare {
namespace {

/// Both builds are played again for their pixels.
constexpr std::int64_t ticks_of_a_frame = 150;
constexpr std::size_t most_parts = 40;
constexpr std::int64_t most_ticks_unlooked = 30;

using Weight = VariablePair::Weight;

class ProgramTwin final : public Twin {
 public:
  ProgramTwin(const BuildPair& builds, Session& session, bool described, Listener parted)
      : own_(&session),
        base_(*builds.base.project, session.setup()),
        variables_({&base_, &builds.base.project->inspection(base_.game())},
                   {own_, &builds.project.inspection(builds.game)}),
        own_senses_(session, builds.before.shape, Packing::Side::changed, described),
        base_senses_(base_, builds.before.shape, Packing::Side::base, described),
        described_(described),
        parted_(std::move(parted)) {}

  bool open(const std::string& opening, bool judged) override {
    const auto begin = [&](bool starts) {
      base_.reseed(*own_->setup().seed);
      line_ = {};
      variables_.forget();
      return on_both([&](Session& each) { starts ? each.start() : each.launch(); }, judged);
    };
    const auto change = [&](const Command& command) {
      try {
        variables_.forget();
        return on_both([&](Session& each) { apply_change(each, command); }, false);
      } catch (const BadInput&) {
        return false;
      }
    };
    return act_out(opening, {begin, [&](const Event& event) { send(event); },
                             [&] { return step_state(judged && described_); }, change});
  }

  bool step(bool judged) override {
    const bool goes_on = step_state(judged);
    if (goes_on && judged) {
      listen();
    }
    return goes_on;
  }

  bool step_state(bool judged) override {
    const bool is_in_step = !line_.play;
    const std::int64_t frames_before = view_of(base_).frames() + view_of(*own_).frames();
    if (is_in_step) {
      variables_.before_step();
    }
    if (!on_both([](Session& each) { each.step_unchecked(); }, judged)) {
      return false;
    }
    const std::array<bool, 2> have_quit{view_of(base_).has_quit(), view_of(*own_).has_quit()};
    if (have_quit[0] != have_quit[1] && is_in_step && judged) {
      const auto state = [](bool quit) { return std::string(quit ? "quit" : "play"); };
      tell(Sense::state,
           {{"state", "state", state(have_quit[0]), state(have_quit[1]),
             "expect state == " + state(have_quit[0]), "expect state == " + state(have_quit[1])}});
    }
    if (have_quit[0] || have_quit[1]) {
      return false;
    }
    // Most of what a slow game does, it does for a frame.
    const std::int64_t frames = view_of(base_).frames() + view_of(*own_).frames();
    if (is_in_step && (frames != frames_before || own_->tick() % most_ticks_unlooked == 0)) {
      compare_variables(judged);
    }
    return true;
  }

  void listen() override {
    if (!line_.play || line_.parted_at == own_->tick()) {
      compare_sense(Sense::sound, {});
    }
  }

  bool send(const Event& event) override {
    base_.send(event);
    return own_->send(event);
  }

  std::int64_t draw(const View& view) override {
    if (line_.play) {
      return ticks_of_a_frame / 10;
    }
    compare_sense(Sense::drawing, view);
    return ticks_of_a_frame;
  }

  void bookmark(Order what, std::uint32_t index) override {
    if (what == Order::keep) {
      kept_[index] = {base_.save(), line_};
    } else if (what == Order::restore) {
      base_.load(kept_.at(index).first);
      line_ = kept_.at(index).second;
      variables_.forget();
    } else {
      kept_.erase(index);
    }
  }

  void photograph_both(const View& view, const fs::path& before, const fs::path& after) override {
    photograph(base_, view, before);
    photograph(*own_, view, after);
  }

 private:
  /// What has parted on the way to a state.
  struct Line {
    bool variables = false;
    bool frames = false;
    bool goals = false;
    /// The hero is elsewhere, so all else will differ too.
    bool play = false;
    std::int64_t parted_at = 0;
  };

  static const ProgramView& view_of(const Session& session) {
    return *session.instance().program();
  }

  void tell(Sense sense, std::vector<ItemDivergence> parts, const View& view = {}) const {
    if (!parts.empty()) {
      parted_({sense, own_->tick(), view, std::move(parts), line_.variables});
    }
  }

  /// False if either fails.
  template <class Act>
  bool on_both(Act act, bool judged) {
    std::array<std::string, 2> endings;
    for (Session* each : {&base_, own_}) {
      try {
        act(*each);
      } catch (const GameFailure& error) {
        if (error.failure().signature == nondeterminism_signature) {
          throw BadInput(error.failure().happened);
        }
        endings[each == own_ ? 1 : 0] = error.failure().happened;
      }
    }
    if (judged && endings[0].empty() != endings[1].empty()) {
      tell(Sense::state, {{ending_key, ending_key, endings[0], endings[1]}});
    }
    return endings[0].empty() && endings[1].empty();
  }

  /// Gives whether they differ.
  bool compare_sense(Sense sense, const View& view, bool judged = true) {
    std::vector<ItemDivergence> parts = own_senses_.between(sense, base_senses_.record(sense, view),
                                                            own_senses_.record(sense, view));
    if (sense == Sense::drawing && !parts.empty()) {
      describe_frames(parts.front());
    }
    const bool differs = !parts.empty();
    tell(sense, judged ? std::move(parts) : std::vector<ItemDivergence>(), view);
    return differs;
  }

  void describe_frames(ItemDivergence& part) const {
    const ProgramFrame& before = view_of(base_).frame();
    const ProgramFrame& after = view_of(*own_).frame();
    const auto [here, there] = std::ranges::mismatch(before.rgba, after.rgba);
    const auto pixel = (here - before.rgba.begin()) / 4;
    const auto words = [&](const Session& session, const ProgramFrame& frame) {
      if (view_of(base_).texts() != view_of(*own_).texts()) {
        return "the texts " + abbreviated(texts_json(view_of(session)), 200);
      }
      if (before.width != after.width || here == before.rgba.end() || there == after.rgba.end()) {
        return fmt::format("a frame of {}x{}", frame.width, frame.height);
      }
      const std::uint8_t* rgb = &frame.rgba[4 * pixel];
      return fmt::format("#{:02x}{:02x}{:02x} at ({}, {})", rgb[0], rgb[1], rgb[2],
                         pixel % frame.width, pixel / frame.width);
    };
    part.before = words(base_, before);
    part.after = words(*own_, after);
  }

  std::vector<ItemDivergence> goal_parts() const {
    std::vector<ItemDivergence> parts;
    const auto add = [&](const std::string& name, const std::function<bool()>& before,
                         const std::function<bool()>& after) {
      if (const bool holds = after(); before() != holds) {
        const std::string key = "(" + name + ")";
        const auto words = [&](bool is_so) { return name + (is_so ? " holds" : " does not hold"); };
        parts.push_back({key, key, words(!holds), words(holds)});
      }
    };
    const BoundSearch& before = base_.instance().search();
    const BoundSearch& after = own_->instance().search();
    for (std::size_t i = 0; i < after.goals.size(); ++i) {
      if (before.goals[i].reached(), before.goals[i].obstacle().empty()) {
        add("the goal " + after.goals[i].goal.name, before.goals[i].reached,
            after.goals[i].reached);
      }
    }
    return parts;
  }

  void compare_variables(bool judged) {
    std::vector<VariablePair::Difference> differences = variables_.after_step();
    const bool signs_part =
        !line_.frames && hash_of(base_.instance().fields()) != hash_of(own_->instance().fields());
    // Other calls may well draw the same pixels.
    const bool screen_parts =
        signs_part && (line_.frames = true, compare_frames(differences, judged));
    std::erase_if(differences, [&](const VariablePair::Difference& each) {
      const bool is_probe = each.weight != Weight::other;
      const bool is_first = each.was_written && (!line_.variables || (each.is_new && is_probe));
      const bool shows = screen_parts && (is_probe || (each.is_new && !line_.variables));
      return !is_first && !shows;
    });
    std::vector<ItemDivergence> parts;
    for (const VariablePair::Difference& each :
         std::span(differences).first(std::min(differences.size(), most_parts))) {
      parts.push_back(variables_.item_for(each, described_));
      line_.play = line_.play || each.weight == Weight::place;
    }
    const bool is_behind = std::exchange(line_.variables, line_.variables || !parts.empty());
    line_.parted_at = own_->tick();
    if (const std::vector<ItemDivergence> goals =
            line_.goals ? std::vector<ItemDivergence>() : goal_parts();
        !goals.empty()) {
      parts.insert(is_behind ? parts.begin() : parts.end(), goals.begin(), goals.end());
      line_.goals = true;
    }
    if (judged && !parts.empty()) {
      parted_({Sense::state, own_->tick(), {}, std::move(parts), is_behind});
    }
  }

  /// A hero who has just moved otherwise explains them, and saves their pixels.
  bool compare_frames(std::span<const VariablePair::Difference> differences, bool judged) {
    const bool is_explained = std::ranges::any_of(differences, [](const auto& each) {
      return each.was_written && each.weight == Weight::place;
    });
    return !is_explained && compare_sense(Sense::drawing, {}, judged);
  }

  Session* own_;
  Session base_;
  VariablePair variables_;
  Subject own_senses_;
  Subject base_senses_;
  bool described_;
  Listener parted_;
  Line line_;
  std::unordered_map<std::uint32_t, std::pair<Session::Bookmark, Line>> kept_;
};

}  // namespace

std::unique_ptr<Twin> program_twin(const BuildPair& builds, Session& session, bool described,
                                   Twin::Listener parted) {
  return std::make_unique<ProgramTwin>(builds, session, described, std::move(parted));
}

}  // namespace playproof::compare
