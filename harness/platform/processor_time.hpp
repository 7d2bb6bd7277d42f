#pragma once

#include <initializer_list>

#include <sys/resource.h>

namespace playproof {

/// Of this process, and of its workers that have ended.
inline double processor_seconds_with_workers() {
  double seconds = 0;
  for (const auto who : {RUSAGE_SELF, RUSAGE_CHILDREN}) {
    rusage usage{};
    getrusage(who, &usage);
    seconds += static_cast<double>(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
               static_cast<double>(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) * 1e-6;
  }
  return seconds;
}

}  // namespace playproof
