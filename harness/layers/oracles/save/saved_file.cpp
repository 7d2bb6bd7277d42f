#include "layers/oracles/save/saved_file.hpp"

#include <set>

#include <fmt/format.h>

#include "playproof/detail/escape.hpp"
#include "playproof/words.hpp"

namespace playproof::oracles {
namespace {

constexpr std::size_t most_saves_judged = 4;
constexpr std::size_t most_bytes_shown = 200;
/// Flags and the like have smaller values, and so are equal by chance.
constexpr std::int64_t least_telling_value = 3;

std::string signature_for(std::string_view fault, const std::string& path) {
  return fmt::format("save/{}/{}", fault,
                     as_signature(without_figures(fs::path(path).filename().string())));
}

std::string contents_words(std::string_view title, const Disk& disk, const std::string& path) {
  const std::string_view bytes = disk.bytes_at(path);
  const bool is_text = bytes.find('\0') == std::string_view::npos;
  return fmt::format("{}: {} bytes{}\n", title, bytes.size(),
                     is_text && !bytes.empty()
                         ? ", " + json_string(abbreviated(valid_utf8(bytes), most_bytes_shown))
                         : "");
}

std::string value_words(std::optional<std::int64_t> value) {
  return value ? std::to_string(*value) : "gone";
}

/// One save, with the figures that the program had as it wrote it.
struct Specimen {
  const Save* save = nullptr;
  std::array<Figures, 2> held;

  bool had(const std::string& figure, std::int64_t value) const {
    return std::ranges::any_of(held, [&](const Figures& each) {
      return each.contains(figure) && each.at(figure) == value;
    });
  }
  bool had_anywhere(std::int64_t value) const {
    return std::ranges::any_of(held, [&](const Figures& each) {
      return std::ranges::any_of(each, [&](const auto& figure) { return figure.second == value; });
    });
  }
};

class SaveJudge {
 public:
  SaveJudge(Rig& rig, const Trail& trail, const SavedFile& file)
      : rig_(&rig), trail_(&trail), file_(&file) {
    std::vector<const Save*> distinct;
    for (const Save* save : file.saves) {
      const auto is_alike = [&](const Save* other) {
        return other->after.bytes_at(file.path) == save->after.bytes_at(file.path) &&
               other->before.bytes_at(file.path).empty() ==
                   save->before.bytes_at(file.path).empty();
      };
      distinct.insert(distinct.end(), std::ranges::none_of(distinct, is_alike) ? 1 : 0, save);
    }
    const std::size_t count = std::min(distinct.size(), most_saves_judged);
    for (std::size_t i = 0; i < count; ++i) {
      const Save* save = distinct[i * (distinct.size() - 1) / std::max<std::size_t>(1, count - 1)];
      specimens_.push_back({save, figures_around(rig, trail, *save)});
    }
  }

  std::vector<Finding> run() {
    if (restart({}).failure) {
      return {};
    }
    for (const Specimen& each : specimens_) {
      if (const std::optional<Failure>& failure = restart(each.save->after).failure) {
        return {does_not_load(file_->path, *failure, tick_of(each))};
      }
    }
    std::vector<Finding> findings;
    for (const auto& found : {lost_in_loading(), lost_in_writing(), ruin()}) {
      if (found && std::ranges::none_of(findings, [&](const Finding& other) {
            return other.failure.signature == found->failure.signature;
          })) {
        findings.push_back(*found);
      }
    }
    return findings;
  }

 private:
  const Restart& restart(const Disk& disk) {
    const auto [found, is_new] = restarts_.try_emplace(disk);
    return is_new ? found->second = restart_from(*rig_, *trail_, disk, file_->read_tick)
                  : found->second;
  }

  std::int64_t tick_of(const Specimen& specimen) const {
    return std::min(specimen.save->tick, trail_->route.ticks);
  }

  /// The figures that a restart has from this save: the progress that it keeps.
  std::vector<std::string> kept_by(const Specimen& specimen) {
    std::vector<std::string> kept;
    const Restart& loaded = restart(specimen.save->after);
    for (const auto& [figure, value] : loaded.figures.empty() ? Figures() : loaded.figures.back()) {
      if (restart({}).value_of(figure) != value &&
          (specimen.had(figure, value) ||
           (value >= least_telling_value && specimen.had_anywhere(value)))) {
        kept.push_back(figure);
      }
    }
    std::ranges::stable_partition(kept, std::not_fn(is_on_screen));
    return kept;
  }

