#include "layers/reach/search/samples.hpp"

#include <bit>
#include <map>

#include <fmt/core.h>

#include "playproof/detail/rewinding.hpp"

#include "layers/reach/route_tape.hpp"

namespace playproof::reach {
namespace {

constexpr std::size_t most_spread = 16;

std::vector<std::byte> bytes_of(Field fields) {
  return {fields.data(), fields.data() + fields.type().size};
}

}  // namespace

std::optional<std::string> contradiction(Field replayed, Field searched) {
  if (const auto field = first_difference(replayed, searched)) {
    return fmt::format("{} is {}, where the search had {}", field->path, field->first,
                       field->second);
  }
  return {};
}

void Samples::offer(NodeId node, Instance& instance) {
  is_foreign_ = offered_ == 0 ? instance.rewinding() != nullptr : is_foreign_;
  if (is_foreign_) {
    offer_foreign(node, instance.fields());
  }
  if (std::has_single_bit(offered_++)) {
    doublings_.push_back({node, bytes_of(instance.fields())});
  }
}

void Samples::offer_foreign(NodeId node, Field fields) {
  if (offered_ % stride_ == 0 && spread_.size() == most_spread) {
    std::erase_if(spread_, [odd = true](const Kept&) mutable { return odd = !odd; });
    stride_ *= 2;
  }
  if (offered_ % stride_ == 0) {
    spread_.push_back({node, bytes_of(fields)});
  }
  const std::vector<FieldType::Member>& probes = fields.type().members;
  extremes_.resize(2 * probes.size());
  for (std::size_t i = 0; i < extremes_.size(); ++i) {
    Kept& kept = extremes_[i];
    const auto value_in = [&](const std::byte* data) {
      return Field(fields.type(), data).member(probes[i / 2]).number() * (i % 2 == 0 ? 1 : -1);
    };
    if (kept.node == no_node || value_in(fields.data()) > value_in(kept.fields.data())) {
      kept = {node, bytes_of(fields)};
    }
  }
}

std::optional<Unfaithful> Samples::audit(Session& session, const Tree& tree) const {
  for (const auto& [node, fields] : doublings_) {
    const Route route = tree.route_to(node);
    play_from_start(session, route);
    const Field now = session.instance().fields();
    if (const auto words = contradiction(now, Field(now.type(), fields.data()))) {
      return Unfaithful{route, *words};
    }
  }
  return {};
}

std::vector<Sample> Samples::all(const Tree& tree) const {
  std::map<NodeId, const Kept*> distinct;
  for (const std::vector<Kept>* kind : {&spread_, &extremes_}) {
    for (const Kept& kept : *kind) {
      distinct.emplace(kept.node, &kept);
    }
  }
  std::vector<Sample> samples;
  samples.reserve(distinct.size());
  for (const auto& [node, kept] : distinct) {
    samples.push_back({tree.route_to(node), kept->fields});
  }
  return samples;
}

}  // namespace playproof::reach
