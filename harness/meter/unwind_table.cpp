#include "meter/unwind_table.hpp"

#include <algorithm>
#include <string_view>

#include "platform/codec.hpp"

namespace playproof {

std::vector<GElf_Phdr> segments_of(Elf* file) {
  std::size_t count = 0;
  std::vector<GElf_Phdr> segments(elf_getphdrnum(file, &count) == 0 ? count : 0);
  for (std::size_t i = 0; i < segments.size(); ++i) {
    gelf_getphdr(file, static_cast<int>(i), &segments[i]);
  }
  return segments;
}

std::vector<CodeRange> functions_of(Elf* file) {
  // Version 1, and the encodings that every linker uses.
  constexpr std::string_view usual_head = "\x01\x1b\x03\x3b";
  constexpr std::size_t head_bytes = 12;
  constexpr std::size_t length_in_entry = 12;
  const std::vector<GElf_Phdr> segments = segments_of(file);
  const auto table = std::ranges::find(segments, PT_GNU_EH_FRAME, &GElf_Phdr::p_type);
  std::size_t size = 0;
  const char* first = elf_rawfile(file, &size);
  const std::string_view bytes(first, size);
  if (table == segments.end() || table->p_offset + table->p_filesz > size ||
      !bytes.substr(table->p_offset).starts_with(usual_head)) {
    return {};
  }
  const auto word_at = [&](std::size_t at) {
    return decode<std::int32_t>(bytes.substr(table->p_offset + at));
  };
  std::vector<CodeRange> functions(word_at(head_bytes - 4));
  for (std::size_t i = 0; i < functions.size(); ++i) {
    const std::uintptr_t begin = table->p_vaddr + word_at(head_bytes + 8 * i);
    functions[i] = {begin, begin + word_at(word_at(head_bytes + 8 * i + 4) + length_in_entry)};
  }
  return functions;
}

}  // namespace playproof
