#include "layers/compare/twin.hpp"

#include <algorithm>

#include "core/tape/format.hpp"
#include "explore/run/drawing.hpp"
#include "layers/compare/photograph.hpp"
#include "layers/compare/script.hpp"
#include "platform/temporary_folder.hpp"

namespace playproof::compare {
namespace {

/// Few enough to stay in the processor's cache, and in the socket's buffer.
constexpr std::size_t most_order_bytes = 160'000;

}  // namespace

Twin::Twin(MirrorProcess& mirror, const Shape& base_shape, Session& session, bool described,
           std::function<void(const TickDivergence&)> parted)
    : session_(&session),
      subject_(session, base_shape, Packing::Side::changed, described),
      mirror_(&mirror),
      parted_(std::move(parted)) {
  mirror.greet(
      {format_setup(session.setup()), shape_of(session.instance().fields().type()), described});
}

void Twin::compare(Sense sense, bool judged, const View& view) {
  const std::string_view record = subject_.record(sense, view);
  sense == Sense::drawing ? order(Order::compare, sense, view, record.size())
                          : order(Order::compare, sense, record.size());
  questions_.push_back({sense, judged, session_->tick(), orders_.size(), record.size()});
  orders_ += record;
}

bool Twin::open(const std::string& opening, bool judged) {
  const auto begin = [&](bool starts) {
    const std::uint32_t seed = *session_->setup().seed;
    order(Order::begin, seed, starts);
    subject_.begin(seed, starts);
    compare(Sense::state, judged && !has_cheats({.opening = opening}));
    return is_alive();
  };
  const auto change = [&](const Command& command) {
    try {
      apply_change(*session_, command);
    } catch (const BadInput&) {
      return false;
    }
    order(Order::change, change_line(command));
    compare(Sense::state, false);
    return is_alive();
  };
  return act_out(opening, {begin, [&](const Event& event) { send(event); },
                           [&] { return step(false); }, change});
}

bool Twin::send(const Event& event) {
  order(Order::event, event);
  return session_->send(event);
}

bool Twin::step_state(bool judged) {
  order(Order::step);
  subject_.step();
  compare(Sense::state, judged);
  return is_alive();
}

void Twin::listen() {
  compare(Sense::sound, true);
}

bool Twin::step(bool judged) {
  if (step_state(judged) && judged) {
    listen();
  }
  if (orders_.size() > most_order_bytes) {
    settle();
  }
  return is_alive();
}

std::int64_t Twin::draw(const View& view) {
  compare(Sense::drawing, true, view);
  return ticks_worth(subject_.last_drawing(), session_->game());
}

bool Twin::has_drawn_natively() const {
  return std::ranges::any_of(subject_.last_drawing().operations, [](const auto& operation) {
    return std::holds_alternative<Drawing::Native>(operation.what);
  });
}

void Twin::bookmark(Order what, std::uint32_t index) {
  order(what, index);
  if (what == Order::restore) {
    subject_.recover();
  }
}

void Twin::photograph_both(const View& view, const fs::path& before, const fs::path& after) {
  // The base is another program, which does not know whose files lie in the report's folder.
  const TemporaryFolder folder;
  const fs::path picture = folder.path() / "before.png";
  order(Order::photograph, view, picture.string());
  settle();
  if (fs::exists(picture)) {
    write_file(before, read_file(picture));
  } else {
    OutputFolder::discard(before);
  }
  photograph(*session_, view, after);
}

TickDivergence Twin::divergence_at(const Question& question) const {
  TickDivergence divergence{question.sense, question.tick};
  if (question.sense == Sense::drawing) {
    decode_into(
        std::string_view(orders_).substr(question.offset - sizeof question.size - sizeof(View)),
        divergence.view);
  }
  return divergence;
}

void Twin::settle() {
  const MirrorReply reply = dead_ || orders_.empty() ? MirrorReply{} : mirror_->ask(orders_);
  for (const auto& [number, record] : reply.mismatches) {
    if (const Question& question = questions_.at(number); question.judged) {
      TickDivergence divergence = divergence_at(question);
      divergence.parts = subject_.between(
          question.sense, record, std::string_view(orders_).substr(question.offset, question.size));
      if (!divergence.parts.empty()) {
        parted_(divergence);
      }
    }
  }
  if (reply.death) {
    dead_ = true;
    if (reply.refused) {
      refusal_ = reply.death->record;
    } else if (reply.death->number < questions_.size() && questions_[reply.death->number].judged) {
      TickDivergence divergence = divergence_at(questions_[reply.death->number]);
      divergence.parts = {
          {ending_key, ending_key, "the game " + reply.death->record, "the game goes on"}};
      parted_(divergence);
    }
  }
  orders_.clear();
  questions_.clear();
}

}  // namespace playproof::compare
