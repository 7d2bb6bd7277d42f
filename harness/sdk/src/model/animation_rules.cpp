#include <fmt/core.h>

#include "playproof/detail/instance.hpp"
#include "playproof/detail/model_surface.hpp"
#include "playproof/figure.hpp"

namespace playproof {
namespace {

// Lengths are shares of the figure's height.
constexpr double loosest_grip = 0.03;
constexpr double deepest_sinking = 0.08;
constexpr double longest_jump = 0.25;
constexpr double least_shift = 0.005;
constexpr double widest_grip_degrees = 10;
constexpr double widest_jump_degrees = 60;
constexpr double least_turn_degrees = 1;
constexpr double window_slack_seconds = 1e-6;

std::string name_of_figure(const Drawing& drawing, const Drawing::DrawnFigure& drawn) {
  return drawn.label == Drawing::none ? "a figure" : drawing.labels[drawn.label].name;
}

const Figure* nearest_to(const Figure& figure, const std::vector<const Figure*>& others) {
  const auto gap = [&](const Figure* other) {
    return distance(other->place.origin, figure.place.origin);
  };
  return others.empty() ? nullptr : std::ranges::min(others, {}, gap);
}

/// The rules, over one figure.
class FigureJudge {
 public:
  FigureJudge(const Drawing& drawing, const Drawing::DrawnFigure& drawn,
              std::vector<Drawing::Breach>& breaches)
      : drawing_(drawing),
        drawn_(drawn),
        figure_(*drawn.figure),
        model_(figure_.model()),
        frames_(model_.frames(figure_.pose(), figure_.place)),
        height_(model_.height * length(figure_.place.y_axis)),
        name_(name_of_figure(drawing, drawn)),
        breaches_(breaches) {}

  void judge(const Drawing& before) {
    for (const auto& [rule, message] : figure_.lacks()) {
      add(rule, message);
    }
    judge_blow();
    for (const Figure::Prop& prop : figure_.props()) {
      judge_prop(prop);
    }
    judge_bind_pose();
    judge_floor();
    if (const Figure* earlier = same_figure_in(before);
        earlier != nullptr && !figure_.claims.cuts) {
      judge_jump(*earlier);
    }
  }

 private:
  void add(const std::string& rule, const std::string& message) {
    breaches_.push_back({rule, fmt::format("{}: {}", name_, message)});
  }

  void judge_blow() {
    constexpr const char* rule = "blow-in-fast-window";
    const auto& [clip, seconds, joint] = figure_.attack();
    if (!figure_.claims.lands_blow || !figure_.lacks().empty()) {
      return;
    }
    if (clip == nullptr || !joint) {
      return add(rule, "its blow lands while it plays no attack");
    }
    const std::string& striker = model_.joints[*joint].name;
    const std::optional<Interval> fast = model_.fast_window(*clip, *joint);
    if (!fast) {
      add(rule, fmt::format("its blow lands in {}, where {} does not move", clip->name, striker));
    } else if (seconds < fast->from - window_slack_seconds ||
               seconds > fast->to + window_slack_seconds) {
      add(rule,
          fmt::format(
              "its blow lands {:.2f} s into {}, but {} moves fast only from {:.2f} to {:.2f} s",
              seconds, clip->name, striker, fast->from, fast->to));
    }
  }

  void judge_prop(const Figure::Prop& prop) {
    const auto later = std::span(drawing_.labels).subspan(drawn_.labels_before);
    const auto item = std::ranges::find(later, prop.label, &Drawing::Label::name);
    const std::string& holder = model_.joints[prop.joint].name;
    if (item == later.end() || !item->pose) {
      return add("prop-in-hand",
                 fmt::format("it holds {}, which is not drawn after it", prop.label));
    }
    const Transform& hand = frames_[prop.joint];
    if (const double gap = distance(item->pose->origin, hand.origin);
        gap > loosest_grip * height_) {
      add("prop-in-hand", fmt::format("{} is {:.2f} from its joint {}", prop.label, gap, holder));
    }
    const Vec3 along = item->pose->y_axis;
    const double askew = degrees(atan2(length(cross(along, hand.y_axis)), dot(along, hand.y_axis)));
    if (askew > widest_grip_degrees) {
      add("prop-along-grip", fmt::format("{} points {:.0f} degrees away from the grip of {}",
                                         prop.label, askew, holder));
    }
  }

