#include "layers/compare/mirror.hpp"

#include <unordered_map>

#include <unistd.h>

#include "core/tape/parse.hpp"
#include "layers/compare/photograph.hpp"
#include "layers/compare/protocol.hpp"
#include "layers/compare/script.hpp"
#include "layers/compare/subject.hpp"
#include "platform/shared_value.hpp"
#include "platform/workers/worker.hpp"

namespace playproof::compare {
namespace {

class Mirror {
 public:
  Mirror(const Project& project, const Greeting& greeting, std::size_t& compared)
      : session_(project, parse_tape(greeting.setup, "the set-up").setup),
        subject_(session_, greeting.shape, Packing::Side::base, greeting.described),
        compared_(&compared) {}

  MirrorReply follow(std::string_view orders) {
    orders_ = orders;
    *compared_ = 0;
    while (!orders_.empty()) {
      obey(operand<Order>());
    }
    return std::exchange(reply_, {});
  }

 private:
  struct Kept {
    Session::Bookmark moment;
    bool lost = false;
  };

  template <class Value>
  Value operand() {
    Value value{};
    codec::take(orders_, value);
    return value;
  }

  void obey(Order order) {
    switch (order) {
      case Order::begin: {
        const auto seed = operand<std::uint32_t>();
        subject_.begin(seed, operand<bool>());
        lost_ = false;
        break;
      }
      case Order::event:
        session_.send(operand<Event>());
        break;
      case Order::change:
        change(operand<std::string>());
        break;
      case Order::step:
        if (!lost_) {
          subject_.step();
        }
        break;
      case Order::compare:
        compare(operand<Sense>());
        break;
      case Order::let_go:
        adopts_ = false;
        break;
      case Order::keep:
        kept_[operand<std::int32_t>()] = {session_.save(), lost_};
        break;
      case Order::restore: {
        const Kept& kept = kept_.at(operand<std::int32_t>());
        session_.load(kept.moment);
        subject_.recover();
        lost_ = kept.lost;
        break;
      }
      case Order::drop:
        kept_.erase(operand<std::int32_t>());
        break;
      case Order::photograph: {
        const auto view = operand<View>();
        photograph(session_, view, operand<std::string>());
        break;
      }
    }
  }

  /// The line may name a field or a cheat that is new.
  void change(const std::string& line) {
    try {
      apply_change(session_, parse_line(line).value());
    } catch (const MachineLacks&) {
      throw;
    } catch (const std::exception&) {
      lost_ = true;
    }
  }

  void compare(Sense sense) {
    const View view = sense == Sense::drawing ? operand<View>() : View{};
    const auto size = operand<std::size_t>();
    const std::string_view theirs = orders_.substr(0, size);
    orders_.remove_prefix(size);
    if (const std::string_view own = lost_ ? theirs : subject_.record(sense, view); own != theirs) {
      reply_.mismatches.push_back({*compared_, std::string(own)});
      if (sense == Sense::state && adopts_ && !subject_.adopt(theirs)) {
        lost_ = !subject_.between(sense, own, theirs).empty();
      }
    }
    lost_ = lost_ || subject_.has_thrown();
    ++*compared_;
  }

  Session session_;
  Subject subject_;
  std::size_t* compared_;
  std::string_view orders_;
  MirrorReply reply_;
  std::unordered_map<std::int32_t, Kept> kept_;
  bool adopts_ = true;
  /// It cannot follow from here on, and so has nothing to say.
  bool lost_ = false;
};

}  // namespace

void serve_as_mirror(const Project& project) {
  const Descriptor socket(STDIN_FILENO);
  const SharedValue<std::size_t> compared;
  const auto serve = [&] {
    std::string message;
    while (receive_message(socket, message)) {
      Mirror mirror(project, decode<Greeting>(message), *compared);
      while (receive_message(socket, message) && !message.empty()) {
        send_message(socket, encode(mirror.follow(message)));
      }
    }
    return std::string();
  };
  if (const std::optional<Death> death =
          run_isolated(serve, project.settings().hang_seconds, Retry::never).death) {
    send_message(socket, encode(MirrorReply{.death = {{*compared, death->cause}},
                                            .refused = death->kind == Death::Kind::bad_input}));
  }
}

}  // namespace playproof::compare
