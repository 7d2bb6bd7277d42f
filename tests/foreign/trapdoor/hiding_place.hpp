#pragma once

#include <functional>
#include <string>
#include <vector>

namespace trapdoor {

/// One way to remember whether the trap has been sprung.
struct HidingPlace {
  std::string name;
  std::function<void()> begin;
  std::function<void()> spring;
  std::function<bool()> is_sprung;
};

/// In blocks that a library allocates, and in what it remembers.
std::vector<HidingPlace> places_in_libraries();
/// In open files, and in what a system call has to write.
std::vector<HidingPlace> places_in_kernel();
/// Where no snapshot looks.
std::vector<HidingPlace> places_outside();

}  // namespace trapdoor
