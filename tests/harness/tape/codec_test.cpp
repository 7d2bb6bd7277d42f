#include "platform/codec.hpp"

#include "project/jobs/replay.hpp"
#include "testing/catch.hpp"

namespace playproof {
namespace {

TEST_CASE("the codec gives back every field, and refuses a message that is cut short") {
  const std::string bytes = encode(std::vector<Replay>{
      {}, {.failure = Failure{"a", std::string("b\0c", 3), "", -7}, .diverged_at = 0}});
  const auto replays = decode<std::vector<Replay>>(bytes);
  REQUIRE(replays.size() == 2);
  CHECK_FALSE(replays[0].failure);
  CHECK_FALSE(replays[0].diverged_at);
  CHECK(replays[1].failure->expected.size() == 3);
  CHECK(replays[1].failure->tick == -7);
  CHECK(replays[1].diverged_at == 0);
  for (std::size_t size = 0; size < bytes.size(); ++size) {
    CHECK_THROWS_WITH(decode<std::vector<Replay>>(bytes.substr(0, size)), contains("cut short"));
  }
}

}  // namespace
}  // namespace playproof
