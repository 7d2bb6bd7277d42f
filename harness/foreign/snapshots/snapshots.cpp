#include "foreign/snapshots/snapshots.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstring>
#include <optional>

#include <fmt/core.h>
#include <pthread.h>
#include <sys/mman.h>

#include "playproof/detail/game_memory.hpp"
#include "playproof/words.hpp"

#include "foreign/snapshots/extent.hpp"
#include "foreign/snapshots/images.hpp"
#include "foreign/snapshots/library_state.hpp"
#include "foreign/snapshots/loans.hpp"
#include "foreign/snapshots/open_files.hpp"
#include "foreign/snapshots/passed_tests.hpp"
#include "meter/own_meter.hpp"
#include "platform/workers/worker.hpp"

namespace playproof::snapshots {
namespace {

constexpr double test_hang_seconds = 5;

/// For each Outside, the first function through which it was used.
std::array<const char*, 4> noticed{};

bool was_noticed(Outside thing) {
  return noticed[static_cast<std::size_t>(thing)] != nullptr;
}

struct Snapshot {
  Images::Image memory;
  Loans::Image loans;
  OpenFiles::Image files;
};

const Snapshot& snapshot_in(const detail::GameMemory::Image& image) {
  return *static_cast<const Snapshot*>(image.get());
}

class RunnerMemory final : public detail::GameMemory, SystemCallListener {
 public:
  RunnerMemory(const Boundary& start, bool has_stand_ins)
      : start_(start), has_stand_ins_(has_stand_ins) {}

  std::string obstacle() const override {
    if (!has_stand_ins_) {
      return "a sanitizer has the heap";
    }
    return games_variables().empty() ? "the linker has mixed the game's variables with playproof's"
                                     : "";
  }

  std::string try_apart(std::string_view game, const std::function<std::string()>& test) override {
    if (passed_tests_->has(game)) {
      return "";
    }
    const TaskOutcome outcome = run_isolated(test, test_hang_seconds);
    if (!outcome.death && outcome.answer.empty()) {
      passed_tests_->add(game);
    }
    return outcome.death ? "in a test of snapshots, it " + outcome.death->cause : outcome.answer;
  }

  std::string meet_game() override;

  void borrow() override {
    variables_ = games_variables();
    variables_.push_back(library_state.bytes());
    library_state.reset();
    images_.emplace(variables_);
    heed_threads();
    as_lent_ = capture();
  }

  void give_back() override {
    restore(std::exchange(as_lent_, nullptr));
    images_.reset();
    variables_.clear();
  }

  Image capture() override {
    return capture_by([&] { return images_->capture(); });
  }

  Image capture_beginning(const Image& earlier) override {
    Image image = capture_by([&] { return images_->capture_like(snapshot_in(earlier).memory); });
    images_->pages().cool_all();
    return image;
  }

  std::size_t restore(const Image& image) override {
    const Snapshot& snapshot = snapshot_in(image);
    library_state.detach();
    images_->pages().catch_up();
    loans().restore(snapshot.loans, images_->pages());
    const std::size_t pages = images_->restore(snapshot.memory);
    files_.restore(snapshot.files);
    library_state.attach();
    return pages;
  }

  bool watch_calls(bool watched) override {
    return watch_system_calls(watched ? this : nullptr) != nullptr;
  }
  void set_playing(bool playing) override { files_.set_playing(playing); }
  void reset_c_library() override { library_state.reset(); }

  std::size_t image_bytes() const override { return Images::bytes() + Loans::bytes(); }
  std::size_t bytes_between(const Image& one, const Image& other) const override {
    return PageWatch::page_bytes *
           images_->pages_between(snapshot_in(one).memory, snapshot_in(other).memory);
  }

  void add_changes(const Image& before, const Image& after,
                   std::vector<detail::WordChange>& changes) const override {
    images_->add_changes(snapshot_in(before).memory, snapshot_in(after).memory, changes);
  }
  void write(std::uintptr_t address, std::uint32_t value) override {
    const Range word(std::bit_cast<std::byte*>(address), sizeof value);
    images_->pages().warm(word);
    std::memcpy(word.data(), &value, sizeof value);
  }
  std::vector<Range> variables() const override { return games_variables(); }

