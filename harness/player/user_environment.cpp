#include "player/user_environment.hpp"

#include <cstdlib>

#include "playproof/words.hpp"

namespace playproof {
namespace {

std::string_view variable(const char* name) {
  const char* const value = std::getenv(name);
  return value == nullptr ? "" : value;
}

/// "ko" from "ko_KR.UTF-8".
std::string language_code(std::string_view locale) {
  return lower_case(locale.substr(0, locale.find_first_of("_-.@")));
}

}  // namespace

Language locale_language() {
  std::string code;
  for (const char* const name : {"LC_ALL", "LC_MESSAGES", "LANG"}) {
    code = code.empty() ? language_code(variable(name)) : code;
  }
  if (code != "c" && code != "posix") {
    for (const std::string_view preferred : split(variable("LANGUAGE"), ':')) {
      if (const std::string wanted = language_code(preferred); wanted == "ko" || wanted == "en") {
        code = wanted;
        break;
      }
    }
  }
  return code == "ko" ? Language::ko : Language::en;
}

fs::path state_folder() {
  if (const fs::path state = variable("XDG_STATE_HOME"); state.is_absolute()) {
    return state / "playproof";
  }
  const fs::path home = variable("HOME");
  return home.empty() ? home : home / ".local/state/playproof";
}

}  // namespace playproof
