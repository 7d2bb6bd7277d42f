#pragma once

#include "meter/meter.hpp"
#include "program/host/timeline.hpp"

namespace playproof {

/// Of the state that a timeline is at.
class ProgramMeter final : public Meter {
 public:
  explicit ProgramMeter(Timeline& timeline) : timeline_(&timeline) {}

  Usage usage() const override { return timeline_->sight().usage; }
  Holdings holdings() override;
  std::vector<BlockCount> block_counts() override { return timeline_->live().block_counts(); }
  NamedStack name(std::span<const Call> calls) override;

 private:
  Timeline* timeline_;
};

}  // namespace playproof