  /// The first bone that is turned or shifted further than this from another pose.
  std::optional<std::string> moved_from(const ModelPose& other, double most_degrees,
                                        double most_shift) const {
    for (std::size_t i = 0; i < other.size(); ++i) {
      const Model::Joint& joint = model_.joints[i];
      const JointPose& own = figure_.pose()[i];
      const Transform parent =
          joint.parent < 0 ? figure_.place * model_.base : frames_[joint.parent];
      const double turn = degrees(turn_between(own.turn, other[i].turn));
      const double shift = length(parent.along(own.shift - other[i].shift));
      if (turn > most_degrees) {
        return fmt::format("{} turns {:.0f} degrees", joint.name, turn);
      }
      if (shift > most_shift * height_) {
        return fmt::format("{} moves {:.2f}", joint.name, shift);
      }
    }
    return std::nullopt;
  }

  void judge_bind_pose() {
    if (!figure_.claims.may_show_bind_pose && figure_.lacks().empty() &&
        std::ranges::any_of(model_.meshes, &Model::MeshFacts::skinned) &&
        !moved_from(model_.at_rest(), least_turn_degrees, least_shift)) {
      add("bind-pose", "it stands as it was modelled, with no clip moving any joint");
    }
  }

  void judge_floor() {
    const std::optional<double>& floor = figure_.claims.floor;
    const double allowed = deepest_sinking * height_;
    const auto may_sink = [&](const auto& surface) {
      return *floor - surface->lower_bound(frames_) > allowed;
    };
    if (!floor || std::ranges::none_of(model_.surfaces_in(figure_.pose()), may_sink)) {
      return;
    }
    if (const double depth = *floor - model_.box_in(figure_.pose(), figure_.place).least.y;
        depth > allowed) {
      add("above-the-floor",
          fmt::format("it sinks {:.2f} into the floor, and is {:.2f} tall", depth, height_));
    }
  }

  /// Those there that have its name, id and model.
  std::vector<const Figure*> twins_in(const Drawing& other) const {
    std::vector<const Figure*> twins;
    for (const Drawing::DrawnFigure& each : other.figures) {
      if (&each.figure->model() == &model_ && each.figure->claims.id == figure_.claims.id &&
          name_of_figure(other, each) == name_) {
        twins.push_back(each.figure.get());
      }
    }
    return twins;
  }

  /// Among twins, it is the one that was nearest, if no other is nearer to that one now.
  const Figure* same_figure_in(const Drawing& before) const {
    const std::vector<const Figure*> then = twins_in(before);
    const std::vector<const Figure*> now = twins_in(drawing_);
    const Figure* earlier = nearest_to(figure_, then);
    if (earlier == nullptr || (then.size() == 1 && now.size() == 1)) {
      return earlier;
    }
    const bool is_near = distance(earlier->place.origin, figure_.place.origin) <= height_;
    return is_near && nearest_to(*earlier, now) == &figure_ ? earlier : nullptr;
  }

  void judge_jump(const Figure& earlier) {
    if (const auto jump = moved_from(earlier.pose(), widest_jump_degrees, longest_jump)) {
      add("no-snap", *jump + " in one tick");
    }
  }

  const Drawing& drawing_;
  const Drawing::DrawnFigure& drawn_;
  const Figure& figure_;
  const Model& model_;
  std::vector<Transform> frames_;
  double height_;
  std::string name_;
  std::vector<Drawing::Breach>& breaches_;
};

}  // namespace

std::vector<Drawing::Breach> animation_problems(const DrawList& frame,
                                                const DrawList& tick_before) {
  std::vector<Drawing::Breach> breaches;
  for (const Drawing::DrawnFigure& drawn : frame.drawing().figures) {
    FigureJudge(frame.drawing(), drawn, breaches).judge(tick_before.drawing());
  }
  return breaches;
}

std::vector<Drawing::Breach> animation_problems(const DrawList& frame, const Instance& game) {
  DrawList tick_before(frame.view());
  if (!frame.drawing().figures.empty()) {
    game.draw_tick_before(frame.view(), tick_before);
  }
  return animation_problems(frame, tick_before);
}

}  // namespace playproof
