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
#include "program/guest/kernel.hpp"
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
              .signs = screen.signs},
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
    if (order.kind == Order::Kind::fork) {
      fork_for(descriptor);
    } else if (order.kind == Order::Kind::shoot) {
      shoot_into(descriptor);
    } else if (order.kind == Order::Kind::unwind) {
      run_on_main_stack(report_frames);
    } else {
      queue_input(rest);
    }
    if (order.kind == Order::Kind::step) {
      ++the<Link>().tick;
      the<Link>().paints = order.paints;
      the<Link>().dares = order.dares;
      the<Link>().silent_ticks = order.silent_ticks;
      the<Screen>().sounds.clear();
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
