#include <algorithm>

#include "core/tape/format.hpp"
#include "explore/run/drawing.hpp"
#include "layers/compare/photograph.hpp"
#include "layers/compare/script.hpp"
#include "layers/compare/subject.hpp"
#include "layers/compare/twin.hpp"
#include "platform/temporary_folder.hpp"

namespace playproof::compare {
namespace {

/// Few enough to stay in the processor's cache, and in the socket's buffer.
constexpr std::size_t most_order_bytes = 160'000;

class MirroredTwin final : public Twin {
 public:
  MirroredTwin(MirrorProcess& mirror, const Shape& base_shape, Session& session, bool described,
               Listener parted);

  bool open(const std::string& opening, bool judged) override;
  bool step(bool judged) override;
  bool step_state(bool judged) override;
  void listen() override;
  bool send(const Event& event) override;
  std::int64_t draw(const View& view) override;
  void bookmark(Order what, std::uint32_t index) override;
  void let_go() override { codec::put(orders_, Order::let_go); }
  void photograph_both(const View& view, const fs::path& before, const fs::path& after) override;
  void settle() override;
  bool has_drawn_natively() const override;
  bool base_is_dead() const override { return dead_; }
  std::string refusal() const override { return refusal_; }

 private:
  struct Question {
    Sense sense = Sense::state;
    bool judged = false;
    std::int64_t tick = 0;
    /// Of the record within the orders. A drawing's view lies just before its size.
    std::size_t offset = 0;
    std::size_t size = 0;
  };

  template <class... Operands>
  void order(Order what, const Operands&... operands) {
    codec::put(orders_, what);
    (codec::put(orders_, operands), ...);
  }
  void compare(Sense sense, bool judged, const View& view = {});
  bool is_alive() const { return !dead_ && !subject_.has_thrown(); }
  TickDivergence divergence_at(const Question& question) const;

  Session* session_;
  Subject subject_;
  MirrorProcess* mirror_;
  Listener parted_;
  std::string orders_;
  std::vector<Question> questions_;
  bool dead_ = false;
  std::string refusal_;
};

MirroredTwin::MirroredTwin(MirrorProcess& mirror, const Shape& base_shape, Session& session,
                           bool described, Listener parted)
    : session_(&session),
      subject_(session, base_shape, Packing::Side::changed, described),
      mirror_(&mirror),
      parted_(std::move(parted)) {
  mirror.greet(
      {format_setup(session.setup()), shape_of(session.instance().fields().type()), described});
}

void MirroredTwin::compare(Sense sense, bool judged, const View& view) {
  const std::string_view record = subject_.record(sense, view);
  sense == Sense::drawing ? order(Order::compare, sense, view, record.size())
                          : order(Order::compare, sense, record.size());
  questions_.push_back({sense, judged, session_->tick(), orders_.size(), record.size()});
  orders_ += record;
}

bool MirroredTwin::open(const std::string& opening, bool judged) {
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

bool MirroredTwin::send(const Event& event) {
  order(Order::event, event);
  return session_->send(event);
}

bool MirroredTwin::step_state(bool judged) {
  order(Order::step);
  subject_.step();
  compare(Sense::state, judged);
  return is_alive();
}

void MirroredTwin::listen() {
  compare(Sense::sound, true);
}

bool MirroredTwin::step(bool judged) {
  if (step_state(judged) && judged) {
    listen();
  }
  if (orders_.size() > most_order_bytes) {
    settle();
  }
  return is_alive();
}

std::int64_t MirroredTwin::draw(const View& view) {
  compare(Sense::drawing, true, view);
  return ticks_worth(subject_.last_drawing(), session_->game());
}

bool MirroredTwin::has_drawn_natively() const {
  return std::ranges::any_of(subject_.last_drawing().operations, [](const auto& operation) {
    return std::holds_alternative<Drawing::Native>(operation.what);
  });
}

void MirroredTwin::bookmark(Order what, std::uint32_t index) {
  order(what, index);
  if (what == Order::restore) {
    subject_.recover();
  }
}

void MirroredTwin::photograph_both(const View& view, const fs::path& before,
                                   const fs::path& after) {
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

TickDivergence MirroredTwin::divergence_at(const Question& question) const {
  TickDivergence divergence{question.sense, question.tick};
  if (question.sense == Sense::drawing) {
    decode_into(
        std::string_view(orders_).substr(question.offset - sizeof question.size - sizeof(View)),
        divergence.view);
  }
  return divergence;
}

void MirroredTwin::settle() {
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

}  // namespace

std::unique_ptr<Twin> mirrored_twin(MirrorProcess& mirror, const Shape& base_shape,
                                    Session& session, bool described, Twin::Listener parted) {
  return std::make_unique<MirroredTwin>(mirror, base_shape, session, described, std::move(parted));
}

}  // namespace playproof::compare
