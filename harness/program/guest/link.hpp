// The guest's end of the talk with the harness.
#pragma once

#include <string_view>

#include "program/protocol.hpp"

namespace playproof::guest {

/// Allocates nothing, so that a signal's handler may call it.
void send_reply(protocol::Reply reply, std::string_view rest = {}, std::string_view more = {});

/// Says something once: `kind` is one of those that are followed by words.
void tell(protocol::Reply::Kind kind, std::string_view words);

/// Reports the tick as over, and returns when the next begins.
void end_tick();
void obey_until_step();

std::int64_t current_tick();
/// Whether pixels are to be filled now.
bool paints();
/// As for an Order.
bool dares();
/// The harness makes another process, that has filled them from this tick on.
[[noreturn]] void need_pixels_from(std::int64_t tick);

[[noreturn]] void leave_process(int status);

}  // namespace playproof::guest