  Finding finding(std::string_view fault, const Specimen& specimen, std::string happened,
                  std::string more = "") const {
    const bool is_ruin = fault == "ruined-by-crash";
    return {{signature_for(fault, file_->path),
             is_ruin ? "the old progress or the new after a crash in the middle of a save"
                     : "a restart to have the progress that was saved",
             std::move(happened), tick_of(specimen),
             fmt::format(
                 "{}, written at tick {}{}\n", file_->path, specimen.save->tick,
                 specimen.save->at_launch.entries.empty() ? "" : " of a second run of the tape") +
                 contents_words("before", specimen.save->before, file_->path) +
                 contents_words("after", specimen.save->after, file_->path) + std::move(more)}};
  }

  /// A game may count from 1, or begin at the level after the last that was won.
  bool shows(const Figures& figures, std::int64_t value) {
    return std::ranges::any_of(figures, [&](const auto& figure) {
      const auto is_fresh = [&](const Figures& fresh) {
        return fresh.contains(figure.first) && fresh.at(figure.first) == figure.second;
      };
      return (figure.second == value || figure.second == value + 1) &&
             std::ranges::none_of(restart({}).figures, is_fresh);
    });
  }

  /// By itself, or once something is chosen from a menu.
  bool comes_back(const Specimen& specimen, std::int64_t value) {
    const auto shows_it = [&](const Figures& figures) { return shows(figures, value); };
    if (std::ranges::any_of(restart(specimen.save->after).figures, shows_it)) {
      return true;
    }
    std::vector<std::vector<Key>> choices;
    for (const Key key : rig_->game().controls.keys) {
      choices.insert(choices.end(), {{key}, {Key::enter, key}, {Key::space, key}});
    }
    for (const Key confirm : {Key::enter, Key::space}) {
      for (const auto& [move, count] :
           {std::pair(Key::up, 1), {Key::up, 0}, {Key::down, 1}, {Key::down, 2}, {Key::down, 3}}) {
        choices.emplace_back(count, move).insert(choices.back().end(), 2, confirm);
      }
    }
    const std::int64_t from = file_->read_tick + 30;
    const Trail way = rerouted(
        *trail_, truncated(trail_->route, std::min(file_->read_tick, trail_->route.ticks)));
    return std::ranges::any_of(choices, [&](const std::vector<Key>& keys) {
      const auto choose = [&](Take& take) {
        return std::ranges::any_of(keys, [&](Key key) {
          return take.play({{{0, Event::key_down(key)}, {4, Event::key_up(key)}}, 12}) &&
                 shows_it(figures_of(rig_->project(), take.session()));
        });
      };
      return rig_->run(way, {{.disk = specimen.save->after}}, from, choose).answer.value_or(false);
    });
  }

  /// The places in the file that follow a variable as play raises it, each with that variable.
  std::map<std::size_t, std::string> places_of_progress() {
    const Restart& fresh = restart({});
    std::vector<std::vector<std::int64_t>> numbers;
    std::size_t count = std::numeric_limits<std::size_t>::max();
    for (const Specimen& each : specimens_) {
      count = std::min(
          count, numbers.emplace_back(numbers_in(each.save->after.bytes_at(file_->path))).size());
    }
    std::map<std::size_t, std::string> places;
    for (const auto& [figure, first] : fresh.figures.empty() ? Figures() : fresh.figures.back()) {
      const bool is_steady = !is_on_screen(figure) &&
                             fresh.figures[1 % fresh.figures.size()].contains(figure) &&
                             fresh.figures[1 % fresh.figures.size()].at(figure) == first;
      for (std::size_t place = 0; is_steady && place < count; ++place) {
        std::set<std::int64_t> raised;
        std::size_t i = 0;
        for (; i < specimens_.size() && specimens_[i].had(figure, numbers[i][place]); ++i) {
          raised.insert(std::max(first, numbers[i][place]));
        }
        raised.erase(first);
        if (i == specimens_.size() && raised.size() > 1) {
          places.emplace(place, figure);
        }
      }
    }
    return places;
  }

