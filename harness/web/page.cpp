#include "web/page.hpp"

namespace playproof::web {
namespace {

std::string question_text;
std::string reply_text;

}  // namespace

const std::string& question() {
  return question_text;
}

const char* reply(char sign, std::string_view text) {
  return reply_text.assign(1, sign).append(text).c_str();
}

PLAYPROOF_EXPORT char* room_for_question(std::size_t bytes) {
  question_text.resize(bytes);
  return question_text.data();
}

}  // namespace playproof::web
