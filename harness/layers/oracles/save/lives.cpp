#include "layers/oracles/save/lives.hpp"

#include "playproof/detail/program_view.hpp"

namespace playproof::oracles {
namespace {

using FileKind = protocol::FileEvent::Kind;

constexpr std::int64_t ticks_to_close = 90;
constexpr std::int64_t ticks_to_first_frame = 3600;
constexpr std::int64_t ticks_played_on = 300;
constexpr std::size_t most_cuts = 5;
constexpr std::size_t most_saves_kept = 200;

Setting logging_from(const Disk& disk) {
  return {{.disk = disk, .logs_files = true}};
}

/// Plays on to that tick of a life. Its window is closed when the trail ends.
bool live_to(Take& take, const Trail& trail, std::int64_t tick) {
  const bool was_open = take.tick() <= trail.route.ticks;
  if (!take.play_to(std::min(tick, trail.route.ticks))) {
    return false;
  }
  if (was_open && tick > trail.route.ticks) {
    take.meddle(&ProgramProcess::close_window);
  }
  return take.play_to(tick);
}

void note_read(const FileChange& change, const Disk& disk, Life& life) {
  for (const auto& [path, entry] : disk.entries) {
    if (entry.kind == FileKind::whole &&
        (change.event.kind == FileKind::read
             ? path == change.path
             : fs::path(path).filename() == fs::path(change.path).filename())) {
      life.reads.emplace(path, change.event.tick);
    }
  }
}

}  // namespace

bool Save::writes(const std::string& path) const {
  return std::ranges::count(changes, path, &FileChange::path) > 0 && !after.bytes_at(path).empty();
}

std::vector<Disk> Save::cuts() const {
  // An odd one is in the middle of the change that follows its half.
  std::vector<std::size_t> points;
  for (std::size_t i = 0; i < changes.size(); ++i) {
    if (i > 0 && changes[i].event.call != changes[i - 1].event.call) {
      points.push_back(2 * i);
    }
    if (changes[i].event.kind == FileKind::patch && changes[i].bytes.size() > 1) {
      points.push_back(2 * i + 1);
    }
  }
  std::vector<Disk> all;
  const std::size_t count = std::min(points.size(), most_cuts);
  for (std::size_t cut = 0; cut < count; ++cut) {
    const std::size_t point =
        points[cut * (points.size() - 1) / std::max<std::size_t>(1, count - 1)];
    Disk& disk = all.emplace_back(before);
    for (const FileChange& change : std::span(changes).first(point / 2)) {
      disk.apply(change);
    }
    if (FileChange half = changes[point / 2]; point % 2 == 1) {
      half.bytes.resize(half.bytes.size() / 2);
      disk.apply(half);
    }
  }
  std::erase_if(all, [&](const Disk& disk) { return disk == before || disk == after; });
  return all;
}

Life life_of(Rig& rig, const Trail& trail, const Disk& disk) {
  const auto live = [&](Take& take) {
    live_to(take, trail, trail.route.ticks + ticks_to_close);
    return take.timeline().live().fetch(protocol::Order::Kind::file_log);
  };
  const Setting setting = logging_from(disk);
  // It may quit by itself in the trail's last ticks.
  const auto [log, failure] = rig.run(
      trail, setting, std::max<std::int64_t>(0, rig.ticks_shared(trail, setting) - 60), live);
  Life life{.left = disk, .failure = failure};
  for (const FileChange& change : changes_in(log.value_or(""))) {
    if (change.only_looks()) {
      note_read(change, disk, life);
      continue;
    }
    // What it has done before it showed a window comes all at once.
    if (change.event.call > 0 &&
        (life.saves.empty() || life.saves.back().tick != change.event.tick)) {
      if (life.saves.size() == most_saves_kept) {
        break;
      }
      life.saves.push_back({disk, change.event.tick, life.left, life.left});
    }
    life.left.apply(change);
    if (change.event.call > 0) {
      life.saves.back().changes.push_back(change);
      life.saves.back().after.apply(change);
    }
  }
  return life;
}

std::array<Figures, 2> figures_around(Rig& rig, const Trail& trail, const Save& save) {
  std::array<Figures, 2> figures;
  const std::int64_t before = std::max<std::int64_t>(0, save.tick - 1);
  rig.run(trail, logging_from(save.at_launch), std::min(before, trail.route.ticks),
          [&](Take& take) {
            for (std::size_t i = 0;
                 i < figures.size() && live_to(take, trail, i == 0 ? before : save.tick); ++i) {
              figures[i] = figures_of(rig.project(), take.session());
            }
            return true;
          });
  return figures;
}

std::optional<std::int64_t> Restart::value_of(const std::string& figure) const {
  return figures.empty() || !figures.back().contains(figure)
             ? std::nullopt
             : std::optional(figures.back().at(figure));
}

Restart restart_from(Rig& rig, const Trail& trail, const Disk& disk, std::int64_t read_tick) {
  Restart restart;
  const Trail way = rerouted(trail, truncated(trail.route, std::min(read_tick, trail.route.ticks)));
  const auto look = [&](Take& take) {
    const Sight& sight = take.timeline().sight();
    restart.was_at_launch = sight.frames <= 2;
    while (sight.frames == 0 && take.tick() < ticks_to_first_frame && take.step()) {
    }
    for (const std::int64_t ticks : {0, 2, 30}) {
      if (take.wait(ticks)) {
        restart.figures.push_back(figures_of(rig.project(), take.session()));
      }
    }
    restart.frames[0] = sight.signs.frame;
    const Route rest = without_ticks(trail.route, 0, way.route.ticks);
    Route more = truncated(rest, std::min(rest.ticks, ticks_played_on));
    more.events.erase(
        more.events.begin(),
        more.events.begin() + std::min(std::ssize(more.events), std::ssize(way.route.events)));
    take.play(more);
    restart.frames[1] = sight.signs.frame;
    return true;
  };
  restart.failure = rig.run(way, {{.disk = disk}}, read_tick, look).failure;
  return restart;
}

}  // namespace playproof::oracles
