#pragma once

#include <string>
#include <unordered_map>

#include "core/session.hpp"
#include "explore/archive.hpp"

namespace playproof {

/// Whoever plays a session, as Bookmarks needs them.
class Traveller {
 public:
  Traveller() = default;
  Traveller(const Traveller&) = delete;
  Traveller& operator=(const Traveller&) = delete;
  virtual ~Traveller() = default;

  /// Begins the game with the session's seed and plays an opening. False if that fails.
  virtual bool open(const std::string& opening) = 0;
  /// Plays a route that has been judged before.
  virtual void retrace(const Route& route) = 0;

  // For one who has more than the session to save.
  virtual void kept(Archive::Index /*index*/) {}
  virtual void restored(Archive::Index /*index*/) {}
  virtual void dropped(Archive::Index /*index*/) {}
};

/// Takes a session to the moments of an archive. Saved states are kept while memory allows, and
/// made again from the archive's input when they are missing.
class Bookmarks {
 public:
  Bookmarks(const Archive& archive, Session& session, Traveller& traveller)
      : archive_(&archive), session_(&session), traveller_(&traveller) {}

  /// Notes that the session is at this moment now.
  void keep(Archive::Index index);
  /// False if its root's opening fails.
  bool go_to(Archive::Index index);

 private:
  /// Keeps only those whose index is a multiple of `stride`; none for 0.
  void thin_out(int stride);

  const Archive* archive_;
  Session* session_;
  Traveller* traveller_;
  std::unordered_map<Archive::Index, Session::Bookmark> kept_;
  /// What the game takes before any state is kept.
  std::size_t first_shared_bytes_ = 0;
};

}  // namespace playproof
