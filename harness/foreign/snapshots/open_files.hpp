#pragma once

#include <map>
#include <memory>
#include <set>
#include <vector>

#include <sys/types.h>

#include "foreign/snapshots/system_calls.hpp"
#include "platform/descriptor.hpp"

namespace playproof::snapshots {

/// The files and folders that the games have open, and how far each has been read. A descriptor's
/// number that has been a game's stays reserved, so that a restore never finds it taken.
class OpenFiles {
 public:
  using Identity = std::pair<dev_t, ino_t>;
  struct File {
    int number = -1;
    Identity identity;
    int flags = 0;
    off_t offset = 0;
    /// Opens it again, even when it has been deleted. Only a file that an image has held has one.
    std::shared_ptr<const Descriptor> handle;

    friend bool operator==(const File&, const File&) = default;
  };
  using Image = std::shared_ptr<const std::vector<File>>;

  /// Takes in those that are open for reading, as a game's constructors may have left them.
  void adopt_all();

  /// Makes a call, and takes in what it opens if `is_games`.
  long answer(const SystemCall& call, bool is_games);
  void expect_anything() { may_have_changed_ = true; }

  Image capture();
  void restore(const Image& image);

  // A child shares its parent's offsets, until it has opened each file anew.
  void before_fork() { refresh(); }
  void after_fork();

  /// What a game writes before play begins is the same in all its states.
  void set_playing(bool playing) { is_playing_ = playing; }
  /// What a game has done with files that no image holds; null if nothing.
  const char* escape() const { return escape_; }

 private:
  std::vector<File>::iterator find(long number);
  int take_in(int number);
  long close(int number);
  void note_use(const File& file, long call);
  void plug(int number);
  void refresh();
  void reopen(const File& file, int from);
  std::shared_ptr<const Descriptor> handle_for(const File& file);

  std::vector<File> files_;
  Image latest_;
  bool may_have_changed_ = false;
  std::set<int> reserved_;
  /// Stands at each reserved number that is not in use.
  Descriptor placeholder_;
  std::map<Identity, std::weak_ptr<const Descriptor>> handles_;
  bool is_playing_ = false;
  std::set<Identity> written_;
  const char* escape_ = nullptr;
};

}  // namespace playproof::snapshots
