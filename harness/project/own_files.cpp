#include "project/own_files.hpp"

#include <array>
#include <fstream>

#include <fmt/core.h>

#include "playproof/error.hpp"
#include "playproof/words.hpp"

#include "image/image.hpp"
#include "platform/drafts.hpp"

namespace playproof {
namespace {

constexpr std::string_view png_signature = "\x89PNG\r\n\x1a\n";

/// Enough to tell a kind by, however large the file is.
std::string head_of(const fs::path& file) {
  std::string head(4096, '\0');
  head.resize(std::ifstream(file, std::ios::binary).read(head.data(), std::ssize(head)).gcount());
  return head;
}

struct KindMarks {
  std::string_view name;
  std::string_view extension;
  bool (*begins_so)(std::string_view head);
};

constexpr std::array<KindMarks, 3> marks_of_kinds{{
    {"PNG", ".png", [](std::string_view head) { return head.starts_with(png_signature); }},
    {"WAV file", ".wav", [](std::string_view head) { return head.find("WAVE") == 8; }},
    {"tape", ".tape", has_tape_heading},
}};

}  // namespace

bool has_tape_heading(std::string_view text) {
  return text.starts_with("playproof 1\n") || text.find("\nplayproof 1\n") != std::string::npos;
}

bool is_own_png(std::string_view bytes) {
  try {
    return encode_png(decode_png(bytes, "")) == bytes;
  } catch (const BadInput&) {
    return false;
  }
}

bool is_golden_record(const fs::path& file) {
  std::error_code error;
  const std::string head = fs::is_regular_file(file, error) ? head_of(file) : "";
  return head.find("\"renderer\"") != std::string::npos &&
         head.find("\"mesa\"") != std::string::npos;
}

bool resembles_output(const fs::path& file, std::string_view bytes) {
  if (bytes.starts_with(png_signature)) {
    return is_own_png(read_file(file)) &&
           !is_golden_record(fs::path(file).replace_extension(".json"));
  }
  const std::string head = head_of(file);
  return file.extension() == ".tape" ? has_tape_heading(head)
                                     : head.substr(0, 8) == bytes.substr(0, 8);
}

fs::path named_output(std::string_view flag, const fs::path& file, OutputKind kind,
                      std::span<const std::string> inputs) {
  std::error_code error;
  if (!fs::is_regular_file(file, error)) {
    return file;
  }
  for (const std::string& input : inputs) {
    if (fs::equivalent(input, file, error)) {
      throw BadInput(fmt::format("{} would overwrite {}, which is being read", flag, input));
    }
  }
  fs::path place = fs::is_symlink(file) ? fs::canonical(file) : file;
  const KindMarks& marks = marks_of_kinds.at(static_cast<std::size_t>(kind));
  if (!fs::is_empty(place) && lower_case(place.extension().string()) != marks.extension &&
      !marks.begins_so(head_of(place))) {
    throw BadInput(
        fmt::format("{} would overwrite {}, which is not a {}", flag, shown(place), marks.name));
  }
  return place;
}

void remove_abandoned_drafts(const Project& project) {
  for (const GameEntry& entry : project.games()) {
    remove_abandoned_drafts_below(project.witnesses_folder(entry.game));
    remove_abandoned_drafts_below(project.golden_folder(entry.game));
    remove_abandoned_drafts_below(project.corpus_folder(entry.game));
  }
}

}  // namespace playproof
