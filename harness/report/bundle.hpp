#pragma once

#include <map>
#include <set>
#include <string>

#include "report/report.hpp"

namespace playproof {

/// The tapes and pictures of a report, all inside its folder, so that the folder can be moved.
class Bundle {
 public:
  /// Copies in the files that lie elsewhere, such as goldens and witnesses.
  Bundle(const Report& report, const fs::path& folder);

  const fs::path& folder() const { return folder_; }
  /// Where a check's file is, relative to the folder; empty if the file does not exist.
  std::string place_of(const std::string& file) const;

 private:
  void add(const CheckResult& check, const std::string& file);
  std::string unused_place(const CheckResult& check, const fs::path& file);

  fs::path folder_;
  std::map<std::string, std::string> places_;
  std::set<std::string> taken_;
};

}  // namespace playproof
