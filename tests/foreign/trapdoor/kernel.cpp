#include <array>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <fstream>
#include <thread>
#include <utility>

#include <dirent.h>
#include <fcntl.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/uio.h>
#include <sys/utsname.h>
#include <unistd.h>

#include "hiding_place.hpp"

namespace trapdoor {
namespace {

/// Any long file would do.
constexpr const char* pack = "/proc/self/exe";
constexpr long far_in = 100'000;
constexpr std::size_t lump_bytes = 65'536;

std::FILE* stream = nullptr;
int descriptor = -1;
char* lump = nullptr;
const int opened_before_main = open(pack, O_RDONLY | O_CLOEXEC);

void open_stream() {
  stream = std::fopen(pack, "rb");
}

void open_descriptor() {
  descriptor = open(pack, O_RDONLY);
}

/// Whether the next byte is the file's first.
bool is_at_start(std::FILE* file) {
  return std::ftell(file) == 0 && std::ungetc(std::fgetc(file), file) == 0x7F;
}

void read_far() {
  for (long i = 0; i < far_in; ++i) {
    std::fgetc(stream);
  }
}

HidingPlace in_offset(std::string name, std::function<void()> begin, const int& number) {
  return {std::move(name), std::move(begin), [&number] { lseek(number, far_in, SEEK_SET); },
          [&number] { return lseek(number, 0, SEEK_CUR) != 0; }};
}

HidingPlace in_closed_stream() {
  return {"fclose",
          [] {
            stream = std::tmpfile();
            std::fputs("\x7F", stream);
            std::rewind(stream);
          },
          [] { std::fclose(std::exchange(stream, nullptr)); },
          [] { return stream == nullptr || !is_at_start(stream); }};
}

HidingPlace in_folder() {
  static DIR* folder = nullptr;
  return {"readdir", [] { folder = opendir("/"); },
          [] {
            while (readdir(folder) != nullptr) {
            }
          },
          [] { return readdir(folder) == nullptr; }};
}

HidingPlace in_file_stream() {
  static std::ifstream file;
  return {"ifstream", [] { file.open(pack); }, [] { file.ignore(far_in); },
          [] { return file.peek() != 0x7F; }};
}

/// The vault opens only if the kernel can write to pages that play has long left alone.
HidingPlace behind_call(std::string name, bool (*fill)()) {
  static bool is_sprung = false;
  return {std::move(name),
          [] {
            lump = static_cast<char*>(std::calloc(3, lump_bytes));
            lump += lump_bytes;
            open_stream();
            open_descriptor();
          },
          [] { is_sprung = true; }, [fill] { return is_sprung || !fill(); }};
}

bool fill_by_pread() {
  return pread(descriptor, lump, lump_bytes, 0) == lump_bytes;
}

bool fill_by_readv() {
  const iovec part{lump, lump_bytes};
  return preadv(descriptor, &part, 1, 0) == lump_bytes;
}

bool fill_by_socket() {
  std::array<int, 2> ends{};
  const bool filled = socketpair(AF_UNIX, SOCK_DGRAM, 0, ends.data()) == 0 &&
                      send(ends[0], "key", 3, 0) == 3 && recv(ends[1], lump, 3, 0) == 3;
  return close(ends[0]) == 0 && close(ends[1]) == 0 && filled;
}

bool fill_by_thread() {
  bool filled = false;
  std::thread([&] { filled = fill_by_pread(); }).join();
  return filled;
}

}  // namespace

std::vector<HidingPlace> places_in_kernel() {
  return {
      {"ftell", open_stream, read_far, [] { return !is_at_start(stream); }},
      in_offset("lseek", open_descriptor, descriptor),
      in_offset(
          "opened-before-main", [] {}, opened_before_main),
      in_closed_stream(),
      in_folder(),
      in_file_stream(),
      behind_call("fread", [] { return std::fread(lump, 1, lump_bytes, stream) == lump_bytes; }),
      behind_call("pread", fill_by_pread),
      behind_call("readv", fill_by_readv),
      behind_call("recv", fill_by_socket),
      behind_call("fstat", [] { return fstat(0, reinterpret_cast<struct stat*>(lump)) == 0; }),
      behind_call("uname", [] { return uname(reinterpret_cast<utsname*>(lump)) == 0; }),
      behind_call("thread", fill_by_thread),
  };
}

}  // namespace trapdoor
