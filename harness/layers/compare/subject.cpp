#include "layers/compare/subject.hpp"

#include <algorithm>
#include <set>

#include <fmt/core.h>

#include "core/impression.hpp"
#include "core/tape/format.hpp"
#include "platform/codec.hpp"

namespace playproof::compare {
namespace {

// A record begins with one of these.
constexpr char went_on = '=';
constexpr char threw = '!';

std::string ending_words(std::string_view record) {
  return record.front() == threw ? fmt::format("the game throws: {}", record.substr(1))
                                 : "the game goes on";
}

/// Of the first part in which one impression differs from another.
std::string words_against(const Impression& own, const Impression& other) {
  const auto part = std::ranges::mismatch(own.parts, other.parts, {}, &Impression::Part::digest,
                                          &Impression::Part::digest)
                        .in1;
  if (part == own.parts.end()) {
    return own.parts.empty() ? "none" : fmt::format("nothing after its first {}", own.parts.size());
  }
  return part->words;
}

ItemDivergence described_item(Sense sense, const std::string& name,
                              const std::vector<Impression>& before,
                              const std::vector<Impression>& after) {
  const auto own = [&](const std::vector<Impression>& all) {
    const auto found = std::ranges::find(all, name, &Impression::name);
    return found == all.end() ? Impression{} : *found;
  };
  const auto expects = [&](const std::vector<Impression>& all) {
    return fmt::format("{} {} {}", sense == Sense::sound ? "heard" : "drawn", tape_word(name),
                       digest_named(all, name));
  };
  ItemDivergence found{name,
                       name,
                       words_against(own(before), own(after)),
                       words_against(own(after), own(before)),
                       expects(before),
                       expects(after)};
  if (found.after == found.before) {
    found.after = sense == Sense::sound ? "the same, with another envelope, filter or vibrato"
                                        : "the same, with another outline, shading or blend";
  }
  return found;
}

std::vector<ItemDivergence> between_impressions(Sense sense, const std::vector<Impression>& before,
                                                const std::vector<Impression>& after,
                                                bool described) {
  std::set<std::string> names;
  for (const auto& [own, other] : {std::pair(&after, &before), {&before, &after}}) {
    for (const Impression& impression : *own) {
      const auto twin = std::ranges::lower_bound(*other, impression.name, {}, &Impression::name);
      if (twin == other->end() || twin->name != impression.name ||
          twin->digest != impression.digest) {
        names.insert(impression.name);
      }
    }
  }
  if (names.size() > 1) {
    names.erase(drawing_order_name);
  }
  std::vector<ItemDivergence> found;
  found.reserve(names.size());
  for (const std::string& name : names) {
    found.push_back(described ? described_item(sense, name, before, after) : ItemDivergence{name});
  }
  // A name of the game's own says more than one in brackets.
  std::ranges::stable_partition(
      found, [](const ItemDivergence& each) { return !each.key.starts_with('('); });
  return found;
}

}  // namespace

template <class Act>
void Subject::attempt(Act act) {
  try {
    act();
  } catch (const MachineLacks&) {
    throw;
  } catch (const std::exception& error) {
    thrown_ = error.what();
  }
}

void Subject::begin(std::uint32_t seed, bool starts) {
  thrown_.reset();
  session_->reseed(seed);
  attempt([&] { starts ? session_->start() : session_->launch(); });
}

void Subject::step() {
  session_->instance().remember();
  attempt([&] { session_->step_unchecked(); });
}

std::string_view Subject::record(Sense sense, const View& view) {
  const Instance& game = session_->instance();
  record_.assign(1, went_on);
  if (!thrown_) {
    attempt([&] {
      if (sense == Sense::state) {
        packing_.pack(game.fields().data(), record_);
      } else if (sense == Sense::sound) {
        cues_.master_gain = 1;
        cues_.started.clear();
        cues_.loops.clear();
        game.sound(cues_);
        codec::put(record_, impressions_of(cues_, described_));
      } else {
        list_.reset(view);
        game.draw(view, list_);
        codec::put(record_, impressions_of(list_, described_));
      }
    });
  }
  if (thrown_) {
    record_ = threw + *thrown_;
  }
  return record_;
}

std::vector<ItemDivergence> Subject::between(Sense sense, std::string_view before,
                                             std::string_view after) const {
  if (before.front() != after.front()) {
    return {{ending_key, ending_key, ending_words(before), ending_words(after)}};
  }
  if (before.front() == threw) {
    return {};
  }
  if (sense == Sense::state) {
    return packing_.between(before.substr(1), after.substr(1), described_);
  }
  using Impressions = std::vector<Impression>;
  return between_impressions(sense, decode<Impressions>(before.substr(1)),
                             decode<Impressions>(after.substr(1)), described_);
}

bool Subject::adopt(std::string_view state_record) {
  if (session_->game().opaque || thrown_ || state_record.front() == threw) {
    return false;
  }
  Instance& game = session_->instance();
  state_.resize(game.saved_size());
  game.save(state_);
  packing_.unpack(state_record.substr(1), state_.data());
  game.load(state_);
  return true;
}

}  // namespace playproof::compare
