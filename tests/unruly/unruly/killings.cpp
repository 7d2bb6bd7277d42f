#include "killings.hpp"

#include <csignal>
#include <cstdlib>
#include <filesystem>
#include <fstream>

namespace unruly {

void get_killed_by_habit(const std::string& habits) {
  const auto has = [&](const char* habit) { return habits.find(habit) != std::string::npos; };
  if (has("killed-always") || (has("killed-once") && !std::filesystem::exists("killings")) ||
      (has("killed-elsewhere") && std::getenv("GLIBC_TUNABLES") != nullptr)) {
    std::ofstream("killings", std::ios::app) << "killed\n";
    std::raise(SIGKILL);
  }
}

}  // namespace unruly