  bool owns(std::span<const std::byte> bytes) const override {
    const auto has_them = [&](Range range) {
      return contains(range, bytes.data()) && contains(range, &bytes.back());
    };
    return has_them(game_heap.pages()) || std::ranges::any_of(games_variables(), has_them);
  }

  std::string escape() const override {
    if (was_noticed(Outside::mapping)) {
      return "maps memory for itself";
    }
    return files_.escape() != nullptr ? files_.escape() : "";
  }

  std::string unsaved_things() const override {
    constexpr std::array deeds{"reads a clock", "opens a file", "starts a thread", "maps memory"};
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
    return std::ranges::any_of(variables_, [&](Range range) { return contains(range, address); });
  }

  /// The calls of other threads are not watched.
  void heed_threads() {
    if (images_ && was_noticed(Outside::thread)) {
      images_->pages().never_cool();
    }
  }

 private:
  const std::vector<Range>& games_variables() const {
    static const std::vector<Range> all = variables_of_games(start_);
    return all;
  }

  template <class Capture>
  Image capture_by(Capture capture_memory) {
    library_state.detach();
    images_->pages().catch_up();
    Loans::Image lent = loans().capture(images_->pages());
    Image image =
        std::make_shared<Snapshot>(Snapshot{capture_memory(), std::move(lent), files_.capture()});
    library_state.attach();
    return image;
  }

  long answer(const SystemCall& call) override {
    const bool is_games = detail::running == detail::Running::game_with_own_heap;
    const detail::RunningScope outside(detail::Running::harness);
    if (images_) {
      const std::optional<Range> target = call.target();
      target ? images_->pages().warm(*target) : images_->pages().warm_all();
    }
    return files_.answer(call, is_games);
  }

  void lose_sight() override {
    if (images_) {
      images_->pages().warm_all();
    }
    files_.expect_anything();
  }

  Boundary start_;
  bool has_stand_ins_;
  /// Which game that was is not known.
  const char* mapped_before_main_ = noticed[static_cast<std::size_t>(Outside::mapping)];
  std::optional<PassedTests> passed_tests_;
  std::vector<Range> variables_;
  std::optional<Images> images_;
  OpenFiles files_;
  Image as_lent_;
};

/// It is never freed, as stand-ins are called until the process ends.
RunnerMemory* memory = nullptr;

std::string RunnerMemory::meet_game() {
  files_.adopt_all();
  if (!passed_tests_) {
    passed_tests_.emplace();
    const auto after_fork = [] {
      const detail::RunningScope outside(detail::Running::harness);
      memory->files_.after_fork();
    };
    pthread_atfork([] { memory->files_.before_fork(); }, nullptr, after_fork);
  }
  std::string seen = escape();
  noticed[static_cast<std::size_t>(Outside::mapping)] = mapped_before_main_;
  return seen;
}

}  // namespace

void prepare_runner(std::span<const std::string_view> libraries) {
  note_modules(libraries);
  if (std::ranges::count(modules(), Module::Kind::game_library, &Module::kind) > 0) {
    detail::running = detail::Running::loader;
  }
}

void begin_runner(const Boundary& start, bool has_stand_ins) {
  detail::running = detail::Running::harness;
  detail::game_memory = memory = new RunnerMemory(start, has_stand_ins);
  begin_metering_runner({start.code, end_of_harness().code}, has_stand_ins);
}

void notice(Outside thing, const char* function) {
  // What a constructor starts or maps is still there in play; what it has read is not.
  const bool lasts = thing == Outside::thread || thing == Outside::mapping;
  if (detail::running == detail::Running::harness || (memory == nullptr && !lasts)) {
    return;
  }
  const char*& first = noticed[static_cast<std::size_t>(thing)];
  first = first != nullptr ? first : function;
  if (memory != nullptr) {
    memory->heed_threads();
  }
}

void notice_mapping(int protection, const void* caller) {
  const Module::Kind kind = kind_of_code(caller);
  if (protection != PROT_READ &&
      (kind == Module::Kind::program || kind == Module::Kind::game_library)) {
    notice(Outside::mapping, "mmap");
  }
}

bool is_rewound(const void* address) {
  return memory != nullptr && memory->holds(address);
}

}  // namespace playproof::snapshots
