#pragma once

#include <optional>
#include <vector>

#include "core/session.hpp"

namespace playproof {

/// Checks that a game is deterministic, by playing a stretch of it again. The second time, each
/// step is taken twice from a restored state, and the game is drawn and heard now and then; every
/// tick must still equal the first time. That exposes whatever a game keeps outside its saved
/// state.
class Audit {
 public:
  /// How the session came to the stretch's first moment. A launch or start is made again too.
  enum class Origin : std::uint8_t { launch, start, elsewhere };

  Audit() = default;
  explicit Audit(bool draws) : draws_(draws) {}

  void begin(const Session& session, Origin origin);
  void sent(const Event& event) { route_.add(event); }
  void stepped(const Session& session);
  /// Whether the stretch has used its share of memory, and should be replayed now.
  bool is_full() const;

  /// A divergence names its first tick and field. With none, the session is left as it was.
  std::optional<Failure> replay(Session& session) const;

 private:
  void keep_fields(const Session& session);
  std::optional<Failure> compare(const Session& session, std::string_view occasion) const;
  std::optional<Failure> step_twice(Session& session, Session::Bookmark& before) const;
  std::optional<Failure> present(const Session& session) const;

  bool draws_ = true;
  Origin origin_ = Origin::elsewhere;
  Session::Bookmark first_;
  Route route_;
  /// The fields at the first moment, and after each step.
  std::vector<std::byte> trail_;
};

}  // namespace playproof
