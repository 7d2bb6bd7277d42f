#include "layers/oracles/hitch/cost.hpp"

#include "playproof/detail/program_view.hpp"

namespace playproof::oracles {
namespace {

constexpr std::int64_t ticks_between_drawings = 120;

Expense expense_of(Take& take, std::int64_t ticks) {
  Expense expense;
  const Instance& game = take.session().instance();
  while (take.tick() < ticks && take.step()) {
    const Usage usage = take.meter().usage();
    expense.most_bytes_held = std::max(expense.most_bytes_held, usage.bytes_held);
    // One tick's drawing stands for that of the ticks to come.
    const bool was_drawn = game.program() == nullptr && take.tick() % ticks_between_drawings == 1;
    expense.work += Cost(usage).total() * (was_drawn ? ticks_between_drawings / 2 : 1);
  }
  expense.course =
      game.program() != nullptr ? take.timeline().sight().signs.frame | 1U : take.session().hash();
  return expense;
}

}  // namespace

void prepare_counting(const Game& game) {
  if (!game.is_program) {
    count_own_instructions();
  }
}

std::vector<Expense> expenses_of(const Project& project, const std::vector<std::string>& tapes) {
  const auto measure = [&] {
    const Game& game = project.game(parse_tape(tapes.front(), "").setup.game);
    prepare_counting(game);
    Rig rig(project, game);
    std::vector<Expense> all;
    for (const std::string& tape : tapes) {
      const Trail trail = trail_of(parse_tape(tape, ""), game.ticks_per_second);
      const auto play = [&](Take& take) { return expense_of(take, trail.route.ticks); };
      all.push_back(rig.run(trail, {metered_setting.conditions, ticks_between_drawings}, 0, play)
                        .answer.value_or(Expense()));
    }
    return all;
  };
  std::vector<Expense> all = ask_worker(measure, project.settings().hang_seconds).answer;
  all.resize(tapes.size());
  return all;
}

}  // namespace playproof::oracles
