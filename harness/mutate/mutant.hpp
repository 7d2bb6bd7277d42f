#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "playproof/describe.hpp"

#include "project/jobs/facts.hpp"

namespace playproof::mutate {

/// A game with no sim/ or view/ has all of its code counted as `sim`.
enum class Part : std::uint8_t { sim, view, stages };

enum class Slip : std::uint8_t { statement, boundary, clause, operands, field, sign, index, tile };

using Outcome = MutantOutcome;

std::string_view name_of(Part part);
std::string_view name_of(Slip slip);

/// Throws BadInput with the nearest valid name.
Part part_named(const std::string& name);

/// Bytes of a file.
struct Span {
  std::size_t begin = 0;
  std::size_t end = 0;

  std::string_view in(std::string_view text) const { return text.substr(begin, end - begin); }
  friend auto operator<=>(const Span&, const Span&) = default;
};

/// How a piece of code can be switched for another at run time.
enum class Form : std::uint8_t { value, truth, place, action, jump };

/// One small fault: `text` in place of `edit`, which lies on one line.
struct Mutation {
  std::string file;
  Slip slip = Slip::tile;
  Span edit;
  std::string text;
  /// The expression or statement around the edit, which is what gets switched.
  Span switched;
  Form form = Form::value;
  /// If there is one, it makes no difference unless this holds.
  std::string guard;
};
PLAYPROOF_FIELDS(Mutation, file, slip, edit, text, switched, form, guard)

struct Mutant {
  std::string game;
  Part part = Part::sim;
  Mutation mutation;
  /// From the project's root.
  std::string file;
  int line = 0;
  /// The whole line.
  std::string before;
  std::string after;

  Outcome outcome = Outcome::not_seen_to_differ;
  /// LAYER/NAME of what caught or showed it.
  std::string check;
  /// What that check said, or how a survivor plays differently.
  std::string message;
  /// For a survivor: a regression that kills it, the difference that it is made from, and a picture
  /// of each side.
  std::string tape;
  std::string proof;
  std::string picture_before;
  std::string picture_after;
};

/// Counted from 1.
int line_at(std::string_view text, std::size_t offset);

/// A part of the file with the mutation's edit made in it.
std::string edited(std::string_view text, Span part, const Mutation& mutation);

}  // namespace playproof::mutate
