#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "platform/files.hpp"

namespace playproof {

struct TemplateFile {
  std::string_view path;
  std::string_view text;
};

std::vector<TemplateFile> template_files();

/// A name for the game in a folder of this name, fit for a C++ namespace.
std::string game_name_for(std::string_view folder_name);

/// Where a new project gets playproof from: on this machine, and in its workflow.
struct Origin {
  fs::path prefix;
  std::string git;
};

/// Writes the starter project. Throws BadInput if
/// `folder` exists and is not empty.
void write_starter(const fs::path& folder, const std::string& game, const Origin& origin);

struct ForeignStarter {
  fs::path folder;
  /// The game's file that told what it is made of, such as "Makefile". Empty if that was guessed.
  std::string origin;
  std::vector<std::string> doubts;
  /// Both of those, as lines for people.
  std::string findings;
};

/// Writes a project with an adapter for the game whose sources are in `folder`: in its subfolder
/// `playproof`, or in `folder` itself if that holds nothing.
ForeignStarter write_foreign_starter(const fs::path& folder, const std::string& game,
                                     const Origin& origin);

}  // namespace playproof
