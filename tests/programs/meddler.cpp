// Does what a fuzzed game might to files, the network and other programs, and shows what it thinks
// came of it. Its second argument is a folder or a port.
#include <algorithm>
#include <array>
#include <filesystem>
#include <fstream>
#include <map>
#include <sstream>

#include <arpa/inet.h>
#include <pwd.h>
#include <unistd.h>

#include "board.hpp"

namespace {

namespace fs = std::filesystem;

std::string text_in(const fs::path& file) {
  return (std::ostringstream() << std::ifstream(file).rdbuf()).str();
}

std::string change_files(const Board& /*board*/, const std::string& given) {
  const fs::path folder = given;
  std::ofstream(folder / "save", std::ios::app) << "+more";
  fs::remove(folder / "doomed");
  fs::rename(folder / "sub", folder / "moved");
  fs::create_directories(folder / "new/deep");
  std::ofstream(folder / "new/deep/file") << "fresh";
  fs::permissions(folder / "save", fs::perms::owner_all);
  std::ofstream(folder / "link") << "through";
  std::string names;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder)) {
    names += entry.path().filename().string() + " ";
  }
  return names + text_in(folder / "save") + " " + text_in(folder / "moved/inner") + " " +
         text_in(folder / "new/deep/file") + " " + text_in(folder / "target");
}

std::string look_at_home(const Board& /*board*/, const std::string& /*given*/) {
  const fs::path home = std::getenv("HOME");
  const bool was_empty = fs::is_empty(home);
  std::ofstream(fs::path(SDL_GetPrefPath("us", "meddler")) / "options") << "kept";
  return std::string(was_empty && home == getpwuid(getuid())->pw_dir ? "empty " : "used ") +
         text_in(home / ".local/share/us/meddler/options");
}

/// Each key goes into a file that stays open, and takes the next letter of another.
std::string keep_a_diary(const Board& board, const std::string& given) {
  std::ofstream diary(fs::path(given) / "diary");
  FILE* letters = fopen((given + "/letters").c_str(), "r");
  for (char letter = '-'; letters != nullptr;) {
    if (const SDL_Keycode key = Board::next_key();
        key != 0 && read(fileno(letters), &letter, 1) == 1) {
      diary << static_cast<char>(key) << std::flush;
    }
    board.show("diary:" + text_in(fs::path(given) / "diary") + " letter:" + letter);
  }
  return "";
}

std::string call_a_server(const Board& /*board*/, const std::string& port) {
  const sockaddr_in server{
      AF_INET, htons(static_cast<std::uint16_t>(std::stoi(port))), {htonl(INADDR_LOOPBACK)}};
  const auto* address = reinterpret_cast<const sockaddr*>(&server);
  const bool connected = connect(socket(AF_INET, SOCK_STREAM, 0), address, sizeof server) == 0;
  const bool sent = sendto(socket(AF_INET, SOCK_DGRAM, 0), "x", 1, 0, address, sizeof server) == 1;
  return connected || sent ? "online" : "offline";
}

std::string need_a_server(const Board& board, const std::string& port) {
  while (Board::next_key() == 0) {
    board.show("Join?");
  }
  exit(call_a_server(board, port) == "online" ? 0 : 1);
}

std::string start_programs(const Board& /*board*/, const std::string& given) {
  const bool ran = system(("touch '" + given + "/ran'").c_str()) == 0;
  const pid_t child = fork();
  if (child == 0) {
    _exit(0);
  }
  return ran || child > 0 || SDL_OpenURL("https://game.invalid/shop") == 0 ? "started" : "alone";
}

std::string take_memory(const Board& /*board*/, const std::string& /*given*/) {
  constexpr std::size_t gigabyte = std::size_t{1} << 30U;
  std::array<void*, 16> blocks{};
  int count = 0;
  while (count < std::ssize(blocks) && (blocks[count] = malloc(gigabyte)) != nullptr) {
    ++count;
  }
  std::ranges::for_each(blocks, free);
  return count <= 4 ? "bounded" : "boundless";
}

}  // namespace

int main(int /*count*/, char** words) {
  const std::map<std::string, std::string (*)(const Board&, const std::string&)> ways{
      {"files", change_files},    {"home", look_at_home},  {"diary", keep_a_diary},
      {"network", call_a_server}, {"join", need_a_server}, {"programs", start_programs},
      {"memory", take_memory}};
  const Board board;
  board.show_for_ever(ways.find(words[1])->second(board, words[2]));
}
