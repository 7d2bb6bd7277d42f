#include "harness/support/desktop.hpp"

#include <csignal>
#include <thread>

#include "playproof/words.hpp"

namespace playproof {
namespace {

using namespace std::chrono_literals;

std::string first_line_of(const fs::path& file) {
  await("a line in " + file.string(),
        [&] { return fs::exists(file) && read_file(file).ends_with('\n'); });
  return std::string(trimmed(read_file(file)));
}

/// The numbered 32-bit word of an XWD file's header.
std::size_t xwd_word(const std::string& bytes, std::size_t index) {
  std::size_t word = 0;
  for (const char byte : bytes.substr(4 * index, 4)) {
    word = word << 8U | static_cast<std::uint8_t>(byte);
  }
  return word;
}

}  // namespace

void await(const std::string& what, const std::function<bool()>& holds) {
  const auto deadline = std::chrono::steady_clock::now() + 120s;
  while (!holds()) {
    if (std::chrono::steady_clock::now() > deadline) {
      throw std::runtime_error("gave up waiting for " + what);
    }
    std::this_thread::sleep_for(20ms);
  }
}

BackgroundProgram::BackgroundProgram(Subprocess subprocess) {
  subprocess.words.insert(subprocess.words.begin(),
                          {"sh", "-c", R"(echo $$ >"$0"; exec "$@")", folder_ / "process"});
  result_ = std::async(std::launch::async, run_subprocess, std::move(subprocess));
  process_ = std::stoi(first_line_of(folder_ / "process"));
}

BackgroundProgram::~BackgroundProgram() {
  signal(SIGKILL);
  result_.wait();
}

bool BackgroundProgram::running() const {
  return result_.wait_for(0s) != std::future_status::ready;
}

void BackgroundProgram::signal(int number) const {
  if (running()) {
    kill(process_, number);
  }
}

const SubprocessResult& BackgroundProgram::result() const {
  await("the program to end", [this] { return !running(); });
  return result_.get();
}

Desktop::Desktop(const std::string& program)
    : ScratchProject(program),
      program_file_(built_program(program)),
      server_({.words = {"sh", "-c",
                         "exec Xvfb -displayfd 3 -screen 0 640x360x24 -fbdir . -nocursor -noreset "
                         "-nolisten tcp 3>display"},
               .folder = path()}),
      display_(":" + first_line_of(path() / "display")) {}

Desktop::~Desktop() {
  player_.reset();
  // Asked politely, the server removes its socket.
  server_.signal(SIGTERM);
  while (server_.running()) {
    std::this_thread::sleep_for(5ms);
  }
}

void Desktop::play(std::vector<std::string> arguments, const Variables& variables) {
  arguments.insert(arguments.begin(), {program_file_, "play", "--json"});
  Variables environment{{"DISPLAY", display_},
                        {"WAYLAND_DISPLAY", ""},
                        {"SDL_VIDEODRIVER", ""},
                        {"SDL_AUDIODRIVER", "none-at-all"},
                        {"LC_ALL", "C"},
                        {"LANGUAGE", ""},
                        {"XDG_STATE_HOME", path() / "state"}};
  environment.insert(environment.end(), variables.begin(), variables.end());
  player_.emplace(
      Subprocess{.words = std::move(arguments), .folder = path(), .environment = environment});
  await("the window", [this] {
    if (!player_->running()) {
      throw std::runtime_error("no window opened: " + player_->result().err);
    }
    window_ = trimmed(xdotool({"search", "--onlyvisible", "--name", "."}).out);
    return !window_.empty();
  });
  act({"windowfocus", "--sync", "WINDOW"});
}

const SubprocessResult& Desktop::close() const {
  player_->signal(SIGTERM);
  return player_->result();
}

SubprocessResult Desktop::xdotool(std::vector<std::string> words) const {
  std::ranges::replace(words, std::string("WINDOW"), window_);
  words.insert(words.begin(), "xdotool");
  return run_subprocess({.words = std::move(words), .environment = {{"DISPLAY", display_}}});
}

void Desktop::act(std::vector<std::string> words) const {
  if (const SubprocessResult result = xdotool(std::move(words)); result.status != 0) {
    throw std::runtime_error("xdotool failed: " + result.err);
  }
}

void Desktop::act_until(std::vector<std::string> words, const std::string& recorded) const {
  const std::size_t before = recording().size();
  act(std::move(words));
  await(recorded, [&] { return recording().find(recorded, before) != std::string::npos; });
}

std::string Desktop::recording() const {
  try {
    return read("played.tape.partial");
  } catch (const std::runtime_error&) {
    return has("played.tape") ? read("played.tape") : "";
  }
}

Image Desktop::screen() const {
  constexpr std::size_t colour_entry_bytes = 12;
  const std::string xwd = read("Xvfb_screen0");
  const std::size_t first_pixel = xwd_word(xwd, 0) + colour_entry_bytes * xwd_word(xwd, 19);
  const std::size_t row_bytes = xwd_word(xwd, 12);
  Image image(static_cast<int>(xwd_word(xwd, 4)), static_cast<int>(xwd_word(xwd, 5)));
  for (int y = 0; y < image.height; ++y) {
    for (int x = 0; x < image.width; ++x) {
      const char* const bgr = &xwd[first_pixel + y * row_bytes + std::size_t{4} * x];
      std::reverse_copy(bgr, bgr + 3, image.pixel(x, y));
      image.pixel(x, y)[3] = 255;
    }
  }
  return image;
}

}  // namespace playproof
