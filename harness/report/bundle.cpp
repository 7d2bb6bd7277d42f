#include "report/bundle.hpp"

#include <fmt/core.h>

namespace playproof {

Bundle::Bundle(const Report& report, const fs::path& folder)
    : folder_(fs::weakly_canonical(fs::absolute(folder))) {
  for (const CheckResult& check : report.checks) {
    add(check, check.tape);
    for (const CheckResult::Picture& picture : check.pictures) {
      add(check, picture.file);
    }
  }
}

std::string Bundle::place_of(const std::string& file) const {
  const auto found = places_.find(file);
  return found == places_.end() ? std::string() : found->second;
}

void Bundle::add(const CheckResult& check, const std::string& file) {
  std::error_code error;
  if (file.empty() || places_.contains(file) || !fs::is_regular_file(file, error)) {
    return;
  }
  const fs::path relative = fs::canonical(file).lexically_relative(folder_);
  const bool inside = *relative.begin() != "..";
  const std::string place = inside ? relative.string() : unused_place(check, file);
  if (!inside) {
    write_file(folder_ / place, read_file(file));
  }
  places_.emplace(file, place);
  taken_.insert(place);
}

std::string Bundle::unused_place(const CheckResult& check, const fs::path& file) {
  const std::string stem = fmt::format("copies/{}/{}/{}", safe_file_name(check.game), check.layer,
                                       safe_file_name(file.stem().string()));
  const std::string extension = file.extension().string();
  std::string place = stem + extension;
  for (int number = 2; taken_.contains(place); ++number) {
    place = fmt::format("{}-{}{}", stem, number, extension);
  }
  return place;
}

}  // namespace playproof
