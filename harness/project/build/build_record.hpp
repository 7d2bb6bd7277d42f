// What a runner was made from, as its build tells it. The recorder writes this into every runner,
// and is built before any module, so this file and its source use only the standard library.
#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

namespace playproof {

namespace fs = std::filesystem;

/// The section of a runner's file that holds its record.
inline constexpr std::string_view record_section = ".playproof_record";

/// Lines of words with tabs between them. A word may hold any byte.
using Rows = std::vector<std::vector<std::string>>;
std::string text_of_rows(const Rows& rows);
Rows rows_in(std::string_view text);

/// Nothing unless it is a file that can be read.
std::optional<std::string> contents_if_any(const fs::path& file);

std::string content_digest(std::string_view bytes);

/// With every `from` replaced.
std::string replaced(std::string text, const std::string& from, std::string_view to);

/// Of the entries in a CMakeCache.txt that a person can set.
std::string settings_digest(const fs::path& build_folder);

/// The C and C++ sources below a folder, as `playproof_add_game` finds them.
std::vector<fs::path> globbed_sources(const fs::path& folder);

/// Where the files of a record lie. Their names hold neither folder, so a tree may be moved.
struct BuildPlaces {
  /// A name that begins so is of a file that the build generates.
  static constexpr std::string_view generated = "$BUILD/";

  /// The folder of the project's settings.
  fs::path home;
  /// Empty for a runner that has left its build.
  fs::path build;

  std::string name_of(const fs::path& file) const;
  /// Empty for a generated file, if there is no build.
  fs::path path_of(std::string_view name) const;
};

/// What the compiler was told and what it read, noted beside an object when that was compiled.
struct CompileNote {
  static constexpr std::string_view extension = ".note";

  fs::path folder;
  std::vector<std::string> command;
  /// With their digests, the source first.
  std::vector<std::pair<fs::path, std::string>> files;
};

std::string text_of(const CompileNote& note);
std::optional<CompileNote> note_beside(const fs::path& object);

struct BuildRecord {
  struct Input {
    std::string digest;
    /// It is not known to matter only to the games that list it, or only to unit tests.
    bool is_shared = false;
    /// It was only ever reached as a system header.
    bool is_third_party = false;
    /// It is part of playproof, which the project builds too.
    bool is_playproofs = false;
  };

  struct Game {
    std::string folder;
    /// The sources and headers of the game, and of the libraries that the project builds for it.
    std::set<std::string> files;
    /// Those of them that `sim/` is compiled from.
    std::set<std::string> sim_files;
    /// The sources that the runner's traced copy takes as they are.
    std::set<std::string> untraced_files;
    /// Libraries whose sources the build does not name.
    std::set<std::string> libraries;
    /// As after `-D`.
    std::set<std::string> definitions;
    /// Each file that is given to the compiler, with the flags that decide how it is parsed. A word
    /// that is no flag is a name.
    std::map<std::string, std::vector<std::string>> sources;
  };

  /// From the top of the CMake project.
  std::string home;
  std::string settings;
  /// Of the libraries of an installed playproof.
  std::string harness;
  /// The games wait for a custom target, whose commands may read files that they do not name.
  bool has_custom_targets = false;
  /// Every file that the runner or its unit tests were made from, but for the machine's own.
  std::map<std::string, Input> inputs;
  /// The folders from which sources are globbed, and those that were found.
  std::set<std::string> globbed_folders;
  std::set<std::string> globbed_files;
  std::map<std::string, Game> games;
};

std::string text_of(const BuildRecord& record);
/// Nothing for text in another format.
std::optional<BuildRecord> record_from(std::string_view text);

}  // namespace playproof
