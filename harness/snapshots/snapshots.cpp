#include "snapshots/snapshots.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <cstring>
#include <optional>

#include <fmt/core.h>

#include "playproof/detail/game_memory.hpp"
#include "playproof/words.hpp"

#include "host/worker.hpp"
#include "snapshots/images.hpp"

namespace playproof::snapshots {
namespace {

constexpr double test_hang_seconds = 5;

/// For each Outside, the first function through which it was used.
std::array<const char*, 3> noticed{};

/// The C library's generators, with their state where an image can hold it.
class Generators {
 public:
  Range bytes() { return std::as_writable_bytes(std::span(&state_, 1)); }

  /// As in a new process.
  void reset() {
    initstate(1, spare_.data(), spare_.size());
    initstate(1, state_.table.data(), state_.table.size());
    state_.seed = {};
    attach();
  }
  /// Leaves all of the state in `bytes`, and the library with no hold on it.
  void detach() {
    setstate(spare_.data());
    std::array<unsigned short, 3> any{};
    std::memcpy(state_.seed.data(), seed48(any.data()), sizeof any);
  }
  void attach() {
    setstate(state_.table.data());
    seed48(state_.seed.data());
  }

 private:
  struct {
    alignas(int) std::array<char, 128> table{};
    std::array<unsigned short, 3> seed{};
  } state_;
  alignas(int) std::array<char, 128> spare_{};
};

class RunnerMemory final : public detail::GameMemory {
 public:
  RunnerMemory(std::span<const std::string_view> libraries, bool has_stand_ins)
      : libraries_(libraries), has_stand_ins_(has_stand_ins) {}

  std::string obstacle() const override {
    if (!has_stand_ins_) {
      return "a sanitizer has the heap";
    }
    return variables_of_games(libraries_).empty()
               ? "the linker has mixed the game's variables with playproof's"
               : "";
  }

  std::string try_apart(const std::function<std::string()>& test) override {
    const TaskOutcome outcome = run_isolated(test, test_hang_seconds);
    return outcome.death ? "in a test of snapshots, it " + outcome.death->cause : outcome.answer;
  }

  void borrow() override {
    variables_ = variables_of_games(libraries_);
    variables_.push_back(generators_.bytes());
    generators_.reset();
    images_.emplace(variables_);
    as_lent_ = capture();
  }

  void give_back() override {
    restore(std::exchange(as_lent_, nullptr));
    images_.reset();
    variables_.clear();
  }

  Image capture() override {
    generators_.detach();
    Image image = images_->capture();
    generators_.attach();
    return image;
  }

  void restore(const Image& image) override {
    generators_.detach();
    images_->restore(std::static_pointer_cast<const Images::Image>(image));
    generators_.attach();
  }

  void expect_anything() override {
    if (images_) {
      images_->pages().warm_all();
    }
  }

  std::size_t image_bytes() const override { return Images::bytes(); }

  std::string unsaved_things() const override {
    constexpr std::array deeds{"reads a clock", "opens a file", "starts a thread"};
    std::vector<std::string> seen;
    for (std::size_t i = 0; i < noticed.size(); ++i) {
      if (noticed[i] != nullptr) {
        seen.push_back(fmt::format("{} ({})", deeds[i], noticed[i]));
      }
    }
    return join(seen, " and ");
  }

  void beat() const override { heartbeat(); }

  bool holds(const void* address) const {
    return std::ranges::any_of(variables_, [&](Range range) {
      return address >= range.data() && address < range.data() + range.size();
    });
  }

 private:
  std::span<const std::string_view> libraries_;
  bool has_stand_ins_;
  std::vector<Range> variables_;
  Generators generators_;
  std::optional<Images> images_;
  Image as_lent_;
};

/// It is never freed, as stand-ins are called until the process ends.
RunnerMemory* memory = nullptr;

}  // namespace

void begin_runner(std::span<const std::string_view> libraries, bool has_stand_ins) {
  detail::running = detail::Running::harness;
  note_game_code(libraries);
  detail::game_memory = memory = new RunnerMemory(libraries, has_stand_ins);
}

void notice(Outside thing, const char* function) {
  if (detail::running == detail::Running::harness || memory == nullptr) {
    return;
  }
  const char*& first = noticed[static_cast<std::size_t>(thing)];
  first = first != nullptr ? first : function;
  if (thing != Outside::clock) {
    memory->expect_anything();
  }
}

bool is_rewound(const void* address) {
  return memory != nullptr && memory->holds(address);
}

}  // namespace playproof::snapshots
