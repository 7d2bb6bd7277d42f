// Tells, before it is started, whether a file can be verified as a program.
#include <cstdlib>

#include <fcntl.h>
#include <fmt/core.h>
#include <gelf.h>
#include <unistd.h>

#include "playproof/error.hpp"
#include "playproof/words.hpp"

#include "platform/descriptor.hpp"
#include "program/host/guest_file.hpp"
#include "program/host/program.hpp"

namespace playproof {
namespace {

fs::path file_named(const std::string& name, const fs::path& folder) {
  std::vector<fs::path> places{folder / name};
  if (name.find('/') == std::string::npos) {
    const char* path = std::getenv("PATH");
    const std::string folders = fmt::format("{}:/usr/games:/usr/local/games", path ? path : "");
    for (const std::string_view each : split(folders, ':')) {
      places.push_back(fs::absolute(fs::path(each) / name));
    }
  }
  std::error_code error;
  const auto found = std::ranges::find_if(
      places, [&](const fs::path& place) { return fs::is_regular_file(place, error); });
  if (found == places.end()) {
    throw BadInput(fmt::format("there is no program {}{}", shown(places.front()),
                               places.size() > 1 ? ", nor one of that name on the PATH" : ""));
  }
  return found->lexically_normal();
}

/// Empty if nothing is known to stand in the way.
std::string obstacle_in(const fs::path& file) {
  const Descriptor opened(open(file.c_str(), O_RDONLY | O_CLOEXEC));
  std::array<char, 2> magic{};
  if (pread(opened.number(), magic.data(), magic.size(), 0) > 0 && magic == std::array{'M', 'Z'}) {
    return "it is a program for Windows";
  }
  if (access(file.c_str(), X_OK) != 0) {
    return "it is not executable";
  }
  elf_version(EV_CURRENT);
  const std::unique_ptr<Elf, int (*)(Elf*)> elf(elf_begin(opened.number(), ELF_C_READ, nullptr),
                                                elf_end);
  GElf_Ehdr header{};
  if (gelf_getehdr(elf.get(), &header) == nullptr) {
    return "";
  }
  if (header.e_machine != EM_X86_64 || header.e_ident[EI_CLASS] != ELFCLASS64) {
    return "it is for another processor than x86-64";
  }
  for (int i = 0; i < header.e_phnum; ++i) {
    if (GElf_Phdr segment{}; gelf_getphdr(elf.get(), i, &segment) && segment.p_type == PT_INTERP) {
      return "";
    }
  }
  return "it is linked statically, libc and all, so there is no way into it";
}

}  // namespace

fs::path find_program(const std::string& name, const fs::path& folder) {
  if (guest_file().empty()) {
    throw MachineLacks("programs are verified on x86-64 alone");
  }
  fs::path file = file_named(name, folder);
  if (const std::string obstacle = obstacle_in(file); !obstacle.empty()) {
    throw BadInput(fmt::format("{} cannot be verified: {}", shown(file), obstacle));
  }
  return file;
}

}  // namespace playproof
