#include "program/guest/link.hpp"

#include <algorithm>
#include <cstring>
#include <set>

#include <sys/socket.h>
#include <unwind.h>

#include "playproof/detail/address_space.hpp"

#include "program/guest/breakpoints.hpp"
#include "program/guest/death.hpp"
#include "program/guest/descriptors.hpp"
#include "program/guest/file_log.hpp"
#include "program/guest/kernel.hpp"
#include "program/guest/metering.hpp"
#include "program/guest/screen.hpp"
#include "program/guest/sdl2/audio.hpp"
#include "program/guest/sdl2/input.hpp"
#include "program/guest/threads.hpp"

namespace playproof::guest {
namespace {

using protocol::link_descriptor;
using protocol::Order;
using protocol::Reply;

constexpr std::size_t most_frames = 128;

struct Link {
  std::int64_t tick = 0;
  bool paints = true;
  bool dares = false;
  std::int32_t silent_ticks = 0;
  std::set<std::string, std::less<>> told;
  std::array<char, protocol::most_packet_bytes> packet;
  std::vector<CallFrame> frames;
};

/// Gives what follows the order. Without the harness there is nothing left to do.
std::string_view await_order(Order& order, int& descriptor) {
  std::array<char, protocol::most_packet_bytes>& packet = the<Link>().packet;
  std::array parts{iovec{&order, sizeof order}, iovec{packet.data(), packet.size()}};
  alignas(cmsghdr) std::array<char, CMSG_SPACE(sizeof(int))> control{};
  msghdr message{.msg_iov = parts.data(),
                 .msg_iovlen = parts.size(),
                 .msg_control = control.data(),
                 .msg_controllen = control.size()};
  long size = -EINTR;
  while (size == -EINTR) {
    size = sys(SYS_recvmsg, link_descriptor, &message, 0);
  }
  if (size <= 0) {
    leave_process(0);
  }
  if (const cmsghdr* header = CMSG_FIRSTHDR(&message)) {
    std::memcpy(&descriptor, CMSG_DATA(header), sizeof descriptor);
  }
  return {packet.data(), size - sizeof order};
}

void report_pause() {
  const auto& screen = the<Screen>();
  std::string sounds;
  for (const std::string& name : screen.sounds) {
    sounds += name + '\0';
  }
  send_reply({.number = std::ssize(sounds),
              .width = screen.window.width,
              .height = screen.window.height,
              .frames = screen.frames,
              .signs = screen.signs,
              .usage = tick_usage()},
             sounds, screen.texts);
}

void fork_for(int link) {
  clear_known_breakpoints();
  // Nobody waits for the copy.
  install_handler(SIGCHLD, nullptr, SA_NOCLDWAIT);
  const long copy = sys(SYS_clone, SIGCHLD, 0, 0, 0, 0);
  if (copy == 0) {
    sys(SYS_dup2, link, link_descriptor);
  }
  sys(SYS_close, link);
  if (copy == 0) {
    resume_trapping();
    unshare_files();
    report_pause();
  }
}

void report_frames() {
  const auto note = [](_Unwind_Context* context, void* /*unused*/) {
    int is_exact = 0;
    const std::uintptr_t address = _Unwind_GetIPInfo(context, &is_exact);
    CallFrame frame{address - (is_exact != 0 ? 0 : 1), _Unwind_GetCFA(context)};
    std::ranges::transform(CallFrame::kept_registers, frame.registers.begin(),
                           [&](int number) { return _Unwind_GetGR(context, number); });
    the<Link>().frames.push_back(frame);
    return the<Link>().frames.size() < most_frames ? _URC_NO_REASON : _URC_END_OF_STACK;
  };
  std::vector<CallFrame>& frames = the<Link>().frames;
  frames.clear();
  _Unwind_Backtrace(note, nullptr);
  send_reply({.kind = Reply::Kind::unwound, .calls = static_cast<int>(frames.size())},
             {reinterpret_cast<const char*>(frames.data()), frames.size() * sizeof(CallFrame)});
}

void shoot_into(int file) {
  const auto& screen = the<Screen>();
  if (screen.unfilled_from) {
    send_reply({.kind = Reply::Kind::needs_pixels, .number = *screen.unfilled_from});
  } else {
    write_all(file, screen.pixels);
    std::vector<protocol::Drawn> drawn = screen.drawn;
    std::string words;
    for (const Lettering::Text& text : screen.lettering.texts()) {
      drawn.push_back(
          {.box = text.box, .is_text = true, .is_settled = text.stands_still && !text.is_overlaid});
      words += text.words + '\0';
    }
    write_all(file, {reinterpret_cast<const char*>(drawn.data()),
                     drawn.size() * sizeof(protocol::Drawn)});
    write_all(file, words);
    send_reply({.kind = Reply::Kind::shot,
                .width = screen.width,
                .height = screen.height,
                .calls = static_cast<int>(drawn.size())});
  }
  sys(SYS_close, file);
}

void hand_over(int file, std::string_view bytes) {
  write_all(file, bytes);
  sys(SYS_close, file);
  report_pause();
}

void obey(Order::Kind kind, int descriptor, std::string_view rest) {
  std::array<std::uintptr_t, 2> range{};
  switch (kind) {
    case Order::Kind::fork:
      return fork_for(descriptor);
    case Order::Kind::shoot:
      return shoot_into(descriptor);
    case Order::Kind::unwind:
      return run_on_main_stack(report_frames);
    case Order::Kind::holdings:
      return hand_over(descriptor, holdings_bytes());
    case Order::Kind::file_log:
      return hand_over(descriptor, file_log());
    case Order::Kind::open_code:
      rest.copy(reinterpret_cast<char*>(range.data()), sizeof range);
      open_code(range[0], range[1]);
      return report_pause();
    case Order::Kind::close_window:
      return close_window();
    case Order::Kind::change_display:
      rest.copy(reinterpret_cast<char*>(&the<Launch>().display_rate), sizeof(int));
      return;
    case Order::Kind::input:
    case Order::Kind::step:
      return queue_input(rest);
  }
}

}  // namespace

void send_reply(Reply reply, std::string_view rest, std::string_view more) {
  constexpr std::size_t most_bytes = protocol::most_packet_bytes / 2 - sizeof reply;
  reply.process = static_cast<std::int32_t>(sys(SYS_getpid));
  std::array parts{iovec{&reply, sizeof reply},
                   iovec{const_cast<char*>(rest.data()), std::min(rest.size(), most_bytes)},
                   iovec{const_cast<char*>(more.data()), std::min(more.size(), most_bytes)}};
  const msghdr message{.msg_iov = parts.data(), .msg_iovlen = parts.size()};
  if (sys(SYS_sendmsg, link_descriptor, &message, MSG_NOSIGNAL) == -EPIPE) {
    leave_process(0);
  }
}

void tell(Reply::Kind kind, std::string_view words) {
  if (the<Link>().told.emplace(words).second) {
    send_reply({.kind = kind}, words);
  }
}

void end_tick() {
  if (the<Link>().silent_ticks > 0) {
    --the<Link>().silent_ticks;
    ++the<Link>().tick;
    return;
  }
  report_pause();
  obey_until_step();
}

void obey_until_step() {
  for (;;) {
    Order order;
    int descriptor = -1;
    const std::string_view rest = await_order(order, descriptor);
    obey(order.kind, descriptor, rest);
    if (order.kind == Order::Kind::step) {
      ++the<Link>().tick;
      the<Link>().paints = order.paints;
      the<Link>().dares = order.dares;
      the<Link>().silent_ticks = order.silent_ticks;
      the<Screen>().sounds.clear();
      begin_tick_usage();
      listen(order.listens);
      set_watched_breakpoints();
      return;
    }
  }
}

std::int64_t current_tick() {
  return the<Link>().tick;
}

bool paints() {
  return the<Link>().paints;
}

bool dares() {
  return the<Link>().dares;
}

void need_pixels_from(std::int64_t tick) {
  send_reply({.kind = Reply::Kind::needs_pixels, .number = tick});
  leave_process(0);
}

void leave_process(int status) {
  sys(SYS_exit_group, status);
  __builtin_unreachable();
}

}  // namespace playproof::guest
