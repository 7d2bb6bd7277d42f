#include "keeper.hpp"

#include <optional>

namespace playproof::detail {
namespace {

/// A few changed blocks and their tables.
constexpr std::size_t usual_image_bytes = 8192;

class SavingKeeper final : public Keeper {
 public:
  explicit SavingKeeper(ForeignCalls given) : Keeper(std::move(given), Running::watched_game) {}

  std::size_t saved_size() const override { return calls().game->saved_size; }
  void keep(SavedState& state) override {
    state.bytes.resize(saved_size());
    calls().game->save(state.bytes);
  }
  void restore(const SavedState& state) override { calls().game->load(state.bytes); }
};

/// Each game begins from the memory as it was when its stage had been opened, so `init` need not
/// put back what play has changed.
class MemoryKeeper final : public Keeper {
 public:
  explicit MemoryKeeper(ForeignCalls given)
      : Keeper(std::move(given), Running::game_with_own_heap) {}

  void move_in() override {
    game_memory->borrow();
    if (opened_) {
      game_memory->restore(opened_);
    } else {
      game_memory->expect_anything();
      Keeper::move_in();
    }
  }
  void move_out() override { game_memory->give_back(); }

  void init(std::uint32_t seed) override {
    // Not before now, as declaring checks may have set up statics that they rely on.
    opened_ = opened_ ? opened_ : game_memory->capture();
    if (begun_seed_ == seed) {
      game_memory->restore(begun_);
      return;
    }
    game_memory->restore(opened_);
    game_memory->expect_anything();
    Keeper::init(seed);
    begun_ = game_memory->capture();
    begun_seed_ = seed;
  }

  std::size_t saved_size() const override { return usual_image_bytes; }
  void keep(SavedState& state) override { state.shared = game_memory->capture(); }
  void restore(const SavedState& state) override { game_memory->restore(state.shared); }
  std::size_t shared_bytes() const override { return game_memory->image_bytes(); }

 private:
  GameMemory::Image opened_;
  GameMemory::Image begun_;
  std::optional<std::uint32_t> begun_seed_;
};

}  // namespace

constinit thread_local Running running = Running::harness;
GameMemory* game_memory = nullptr;

void Keeper::rethrow_for_harness() const {
  if (way_ != Running::game_with_own_heap) {
    throw;
  }
  const RunningScope outside(Running::harness);
  try {
    throw;
  } catch (const BadInput& error) {
    throw BadInput(error.what());
  } catch (const MachineLacks& error) {
    throw MachineLacks(error.what());
  } catch (const std::exception& error) {
    throw std::runtime_error(error.what());
  }
}

Game game_defined_by(Game (*define)()) {
  std::optional<Game> defined;
  {
    const RunningScope scope(Running::game_with_own_heap);
    defined = define();
  }
  // The copy is the harness's own.
  return *defined;
}

std::unique_ptr<Keeper> saving_keeper(ForeignCalls calls) {
  return std::make_unique<SavingKeeper>(std::move(calls));
}

std::unique_ptr<Keeper> memory_keeper(ForeignCalls calls) {
  return std::make_unique<MemoryKeeper>(std::move(calls));
}

}  // namespace playproof::detail
