#include "keeper.hpp"

#include <algorithm>
#include <cstdlib>
#include <optional>

#include "playproof/detail/quitting.hpp"

namespace playproof::detail {
namespace {

/// A few changed blocks and their tables.
constexpr std::size_t usual_image_bytes = 8192;
/// So many pages stay unprotected and in the cache. Each one more costs as much as a step.
constexpr std::int64_t cheap_pages = 32;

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
      restore(opened_);
      game_memory->set_playing(true);
    } else {
      game_memory->set_playing(false);
      Keeper::move_in();
    }
  }
  void move_out() override { game_memory->give_back(); }

  /// A tape that is only played through needs no image, so none is made until one has been wanted.
  void init(std::uint32_t seed) override {
    if (begun_seed_ == seed) {
      restore(begun_);
    } else if (unkept_seed_ != seed) {
      const bool begins_again = opened_ != nullptr;
      init_for_replay(seed);
      unkept_seed_ = seed;
      if (begins_again) {
        keep_beginning();
      }
    }
  }

  bool step(const Input& input) override {
    unkept_seed_.reset();
    return Keeper::step(input);
  }
  void cheat(const std::function<void()>& change) override {
    unkept_seed_.reset();
    Keeper::cheat(change);
  }

  void init_for_replay(std::uint32_t seed) override {
    // Not before now, as declaring checks may have set up statics that they rely on.
    if (opened_) {
      restore(opened_);
    } else {
      opened_ = game_memory->capture();
    }
    game_memory->set_playing(false);
    Keeper::init(seed);
    game_memory->set_playing(true);
  }

  std::size_t beginning_bytes() const override { return beginning_bytes_; }
  std::int64_t rewinding_ticks() const override { return rewinding_ticks_; }

  std::size_t saved_size() const override { return usual_image_bytes; }
  void keep(SavedState& state) override {
    if (unkept_seed_) {
      keep_beginning();
    }
    state.shared = game_memory->capture();
  }
  void restore(const SavedState& state) override { restore(state.shared); }
  std::size_t shared_bytes() const override { return game_memory->image_bytes(); }

 private:
  void restore(const GameMemory::Image& image) {
    unkept_seed_.reset();
    const auto pages = static_cast<std::int64_t>(game_memory->restore(image));
    rewinding_ticks_ += std::max(pages, cheap_pages) - cheap_pages;
  }

  void keep_beginning() {
    begun_ = game_memory->capture_beginning(begun_ ? begun_ : opened_);
    begun_seed_ = std::exchange(unkept_seed_, std::nullopt);
    beginning_bytes_ = game_memory->bytes_between(opened_, begun_);
  }

  GameMemory::Image opened_;
  GameMemory::Image begun_;
  std::optional<std::uint32_t> begun_seed_;
  /// The game has just begun with this seed, and `begun_` is not yet of it.
  std::optional<std::uint32_t> unkept_seed_;
  std::size_t beginning_bytes_ = 0;
  std::int64_t rewinding_ticks_ = 0;
};

bool steps_without_quitting(const ForeignGame& game, const Input& input) {
#ifndef __EMSCRIPTEN__
  struct Target {
    Target() { quit_target = &place; }
    Target(const Target&) = delete;
    Target& operator=(const Target&) = delete;
    ~Target() { quit_target = nullptr; }
    std::jmp_buf place;
  } target;
  // Like `exit`, the jump runs none of the destructors on the game's stack.
  if (setjmp(target.place) != 0) {
    return false;
  }
#endif
  game.step(input);
  return true;
}

}  // namespace

constinit thread_local Running running = Running::harness;
constinit thread_local std::jmp_buf* quit_target = nullptr;
GameMemory* game_memory = nullptr;

void Keeper::init_for_replay(std::uint32_t seed) {
  // As a new process has it.
  game_memory != nullptr ? game_memory->reset_c_library() : std::srand(1);
  Keeper::init(seed);
}

bool Keeper::step(const Input& input) {
  bool plays_on = true;
  run([&] { plays_on = steps_without_quitting(*calls_.game, input); });
  return plays_on;
}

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
