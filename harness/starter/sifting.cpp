#include "starter/sifting.hpp"

#include <map>
#include <numeric>

#include <fmt/core.h>

#include "playproof/words.hpp"

#include "starter/objects.hpp"

namespace playproof {
namespace {

class Sifter {
 public:
  Sifter(Recipe& recipe, const Workbench& bench)
      : recipe_(recipe), bench_(bench), symbols_(symbols_of(recipe.units, bench)) {}

  void sift() {
    std::vector<std::size_t> mains;
    std::map<std::string, std::vector<std::size_t>> failures;
    for (const std::size_t unit : by_preference()) {
      if (symbols_[unit].has_main()) {
        mains.push_back(unit);
      } else if (!symbols_[unit].error.empty()) {
        const std::string error = error_of(unit);
        failures[error.substr(error.find("error: ") == std::string::npos ? 0
                                                                         : error.find("error: "))]
            .push_back(unit);
      } else if (recipe_.is_linked || !has_rival(unit)) {
        keep(unit);
      }
    }
    for (const auto& [cause, units] : failures) {
      doubt_failures(units);
    }
    std::ranges::stable_sort(mains, std::greater(), [&](std::size_t unit) {
      return std::pair(!seems_no_part_of_game(name_of(unit)), needed_by({unit}).size());
    });
    if (!recipe_.is_linked) {
      leave_out_other_programs(mains);
    }
    if (!mains.empty()) {
      settle_main(mains.front());
    }
    share_common_variables();
    std::vector<Unit> units;
    units.reserve(kept_.size());
    for (const std::size_t unit : kept_) {
      units.push_back(std::move(recipe_.units[unit]));
    }
    recipe_.units = std::move(units);
  }

 private:
  std::string name_of(std::size_t unit) const { return bench_.name_of(recipe_.units[unit].file); }

  std::string error_of(std::size_t unit) const {
    return replaced(bench_.with_game_at(symbols_[unit].error, bench_.game()),
                    bench_.game().string() + "/", "");
  }

  void doubt(std::size_t unit, const std::string& why) {
    recipe_.doubts.push_back(fmt::format("{} is left out: {}.", name_of(unit), why));
  }

  /// They have one cause, such as a header that is missing.
  void doubt_failures(const std::vector<std::size_t>& units) {
    std::vector<std::string> names;
    names.reserve(units.size());
    for (const std::size_t unit : units) {
      names.push_back(name_of(unit));
    }
    recipe_.doubts.push_back(
        fmt::format("{} {} not compile here: {}.", some_of(names),
                    units.size() == 1 ? "is left out: it does" : "are left out: they do",
                    error_of(units.front())));
  }

  /// Of rivals, the one that needs no device is best, and then the one that needs the least.
  std::vector<std::size_t> by_preference() const {
    std::vector<std::size_t> order(symbols_.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&](std::size_t unit) {
      const std::string name = lower_case(name_of(unit));
      const bool is_silent = std::ranges::any_of(
          split("null dummy stub none nosound headless", ' '),
          [&](std::string_view word) { return name.find(word) != std::string::npos; });
      return std::tuple(seems_no_part_of_game(name), !is_silent, symbols_[unit].needed.size());
    });
    return order;
  }

  void keep(std::size_t unit) {
    kept_.insert(unit);
    for (const std::string& name : symbols_[unit].defined) {
      definers_.emplace(name, unit);
    }
  }

  bool has_rival(std::size_t unit) {
    const std::set<std::string>& own = symbols_[unit].functions;
    const auto shared = std::ranges::find_if(own, [&](const std::string& name) {
      return definers_.contains(name) && symbols_[definers_.at(name)].functions.contains(name);
    });
    if (shared != own.end()) {
      doubt(unit, fmt::format("it and {} both define {}, and that one was chosen by a guess",
                              name_of(definers_.at(*shared)), *shared));
    }
    return shared != own.end();
  }

  /// The kept units that these call on, themselves or through others.
  std::set<std::size_t> needed_by(std::vector<std::size_t> waiting) const {
    std::set<std::size_t> needed;
    while (!waiting.empty()) {
      const std::size_t unit = waiting.back();
      waiting.pop_back();
      for (const std::string& name : symbols_[unit].needed) {
        if (const auto found = definers_.find(name);
            found != definers_.end() && needed.insert(found->second).second) {
          waiting.push_back(found->second);
        }
      }
    }
    return needed;
  }

  void leave_out_other_programs(const std::vector<std::size_t>& mains) {
    if (mains.empty() || seems_no_part_of_game(name_of(mains.front()))) {
      return;
    }
    const std::set<std::size_t> of_game = needed_by({mains.front()});
    const std::set<std::size_t> of_any = needed_by(mains);
    std::vector<std::string> names;
    for (const std::size_t unit : std::span(mains).subspan(1)) {
      names.push_back(name_of(unit));
    }
    for (const std::size_t unit : std::set(kept_)) {
      if (!of_game.contains(unit) &&
          (of_any.contains(unit) || seems_no_part_of_game(name_of(unit)))) {
        names.push_back(name_of(unit));
        kept_.erase(unit);
      }
    }
    if (!names.empty()) {
      recipe_.doubts.push_back(fmt::format(
          "{} was taken to start the game. These are left out as parts of other programs: {}.",
          name_of(mains.front()), some_of(names)));
    }
  }

  void settle_main(std::size_t main) {
    const bool is_needed = std::ranges::any_of(kept_, [&](std::size_t unit) {
      return std::ranges::any_of(symbols_[unit].needed, [&](const std::string& name) {
        return symbols_[main].defined.contains(name) && !definers_.contains(name);
      });
    });
    if (is_needed) {
      kept_.insert(main);
      recipe_.units[main].definitions.emplace_back("main=the_games_own_main");
      recipe_.doubts.push_back(
          fmt::format("{} is built with its `main` renamed, since other files use what it defines.",
                      name_of(main)));
    } else {
      doubt(main, "it has `main`. The adapter can include it, if rules of the game are there");
    }
  }

  /// Older C declares one variable in many files.
  void share_common_variables() {
    std::set<std::string> seen;
    bool is_shared = false;
    for (const std::size_t unit : kept_) {
      for (const std::string& name : symbols_[unit].common) {
        is_shared = !seen.insert(name).second ||
                    definers_.emplace(name, unit).first->second != unit || is_shared;
      }
    }
    for (const std::size_t unit : kept_) {
      if (is_shared && !recipe_.units[unit].is_cxx) {
        add_once(recipe_.units[unit].options, std::string("-fcommon"));
      }
    }
  }

  Recipe& recipe_;
  const Workbench& bench_;
  std::vector<Symbols> symbols_;
  std::set<std::size_t> kept_;
  std::map<std::string, std::size_t> definers_;
};

}  // namespace

void sift_units(Recipe& recipe, const Workbench& bench) {
  Sifter(recipe, bench).sift();
  if (const std::vector<std::string> names = undefined_in(recipe, bench); !names.empty()) {
    recipe.doubts.push_back(fmt::format(
        "The sources use these, which no source or library here defines: {}. Name their library, "
        "or define them in the adapter.",
        some_of(names)));
  }
}

}  // namespace playproof
