#include "platform/workers/own_sanitizer.hpp"

#include <bit>

#include <fcntl.h>

namespace {

void (*sanitizer_listener)(std::string_view) = nullptr;

}  // namespace

// NOLINTBEGIN(readability-identifier-naming, bugprone-reserved-identifier)
extern "C" {
[[gnu::weak]] void __sanitizer_set_report_fd(void* file);

[[gnu::visibility("default")]] void __sanitizer_on_print(const char* text) {
  if (sanitizer_listener != nullptr) {
    sanitizer_listener(text);
  }
}

[[gnu::weak, gnu::visibility("default")]] const char* __ubsan_default_options() {
  return "print_stacktrace=1:print_summary=1:report_error_type=1";
}
}
// NOLINTEND(readability-identifier-naming, bugprone-reserved-identifier)

namespace playproof {

bool has_own_sanitizer() {
  return __sanitizer_set_report_fd != nullptr;
}

void listen_to_sanitizer(void (*listener)(std::string_view)) {
  if (has_own_sanitizer()) {
    sanitizer_listener = listener;
    static const long nowhere = open("/dev/null", O_WRONLY | O_CLOEXEC);
    __sanitizer_set_report_fd(std::bit_cast<void*>(nowhere));
  }
}

}  // namespace playproof
