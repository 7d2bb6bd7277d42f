#pragma once

#include <string>

namespace unruly {

/// Has this process killed as if from outside, when the habits say "killed-WHEN". Each time it adds
/// a line to the file "killings".
void get_killed_by_habit(const std::string& habits);

}  // namespace unruly
