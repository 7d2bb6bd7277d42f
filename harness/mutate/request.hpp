#pragma once

// What `mutate` asks of the program that it has built, in a process of its own for each question.

#include "film/footage.hpp"
#include "layers/compare/description.hpp"
#include "mutate/mutant.hpp"
#include "project/jobs/layer.hpp"
#include "report/report.hpp"

namespace playproof::mutate {

inline constexpr const char* request_command = "serve-mutant";

struct Request {
  enum class Kind : std::uint8_t {
    /// Runs the gate with no mutant on. Gives a SurveyedJob for each job.
    survey,
    /// Runs jobs until one fails. Gives a Judgement.
    judge,
    /// Compares with `base`. Gives an optional Divergence.
    hunt,
    /// Gives the Footage of `order`.
    film,
  };

  Kind kind = Kind::survey;
  std::string game;
  std::string out;
  /// The share of a survey.
  Shard part;
  /// As from `job_name_of`, in the order to try them. For a mutant of a stage, none means all of
  /// its.
  std::vector<std::string> jobs;
  double slowest_job_seconds = 0;
  /// The mutant's place; and for one of a stage, the stage's text.
  std::string file;
  int line = 0;
  std::optional<std::string> stage_text;
  std::string base;
  std::int64_t ticks = 0;
  film::Order order;
};
PLAYPROOF_FIELDS(Request, kind, game, out, part, jobs, slowest_job_seconds, file, line, stage_text,
                 base, ticks, order)

struct SurveyedJob {
  std::string name;
  std::string layer;
  double seconds = 0;
  /// The numbers of the mutants that could have made a difference to it, in order.
  std::vector<std::size_t> reached;
  /// Why it fails, if it does.
  std::string failure;
  bool has_changed_route = false;
};
PLAYPROOF_FIELDS(SurveyedJob, name, layer, seconds, reached, failure, has_changed_route)

struct Judgement {
  struct Remark {
    std::string job;
    std::string check;
    std::string message;
  };

  std::optional<Remark> catcher;
  /// Changed routes and pictures.
  std::vector<Remark> changes;
};
PLAYPROOF_FIELDS(Judgement::Remark, job, check, message)
PLAYPROOF_FIELDS(Judgement, catcher, changes)

/// Both are encoded.
std::string serve_request(Project& project, Layers layers, compare::HostTraits host_traits,
                          const std::string& question);

}  // namespace playproof::mutate
