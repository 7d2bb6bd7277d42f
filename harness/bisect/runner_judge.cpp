// Each build's own runner plays the tape and prints its snapshots, which every release can do.
#include <fmt/core.h>

#include "playproof/words.hpp"

#include "bisect/judge.hpp"
#include "core/stages.hpp"
#include "core/tape/format.hpp"
#include "layers/compare/confirm.hpp"
#include "layers/compare/edits.hpp"
#include "layers/compare/sources.hpp"
#include "platform/json.hpp"
#include "platform/subprocess.hpp"
#include "platform/temporary_folder.hpp"
#include "project/tape_file.hpp"

namespace playproof::bisect {
namespace {

/// A longer tape is looked at in strides, and then closely where it has parted.
constexpr std::int64_t most_snapshots = 10'000;
constexpr std::size_t most_differing_fields = 40;

/// What only one side has is left out, as a field that is new.
void add_differences(const Json& before, const Json& after, const std::string& path,
                     std::vector<compare::ItemDivergence>& parts) {
  if (before.is_object() && after.is_object()) {
    for (const auto& [name, value] : after.items()) {
      if (before.contains(name) && (!path.empty() || name != "hash")) {
        add_differences(before[name], value,
                        fmt::format("{}{}{}", path, path.empty() ? "" : ".", name), parts);
      }
    }
  } else if (before.is_array() && after.is_array()) {
    add_differences(before.size(), after.size(), path + ".length", parts);
    for (std::size_t i = 0; i < std::min(before.size(), after.size()); ++i) {
      add_differences(before[i], after[i], fmt::format("{}[{}]", path, i), parts);
    }
  } else if (before != after && before.is_primitive() && after.is_primitive() &&
             parts.size() < most_differing_fields) {
    parts.push_back({path, path, before.dump(), after.dump()});
  }
}

class RunnerJudge final : public Judge {
 public:
  RunnerJudge(const Project& project, const Game& game, Tape tape, const compare::Base& good)
      : game_(&game), tape_(std::move(tape)), good_(&good) {
    setup_ = tape_.setup;
    if (!setup_.stage_text && setup_.stage.find_first_of("/.") != std::string::npos) {
      const TapeSetup stage = setup_for(project, game, setup_.stage, folder_of(tape_));
      setup_.stage = stage.stage;
      setup_.stage_text = stage.stage_text;
    }
    setup_.game = game.name;
    setup_.finding.clear();
    if (const std::string failure = failure_at(good); !failure.empty()) {
      throw fails_at_good(tape_, failure);
    }
    measure_waits();
    stride_ = 1 + steps_ / most_snapshots;
    usual_ = snapshots_at(good, plain_tape(0, steps_, stride_));
  }

  std::optional<Parting> parting_at(const compare::Base& build) const override {
    const std::string failure = failure_at(build);
    const std::vector<std::string> own = snapshots_at(build, plain_tape(0, steps_, stride_));
    auto [parting, index] = first_parting(usual_, own);
    if (parting && stride_ > 1) {
      const std::string closely = plain_tape((index - 1) * stride_, index * stride_, 1);
      parting = first_parting(snapshots_at(*good_, closely), snapshots_at(build, closely))
                    .first.value_or(*parting);
    }
    if (!failure.empty()) {
      parting = parting.value_or(Parting{
          .tick = own.empty() ? 0 : Json::parse(own.back()).at("tick").get<std::int64_t>()});
      parting->failure = failure;
    }
    return parting;
  }

  std::vector<std::string> lines_to_blame(const compare::Base& build, const compare::Base& parent,
                                          const Parting& /*parting*/) const override {
    const compare::SourcePair sources = compare::sources_of_bases(game_->name, parent, build);
    std::vector<std::string> lines;
    for (const compare::EditedLine& line : compare::edited_lines(sources.before, sources.after)) {
      using Kind = compare::EditedLine::Kind;
      if (line.kind != Kind::cosmetic) {
        lines.push_back(compare::line_name(
            {line.place.file, line.place.line + (line.kind == Kind::changed ? 0 : 1)}));
      }
    }
    return lines;
  }

 private:
  SubprocessResult run_at(const compare::Base& build, const fs::path& tape) const {
    SubprocessResult run = run_to_its_end(
        {.words = {build.program, "run", fs::absolute(tape), "--out", scratch_.path(), "--quiet"},
         .folder = build.root});
    if (run.status > 1) {
      throw BadInput(std::string(trimmed(run.err)));
    }
    return run;
  }

