#pragma once

#include <cstdint>
#include <string_view>

// Logs and progress go to stderr, and results to stdout.
namespace playproof {

enum class Verbosity { quiet, normal, verbose };

void set_verbosity(Verbosity verbosity);
/// False with --quiet.
bool shows_progress();

/// Shown only with --verbose.
void log_detail(std::string_view message);
void log_info(std::string_view message);
void log_warning(std::string_view message);
void log_error(std::string_view message);

/// From now on, whatever is written to stdout lands on stderr, except through `print_result`. So
/// nothing that a game prints can get into the results.
void reserve_stdout();

/// Undoes that, before another program takes this process's place.
void release_stdout();

/// For a worker that may be the second try at its task. It counts its results in `printed`, which
/// the tries share, and leaves out those that the first has printed.
void print_no_result_twice(std::int64_t& printed);

/// Writes one or more whole lines of results, at once and unbuffered.
void print_result(std::string_view lines);

}  // namespace playproof
