#include "program/host/process.hpp"

#include <chrono>
#include <cstring>
#include <fstream>

#include <fmt/core.h>
#include <poll.h>
#include <sys/socket.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

#include "playproof/detail/escape.hpp"
#include "playproof/words.hpp"

#include "platform/mappings.hpp"
#include "platform/workers/sanitizer_report.hpp"
#include "platform/workers/watchdog.hpp"
#include "platform/workers/worker.hpp"
#include "program/host/frame_file.hpp"
#include "program/host/same_processor.hpp"
#include "program/host/stacks.hpp"

namespace playproof {
namespace {

using protocol::Order;
using protocol::Reply;

/// Processor time for a tick before the first frame, and the least for any other.
constexpr double loading_seconds = 20;
constexpr double least_tick_seconds = 0.5;
constexpr auto longest_launch = std::chrono::seconds(10);
constexpr int hang_samples = 24;
constexpr std::size_t most_events_a_packet = protocol::most_packet_bytes / sizeof(Event);
constexpr std::size_t most_last_lines = 12;
constexpr std::size_t most_notes = 50;

std::string last_lines_of(std::string_view output) {
  const std::vector<std::string_view> lines = split(trimmed(output), '\n');
  std::string text;
  for (std::size_t i = lines.size() - std::min(lines.size(), most_last_lines); i < lines.size();
       ++i) {
    text += lines[i].empty() ? "" : "  " + printable(abbreviated(lines[i], 300)) + "\n";
  }
  return text;
}

std::vector<Call> calls_in(const Reply& reply, const std::string& rest) {
  std::vector<Call> calls(std::min<std::size_t>(reply.calls, rest.size() / sizeof(Call)));
  std::memcpy(static_cast<void*>(calls.data()), rest.data(), std::span(calls).size_bytes());
  return calls;
}

std::string crash_words(int signal) {
  const char* name = sigabbrev_np(signal);
  return name == nullptr ? fmt::format("crashed with signal {}", signal)
                         : fmt::format("crashed with SIG{} ({})", name, sigdescr_np(signal));
}

GameFailure failure_in(const Reply& reply, const NamedStack& stack, const std::string& words) {
  Failure failure{.signature = "hang/" + stack.culprits,
                  .expected = "the game to keep running",
                  .happened = "it hung",
                  .stack = stack.text};
  if (reply.kind == Reply::Kind::crashed) {
    const char* name = sigabbrev_np(static_cast<int>(reply.number));
    failure.signature = fmt::format("crash/SIG{}/{}", name ? name : "", stack.culprits);
    failure.happened = "it " + crash_words(static_cast<int>(reply.number));
  } else if (reply.kind == Reply::Kind::exited) {
    failure.signature = "exit/" + stack.culprits;
    failure.happened = fmt::format("it exited with status {}", reply.number);
  }
  if (const std::string lines = last_lines_of(words); !lines.empty()) {
    failure.stack += "its last words:\n" + lines;
  }
  return GameFailure(std::move(failure));
}

}  // namespace

std::string likeliest_cause(const ProgramNotes& notes) {
  if (!notes.doubts.empty()) {
    return "the likeliest cause is that it " + *notes.doubts.begin();
  }
  return addresses_are_fixed()
             ? "the likeliest cause is an instruction such as RDRAND, memory that it never set, or "
               "a file that changed meanwhile"
             : "the likeliest cause is that it depends on addresses, which this machine randomises";
}

BadInput dies_at_start(const std::string& name, const std::string& end, const std::string& words) {
  const std::string lines = last_lines_of(words);
  return BadInput(
      fmt::format("{} cannot be verified: {}{}", shown(name), end,
                  lines.empty() ? "" : ". Its last words:\n" + lines.substr(0, lines.size() - 1)));
}

void ProgramProcess::Killer::operator()(Descriptor* process) const {
  const std::unique_ptr<Descriptor> owned(process);
  syscall(SYS_pidfd_send_signal, process->number(), SIGKILL, nullptr, 0);
}

ProgramProcess::ProgramProcess(const Program& program, std::uint32_t seed,
                               const Conditions& conditions, ProgramNotes& notes,
                               const Breakpoints& breakpoints)
    : launch_(std::make_shared<Launch>(program, seed, conditions, breakpoints.table())),
      notes_(&notes),
      link_(launch_->take_link()) {
  hold(await_first_reply(program.file).reply.process);
  Packet first;
  try {
    first = await_reply();
  } catch (const GameFailure& error) {
    throw dies_at_start(program.file, "it hung at start-up", error.failure().stack);
  }
  if (first.reply.kind != Reply::Kind::paused) {
    const Failure failure = failure_in(first.reply, {}, "").failure();
    const std::size_t stack_bytes = calls_in(first.reply, first.rest).size() * sizeof(Call);
    throw dies_at_start(program.file, failure.happened + " at start-up",
                        launch_->output() + first.rest.substr(stack_bytes));
  }
  take(first);
  if (conditions.counts_instructions) {
    count_instructions();
  }
}

void ProgramProcess::count_instructions() {
  for (const std::string& file : own_files_of(id_)) {
    std::optional<Instrumentation> made = instrumentation_of(id_, file);
    if (!made) {
      continue;
    }
    for (const CodeRange range :
         {made->area, CodeRange{made->code_address, made->code_address + made->code.size()}}) {
      send({.kind = Order::Kind::open_code}, std::as_bytes(std::span(&range, 1)));
      await_reply();
    }
    if (write(made->trampolines_address, std::as_bytes(std::span(made->trampolines))) &&
        write(made->code_address, std::as_bytes(std::span(made->code)))) {
      counters_.push_back(std::make_shared<Instrumentation>(
          Instrumentation{.area = made->area, .blocks = std::move(made->blocks)}));
    }
  }
}

std::vector<BlockCount> ProgramProcess::block_counts() const {
  std::vector<BlockCount> all;
  for (const auto& file : counters_) {
    std::vector<std::int64_t> counts(file->blocks.size() + 1);
    read(file->area.begin, std::as_writable_bytes(std::span(counts)));
    add_block_counts(file->blocks, &counts[1], all);
  }
  return all;
}

std::string ProgramProcess::fetch(Order::Kind what) const {
  const Descriptor file = memory_file();
  send({.kind = what}, {}, file.number());
  await_reply();
  return contents_of(file);
}

std::optional<Failure> ProgramProcess::take_reports() const {
  const auto name = [&](std::span<const std::uintptr_t> addresses) {
    std::array<std::vector<Call>, 1> stack;
    for (const std::uintptr_t address : addresses) {
      stack.front().push_back({address, address});
    }
    return stack_of(id_, stack);
  };
  std::optional<Failure> last;
  for (const SanitizerReport& report : take_sanitizer_reports(notes_->printed)) {
    const auto [known, is_new] = notes_->named_reports.try_emplace(report.stacks.front().addresses);
    last = is_new ? known->second = failure_of(report, name) : known->second;
    notes_->reports.insert(notes_->reports.end(), notes_->reports.size() < most_notes ? 1 : 0,
                           *last);
  }
  return last;
}

ProgramProcess::ProgramProcess(const ProgramProcess& parent, Descriptor link)
    : launch_(parent.launch_),
      counters_(parent.counters_),
      notes_(parent.notes_),
      link_(std::move(link)) {
  const std::optional<Packet> first = receive();
  if (!first) {
    throw MachineTrouble("a program's process could not be copied");
  }
  hold(first->reply.process);
  take(*first);
}

ProgramProcess ProgramProcess::fork() const {
  SocketPair link = open_link();
  send({.kind = Order::Kind::fork}, {}, link.guest.number());
  link.guest.close();
  return {*this, std::move(link.harness)};
}

std::size_t ProgramProcess::take_bytes_written() {
  // They are counted from the state, which follows the name.
  constexpr std::size_t faults_field = 7;
  constexpr std::size_t resident_field = 21;
  std::string line;
  std::getline(std::ifstream(fmt::format("/proc/{}/stat", id_)), line, '\0');
  const std::vector<std::string_view> fields =
      split(std::string_view(line).substr(line.rfind(' ', line.rfind(')') + 1) + 1), ' ');
  const auto number = [&](std::size_t index) {
    return static_cast<std::size_t>(index < fields.size() ? to_integer(fields[index]).value_or(0)
                                                          : 0);
  };
  const std::size_t written =
      number(faults_field) - std::exchange(page_faults_, number(faults_field));
  const std::size_t resident = number(resident_field);
  return std::clamp(written, resident / 16, resident) * getpagesize();
}

void ProgramProcess::send(Order order, std::span<const std::byte> rest, int descriptor) const {
  share_processor_with(id_);
  std::array parts{iovec{&order, sizeof order},
                   iovec{const_cast<std::byte*>(rest.data()), rest.size()}};
  alignas(cmsghdr) std::array<char, CMSG_SPACE(sizeof(int))> control{};
  msghdr message{.msg_iov = parts.data(), .msg_iovlen = parts.size()};
  if (descriptor >= 0) {
    message.msg_control = control.data();
    message.msg_controllen = control.size();
    auto* header = new (control.data()) cmsghdr{CMSG_LEN(sizeof(int)), SOL_SOCKET, SCM_RIGHTS};
    std::memcpy(CMSG_DATA(header), &descriptor, sizeof descriptor);
  }
  if (sendmsg(link_.number(), &message, MSG_NOSIGNAL) < 0) {
    throw MachineTrouble("a program's process was killed from outside");
  }
}

std::optional<ProgramProcess::Packet> ProgramProcess::receive() const {
  static std::array<char, protocol::most_packet_bytes> bytes;
  const ssize_t size = TEMP_FAILURE_RETRY(recv(link_.number(), bytes.data(), bytes.size(), 0));
  if (size < static_cast<ssize_t>(sizeof(Reply))) {
    return std::nullopt;
  }
  Packet packet{.rest = {bytes.data() + sizeof(Reply), bytes.data() + size}};
  std::memcpy(static_cast<void*>(&packet.reply), bytes.data(), sizeof(Reply));
  return packet;
}

bool ProgramProcess::has_packet(int wait_ms) const {
  heartbeat();
  pollfd polled{.fd = link_.number(), .events = POLLIN};
  return poll(&polled, 1, wait_ms) > 0;
}

bool ProgramProcess::take_note(const Packet& packet) const {
  const Reply::Kind kind = packet.reply.kind;
  if (kind == Reply::Kind::unforkable) {
    notes_->unforkable = packet.rest;
  } else if (kind == Reply::Kind::printed) {
    notes_->printed += packet.rest;
  } else if (kind == Reply::Kind::dared) {
    notes_->has_dared = true;
  } else if (kind == Reply::Kind::samples && notes_->samples) {
    const Reply& reply = packet.reply;
    notes_->samples = {static_cast<int>(reply.number), reply.width, reply.height,
                       std::move(notes_->samples->bytes) + packet.rest};
  } else if (kind == Reply::Kind::refused || kind == Reply::Kind::doubted) {
    std::set<std::string>& notes = kind == Reply::Kind::refused ? notes_->refusals : notes_->doubts;
    if (notes.size() < most_notes) {
      notes.insert(as_signature(abbreviated(packet.rest, 300)));
    }
  }
  return kind >= Reply::Kind::sampled;
}

ProgramProcess::Packet ProgramProcess::await_first_reply(const std::string& name) const {
  // Looks are counted, and not time, so that a run which is suspended is forgiven.
  const std::chrono::milliseconds interval(watch_interval_ms);
  for (auto waited = interval; waited < longest_launch; waited += interval) {
    if (!has_packet(watch_interval_ms)) {
      continue;
    }
    const std::optional<Packet> packet = receive();
    if (!packet) {
      const int status = launch_->await_end();
      throw dies_at_start(
          name,
          fmt::format("it {} before it had initialised SDL2's video",
                      WIFEXITED(status) ? fmt::format("exited with status {}", WEXITSTATUS(status))
                                        : crash_words(WTERMSIG(status))),
          launch_->output());
    }
    if (packet->reply.kind == Reply::Kind::hung) {
      break;
    }
    if (!take_note(*packet)) {
      return *packet;
    }
  }
  throw dies_at_start(
      name,
      fmt::format("it did not initialise SDL2's video within {} seconds", longest_launch.count()),
      launch_->output());
}

ProgramProcess::Packet ProgramProcess::await_reply() const {
  const double patience =
      std::max(worker_patience(), sight_.frames == 0 ? loading_seconds : least_tick_seconds);
  for (Watchdog watchdog;
       !watchdog.has_worked(patience) && !watchdog.has_slept_through(patience);) {
    if (!has_packet(watch_interval_ms)) {
      watchdog.look(id_, false);
      continue;
    }
    const std::optional<Packet> packet = receive();
    if (!packet) {
      throw MachineTrouble("a program's process was killed from outside");
    }
    if (!take_note(*packet)) {
      return *packet;
    }
  }
  fail_of_hang();
}

void ProgramProcess::fail_of_hang() const {
  std::vector<std::vector<Call>> samples;
  std::string words;
  for (int i = 0; i < hang_samples; ++i) {
    syscall(SYS_pidfd_send_signal, handle_->number(), protocol::sample_signal, nullptr, 0);
    const std::optional<Packet> packet = has_packet(1000) ? receive() : std::nullopt;
    if (!packet || packet->reply.kind != Reply::Kind::sampled) {
      break;
    }
    samples.push_back(calls_in(packet->reply, packet->rest));
    words = packet->rest.substr(std::span(samples.back()).size_bytes());
    has_packet(1 + i % 3);
  }
  throw failure_in({.kind = Reply::Kind::hung}, stack_of(id_, samples), words);
}

void ProgramProcess::hold(pid_t id) {
  id_ = id;
  handle_.reset(new Descriptor(static_cast<int>(syscall(SYS_pidfd_open, id, 0))));
}

void ProgramProcess::take(const Packet& packet) {
  memory_.forget();
  frames_.reset();
  const Reply& reply = packet.reply;
  const std::optional<Failure> report = take_reports();
  if (reply.kind == Reply::Kind::paused) {
    const std::size_t sounds = std::min<std::size_t>(reply.number, packet.rest.size());
    sight_ = {reply.signs,
              reply.frames,
              packet.rest.substr(sounds),
              packet.rest.substr(0, sounds),
              reply.width > 0
                  ? Window{std::clamp(reply.width, 1, 4096), std::clamp(reply.height, 1, 4096)}
                  : Window(),
              false,
              reply.usage};
    return;
  }
  const std::array stack{calls_in(reply, packet.rest)};
  last_words_ = packet.rest.substr(std::span(stack.front()).size_bytes());
  if (reply.kind != Reply::Kind::exited || reply.number != 0) {
    const NamedStack place = stack_of(id_, stack);
    const bool was_stopped = report && (place.text.find("libasan") != std::string::npos ||
                                        place.text.find("libubsan") != std::string::npos ||
                                        place.text.find("__sanitizer::") != std::string::npos);
    throw was_stopped && reply.number != SIGSEGV ? GameFailure(*report)
                                                 : failure_in(reply, place, last_words_);
  }
  sight_.has_quit = true;
  sight_.sounds.clear();
}

std::optional<std::int64_t> ProgramProcess::step(std::span<const Event> events, bool paints) {
  if (sight_.has_quit) {
    return std::nullopt;
  }
  for (; events.size() > most_events_a_packet; events = events.subspan(most_events_a_packet)) {
    send({.kind = Order::Kind::input}, std::as_bytes(events.first(most_events_a_packet)));
  }
  send({.paints = paints, .dares = notes_->dares, .listens = notes_->samples.has_value()},
       std::as_bytes(events));
  const Packet packet = await_reply();
  if (packet.reply.kind == Reply::Kind::needs_pixels) {
    return packet.reply.number;
  }
  take(packet);
  return std::nullopt;
}

std::optional<std::int64_t> ProgramProcess::shoot(ProgramFrame& frame) {
  const Descriptor file = memory_file();
  send({.kind = Order::Kind::shoot}, {}, file.number());
  const Reply reply = await_reply().reply;
  if (reply.kind == Reply::Kind::needs_pixels) {
    return reply.number;
  }
  frame = frame_in(contents_of(file), reply);
  return std::nullopt;
}

std::span<const CallFrame> ProgramProcess::frames() const {
  if (!frames_ && !sight_.has_quit) {
    send({.kind = Order::Kind::unwind});
    const std::string bytes = await_reply().rest;
    frames_.emplace(bytes.size() / sizeof(CallFrame));
    bytes.copy(reinterpret_cast<char*>(frames_->data()), std::span(*frames_).size_bytes());
  }
  return frames_ ? *frames_ : std::span<const CallFrame>();
}

void ProgramProcess::run_bare(std::int32_t ticks) {
  send({.dares = true, .silent_ticks = ticks - 1});
  await_reply();
}

}  // namespace playproof