  /// Empty if the tape passes.
  std::string failure_at(const compare::Base& build) const {
    const SubprocessResult run = run_at(build, tape_.file);
    const std::vector<std::string_view> lines = split(trimmed(run.err), '\n');
    const auto own = std::ranges::find_if(lines, [](std::string_view line) {
      return line.find("expected ") != std::string_view::npos;
    });
    return run.status == 0 ? ""
                           : std::string(own == lines.end() ? lines.back()
                                                            : own->substr(own->find("expected ")));
  }

  std::vector<std::string> snapshots_at(const compare::Base& build, const std::string& text) const {
    const fs::path file = scratch_.path() / "plain.tape";
    write_file(file, text);
    const std::string printed = run_at(build, file).out;
    std::vector<std::string> snapshots;
    for (const std::string_view line : split(printed, '\n')) {
      snapshots.insert(snapshots.end(), line.starts_with('{') ? 1 : 0, std::string(line));
    }
    return snapshots;
  }

  static std::pair<std::optional<Parting>, std::int64_t> first_parting(
      std::span<const std::string> before, std::span<const std::string> after) {
    for (std::int64_t i = 0; i < std::min(std::ssize(before), std::ssize(after)); ++i) {
      Parting parting;
      if (before[i] != after[i]) {
        const Json snapshot = Json::parse(after[i]);
        parting.tick = snapshot.at("tick");
        add_differences(Json::parse(before[i]), snapshot, "", parting.parts);
      }
      if (!parting.parts.empty()) {
        return {parting, i};
      }
    }
    return {};
  }

  /// The tape without what it expects. `wait` gives the lines for each stretch of steps.
  template <class Wait>
  std::string rewritten(Wait wait) const {
    const std::vector<std::string_view> lines = split(tape_.text, '\n');
    std::string text = format_setup(setup_);
    for_each_command(tape_, [&](const Command& command, int number) {
      const std::string line = std::string(lines[number - 1]) + "\n";
      if (const auto* tap = std::get_if<command::Tap>(&command)) {
        text += format_event(Event::key_down(tap->key)) + wait(command::Wait{{1}}, "wait 1\n") +
                format_event(Event::key_up(tap->key));
      } else if (holds_one_of<command::Wait, command::Until>(command)) {
        text += wait(command, line);
      } else if (holds_one_of<command::Start, command::Send, command::Set, command::Cheat,
                              command::Save, command::Load>(command)) {
        text += line;
      }
      return true;
    });
    return text;
  }

  /// Only playing it tells how long an `until` waits.
  void measure_waits() {
    const std::vector<std::string> snapshots =
        snapshots_at(*good_, rewritten([](const Command& command, const std::string& line) {
          return std::holds_alternative<command::Until>(command)
                     ? "snapshot\n" + line + "snapshot\n"
                     : line;
        }));
    auto next = snapshots.begin();
    const auto next_tick = [&] {
      return next == snapshots.end() ? 0 : Json::parse(*next++).at("tick").get<std::int64_t>();
    };
    rewritten([&](const Command& command, const std::string& /*line*/) {
      const auto* wait = std::get_if<command::Wait>(&command);
      const std::int64_t first = wait != nullptr ? 0 : next_tick();
      waits_.push_back(wait != nullptr ? ticks_in(wait->duration, game_->ticks_per_second)
                                       : next_tick() - first);
      steps_ += waits_.back();
      return std::string();
    });
  }

  /// It has a snapshot before its first step, and after each `stride` of those in a range.
  std::string plain_tape(std::int64_t first, std::int64_t last, std::int64_t stride) const {
    auto next = waits_.begin();
    std::int64_t steps = 0;
    return rewritten([&](const Command& /*command*/, const std::string& /*line*/) {
             std::string text = next == waits_.begin() ? "snapshot\n" : "";
             const std::int64_t end = steps + *next++;
             while (steps < end) {
               const std::int64_t due =
                   steps >= last ? end + 1 : std::max(first, steps - steps % stride) + stride;
               text += fmt::format("wait {}\n{}", std::min(due, end) - steps,
                                   due <= end ? "snapshot\n" : "");
               steps = std::min(due, end);
             }
             return text;
           }) +
           "snapshot\n";
  }

  const Game* game_;
  Tape tape_;
  TapeSetup setup_;
  const compare::Base* good_;
  TemporaryFolder scratch_;
  std::vector<std::int64_t> waits_;
  std::int64_t steps_ = 0;
  std::int64_t stride_ = 1;
  std::vector<std::string> usual_;
};

}  // namespace

std::unique_ptr<Judge> judge_of_runners(const Project& project, const Game& game, const Tape& tape,
                                        const compare::Base& good) {
  return std::make_unique<RunnerJudge>(project, game, tape, good);
}

}  // namespace playproof::bisect
