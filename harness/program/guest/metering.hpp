#pragma once

#include <string>

#include "meter/usage.hpp"
#include "program/guest/kernel.hpp"

// Counts what a program does and holds, if the harness has asked for that.

namespace playproof::guest {

/// Before anything else: a lookup that comes later may itself free the error of another.
void find_heap_functions();
void begin_metering();
/// Makes room for counters, or else lets the code that lies there be changed.
void open_code(std::uintptr_t begin, std::uintptr_t end);

/// Of the tick that is under way.
Usage tick_usage();
void begin_tick_usage();
/// Before the thread that runs changes: only the main one's work is counted.
void settle_instructions();
void note_draw_call();
void note_gl();
/// For each system call, once it has been answered.
void meter_call(const SystemCall& call, long answer);

/// The count of sites, then the sites and the holdings.
std::string holdings_bytes();

/// What is allocated while this lives belongs to such a resource.
class Making {
 public:
  explicit Making(Resource resource);
  Making(const Making&) = delete;
  Making& operator=(const Making&) = delete;
  ~Making();

 private:
  Resource before_;
};

}  // namespace playproof::guest
