#pragma once

#include <functional>
#include <vector>

#include "project/project.hpp"

namespace playproof::bench {

double wall_seconds_of(const std::function<void()>& work);
/// Of this process and of the workers that `work` waits for.
double processor_seconds_of(const std::function<void()>& work);
double median_of(std::vector<double> samples);

/// Runs game code in a worker, and brings its figures back. Throws if the worker dies.
std::vector<double> in_worker(const Project& project,
                              const std::function<std::vector<double>()>& work);

}  // namespace playproof::bench
