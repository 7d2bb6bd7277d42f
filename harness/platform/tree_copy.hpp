#pragma once

#include <functional>
#include <map>
#include <string>
#include <vector>

#include "platform/files.hpp"

namespace playproof {

/// Makes `copy` hold what the working tree at `top` does, but for builds, reports and the folders
/// `left_out`, and with other texts for the files in `replaced`. A file that is as it was keeps its
/// time, and a link within the tree leads within the copy.
void copy_tree(const fs::path& top, const fs::path& copy, const std::vector<fs::path>& left_out,
               const std::map<fs::path, std::string>& replaced = {});

/// For a build that may write anywhere in it: no file of the copy leads to one of the tree's. Files
/// keep their times, only newer ones are copied again, and none is removed.
void refresh_copy(const fs::path& top, const fs::path& copy, const std::vector<fs::path>& left_out,
                  const std::function<bool(const fs::path&)>& is_left_out);

}  // namespace playproof
