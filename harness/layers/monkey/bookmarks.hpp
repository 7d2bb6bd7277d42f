#pragma once

#include <unordered_map>

#include "layers/monkey/archive.hpp"
#include "core/session.hpp"

namespace playproof {

/// Takes a session to the moments of an archive. Saved states are kept while memory allows, and
/// made again from the archive's input when they are missing.
class Bookmarks {
 public:
  Bookmarks(const Project& project, const Archive& archive, Session& session)
      : project_(&project), archive_(&archive), session_(&session) {}

  /// Notes that the session is at this moment now.
  void keep(Archive::Index index);
  /// Fails only if a root's opening does.
  std::optional<Failure> go_to(Archive::Index index);

 private:
  std::optional<Failure> open(Archive::Index root);

  const Project* project_;
  const Archive* archive_;
  Session* session_;
  std::unordered_map<Archive::Index, Session::Bookmark> kept_;
};

}  // namespace playproof
