#include <cstdio>

#include "glb.hpp"
#include "platform/files.hpp"

namespace bonemaze {
namespace {

void write_figures(const pp::fs::path& folder) {
  const auto write = [&](const Role& role, const Body& body, const std::vector<NamedClip>& clips) {
    pp::write_file(folder / (role.name + ".glb"), glb_of(role, body, clips));
  };
  for (const HeroKind hero : every<HeroKind>()) {
    write(role_of(hero), body_of(hero), clips_of(hero));
  }
  for (const EnemyKind enemy : every<EnemyKind>()) {
    write(role_of(enemy), body_of(enemy), clips_of(enemy));
  }
  write(merchant_role(), merchant_body(), {{"idle", idle_clip()}});
}

}  // namespace
}  // namespace bonemaze

int main(int count, char** words) try {
  if (count != 2) {
    throw std::invalid_argument("give the folder to write the characters to");
  }
  bonemaze::write_figures(words[1]);
} catch (const std::exception& error) {
  std::fprintf(stderr, "make_figures: %s\n", error.what());
  return 2;
}
