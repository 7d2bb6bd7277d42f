#pragma once

#include <string>
#include <string_view>

#include "program/file_log.hpp"
#include "program/guest/kernel.hpp"

// All that a program does to its files, if the harness has asked for that.

namespace playproof::guest {

/// Logs what the overlay has at this path now.
void log_file(const std::string& path);
/// The same for all of it.
void log_all_files();
void log_opening(const std::string& path, protocol::FileEvent::Kind kind);
/// For each system call, once it has been answered.
void log_call(const SystemCall& call, long answer);

std::string_view file_log();

}  // namespace playproof::guest
