// Preloaded into every process of a build, it gives each compiler the flags of the sanitizers. So
// it does not matter how the build names its compiler, or whether it heeds CFLAGS.
#include <algorithm>
#include <array>
#include <cstdlib>
#include <string>
#include <vector>

#include <unistd.h>

namespace {

// Left out are what no compiler for x86-64 gets wrong, and what crashes by itself.
constexpr std::array flags{
    "-fsanitize=address,undefined",
    "-fno-sanitize=alignment,shift-base,nonnull-attribute,null,vptr,object-size",
    "-fsanitize-recover=address",
    "-fno-omit-frame-pointer",
    "-fno-optimize-sibling-calls",
    "-D_GLIBCXX_ASSERTIONS",
    "-U_FORTIFY_SOURCE",
    "-g",
    "-w"};
constexpr std::array clang_flags{"-fno-sanitize=function", "-Qunused-arguments"};
constexpr std::array dropped_flags{"-s", "-Wl,-s", "-Wl,--strip-all", "-Wl,--no-undefined"};
constexpr std::array compilers{"cc", "c++", "gcc", "g++", "clang", "clang++"};

/// "gcc" for /usr/bin/x86_64-linux-gnu-gcc-12.
std::string tool_of(std::string file) {
  file.erase(file.find_last_not_of("0123456789.-") + 1);
  return file.substr(file.find_last_of("/-") + 1);
}

bool is_among(const std::string& word, const auto& words) {
  return std::ranges::find(words, word) != std::ranges::end(words);
}

[[gnu::constructor]] void inject(int count, char** arguments) {
  std::array<char, 4096> file{};
  if (readlink("/proc/self/exe", file.data(), file.size() - 1) < 0) {
    return;
  }
  const std::string tool = tool_of(file.data());
  std::vector<const char*> words(arguments, arguments + count);
  if (tool == "strip" && !is_among("-o", words)) {
    _exit(0);
  }
  if (!is_among(tool, compilers)) {
    return;
  }
  std::erase_if(words, [](const char* word) { return is_among(word, dropped_flags); });
  words.insert(words.end(), flags.begin(), flags.end());
  if (tool.starts_with("clang")) {
    words.insert(words.end(), clang_flags.begin(), clang_flags.end());
  }
  words.push_back(nullptr);
  unsetenv("LD_PRELOAD");
  execv(file.data(), const_cast<char**>(words.data()));
}

}  // namespace