  /// It is in the file, and a restart has it nowhere.
  std::optional<Finding> lost_in_loading() {
    // A game that reads a file only now and then may keep none of it.
    if (specimens_.size() < 2 ||
        (!restart({}).was_at_launch && kept_by(specimens_.back()).empty())) {
      return std::nullopt;
    }
    for (const auto& [place, figure] : places_of_progress()) {
      const auto value_in = [&, at = place](const Specimen& each) {
        return numbers_in(each.save->after.bytes_at(file_->path))[at];
      };
      const Specimen& best = *std::ranges::max_element(specimens_, {}, value_in);
      if (!comes_back(best, value_in(best))) {
        return finding("loses-progress", best,
                       fmt::format("{} was {} and is in the save, but after a restart it is {}, "
                                   "and nothing else has that value",
                                   figure, value_in(best),
                                   value_words(restart(best.save->after).value_of(figure))));
      }
    }
    return std::nullopt;
  }

  /// Another save has kept it, and this one gives it back smaller, as a value that nothing had.
  std::optional<Finding> lost_in_writing() {
    for (const Specimen& sound : specimens_) {
      for (const std::string& figure : kept_by(sound)) {
        const std::int64_t kept = restart(sound.save->after).value_of(figure).value_or(0);
        for (const Specimen& each : specimens_) {
          const std::optional<std::int64_t> value = restart(each.save->after).value_of(figure);
          if (kept >= least_telling_value && sound.had(figure, kept) && value &&
              each.held[0].contains(figure) && *value < each.held[0].at(figure) &&
              !each.had_anywhere(*value) && value != restart(each.save->before).value_of(figure)) {
            return finding(
                "loses-progress", each,
                fmt::format("{} was {} when it saved, and is {} after a restart", figure,
                            each.held[each.held[1].contains(figure) ? 1 : 0].at(figure), *value));
          }
        }
      }
    }
    return std::nullopt;
  }

  /// Empty if it starts with the old progress or the new.
  std::string harm_of(const Specimen& specimen, const Disk& cut) {
    const Restart& old = restart(specimen.save->before);
    const Restart& whole = restart(specimen.save->after);
    const Restart& left = restart(cut);
    if (left.failure) {
      return old.failure ? "" : "it cannot start again: " + left.failure->happened;
    }
    const std::vector<std::string> kept = kept_by(specimen);
    for (const std::string& figure : kept) {
      if (const auto value = left.value_of(figure);
          value != old.value_of(figure) && value != whole.value_of(figure) &&
          (value || !is_on_screen(figure) || left.frames == restart({}).frames)) {
        return fmt::format(
            "it starts again with {} at {}, which is neither the old {} nor the new {}", figure,
            value_words(value), value_words(old.value_of(figure)),
            value_words(whole.value_of(figure)));
      }
    }
    const auto& fresh = restart({}).frames;
    return kept.empty() && left.frames == fresh && old.frames != fresh && whole.frames != fresh
               ? "it starts again as if it had never been played"
               : "";
  }

  std::optional<Finding> ruin() {
    for (std::size_t left = specimens_.size(); left > 0; --left) {
      const Specimen& each = specimens_[left - 1];
      for (const Disk& cut : each.save->cuts()) {
        if (const std::string harm = harm_of(each, cut); !harm.empty()) {
          const std::optional<Failure>& failure = restart(cut).failure;
          return finding("ruined-by-crash", each,
                         fmt::format("cut off as it writes {}, {}",
                                     fs::path(file_->path).filename().string(), harm),
                         contents_words("when cut off", cut, file_->path) +
                             (failure ? failure->stack : "") +
                             "Write a new file, and then rename it over the old.\n");
        }
      }
    }
    return std::nullopt;
  }

  Rig* rig_;
  const Trail* trail_;
  const SavedFile* file_;
  std::vector<Specimen> specimens_;
  std::map<Disk, Restart> restarts_;
};

}  // namespace

Finding does_not_load(const std::string& path, const Failure& failure, std::int64_t tick) {
  return {{signature_for("does-not-load", path), "it to start from the files that it wrote",
           fmt::format("started again with the {} that it wrote, {}",
                       fs::path(path).filename().string(), failure.happened),
           tick, failure.stack}};
}

std::vector<Finding> judge_saved_file(Rig& rig, const Trail& trail, const SavedFile& file) {
  return SaveJudge(rig, trail, file).run();
}

}  // namespace playproof::oracles
