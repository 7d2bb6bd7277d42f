#include "mutate/slips.hpp"

#include "playproof/words.hpp"

#include "harness/support/program.hpp"
#include "mutate/weave.hpp"
#include "testing/catch.hpp"

namespace playproof::mutate {
namespace {

const std::string source = R"(#define TWICE(n) ((n) + (n))
struct Body { int x; int y; };
int cells[4];
void ring(int left, int right);
int move(struct Body* body, int wall, int i) {
  /* a < b, in a comment */
  if (body->x < wall && i > 0) {
    body->x += -i;
    ring(wall, i);
  }
  return cells[i] - TWICE(wall);
}
)";

std::vector<Mutation> mutations_of(const fs::path& file) {
  std::vector<Mutation> all;
  for (const Body& body :
       function_bodies(file, {}, [&](const fs::path& each) { return each == file; })) {
    std::ranges::move(slips_in(body, source), std::back_inserter(all));
  }
  return all;
}

TEST_CASE("C and C++ get every kind of slip, and comments and macros get none") {
  const ScratchFolder folder;
  const std::string name = GENERATE("rules.c", "rules.cpp");
  folder.write(name, source);
  std::string texts;
  for (const Mutation& mutation : mutations_of(folder / name)) {
    CHECK(line_at(source, mutation.edit.begin) >= 7);
    texts += edited(source, {0, source.size()}, mutation);
  }
  for (const char* slip :
       {"body->x <= wall &&", "(wall < body->x &&", "(body->y < wall", "body->x -= -i;",
        "body->x += i;", "ring(i, wall);", "cells[i + 1]", "-i;\n    ;\n"}) {
    CHECK_THAT(texts, contains(slip));
  }
  CHECK_THAT(texts, contains(name == "rules.c" ? "wall && 1)" : "wall && true)"));
}

TEST_CASE("weaving keeps every line's number") {
  const ScratchFolder folder;
  folder.write("rules.c", source);
  const std::vector<Mutation> mutations = mutations_of(folder / "rules.c");
  std::vector<Numbered> numbered(mutations.size());
  for (std::size_t i = 0; i < mutations.size(); ++i) {
    numbered[i] = {i, &mutations[i]};
  }
  const std::string text = woven(source, numbered);
  CHECK(text.size() > 2 * source.size());
  const std::string last_line = "cells[i]";
  CHECK(line_at(text, text.rfind(last_line)) - line_at(text, text.rfind("#line 1")) ==
        line_at(source, source.rfind(last_line)));
}

TEST_CASE("a source that does not parse is refused with its place") {
  const ScratchFolder folder;
  folder.write("broken.c", "int f(void) {\n  return 1 +;\n}\n");
  CHECK_THROWS_WITH(mutations_of(folder / "broken.c"), contains("broken.c:2"));
}

TEST_CASE("only the tiles of a map change, and only beside another kind") {
  const std::string stage = "name = \"a\"\n#######\n#..o..#\n#######\n#######\n#######\n";
  const std::vector<Mutation> tiles = changed_tiles("a.toml", stage);
  REQUIRE(tiles.size() == 9);
  CHECK_THAT(edited(stage, {0, stage.size()}, tiles[0]), contains("\n##.o..#\n"));
}

TEST_CASE("mutate refuses what it cannot take, by name") {
  const ScratchProject project;
  CHECK_THAT(project.run({"mutate", "--part", "sims"}).err, contains("sim"));
  for (const std::vector<std::string>& words : {std::vector<std::string>{"mutate", "candel"},
                                                {"mutate", "--sample", "0"},
                                                {"mutate", "--shard", "3/2"},
                                                {"mutate", "--part", "sims"}}) {
    const SubprocessResult result = project.run(words);
    CHECK(result.status == 2);
    CHECK_THAT(result.err, contains(words.back()));
  }
}

}  // namespace
}  // namespace playproof::mutate
