#include "program/host/program_meter.hpp"

#include "platform/codec.hpp"
#include "program/host/stacks.hpp"

namespace playproof {

Holdings ProgramMeter::holdings() {
  Holdings all;
  decode_into(timeline_->live().fetch(protocol::Order::Kind::holdings), all.sites, all.held);
  return all;
}

NamedStack ProgramMeter::name(std::span<const Call> calls) {
  std::array stack{std::vector(calls.begin(), calls.end())};
  std::erase(stack.front(), Call());
  return stack_of(timeline_->live().process(), stack);
}

}  // namespace playproof
