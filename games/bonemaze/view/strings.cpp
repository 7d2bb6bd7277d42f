#include "view/strings.hpp"

namespace bonemaze {
namespace {

struct Bilingual {
  Entry english;
  Entry korean;

  Entry in(const pp::View& view) const {
    return view.language == pp::Language::ko ? korean : english;
  }
};

constexpr std::array<Bilingual, count_of<HeroKind>> hero_entries{{
    {{"Knight", "Three-hit sword combo\nSkill: shield charge"},
     {"기사", "3연속 검 공격\n기술: 방패 돌진"}},
    {{"Barbarian", "Axe swung all round\nSkill: leap and slam"},
     {"야만전사", "도끼 회전 공격\n기술: 뛰어 내려찍기"}},
    {{"Rogue", "Deadly from behind\nSkill: step behind"},
     {"도적", "뒤에서 찌르면 피해 2배\n기술: 등 뒤로 이동"}},
    {{"Mage", "Bolts from afar\nSkill: frost ring"},
     {"마법사", "원거리 마법 화살\n기술: 서리 고리"}},
}};

constexpr std::array<Bilingual, count_of<Relic>> relic_entries{{
    {{"Whetstone", "Deal more damage"}, {"숫돌", "피해가 늘어난다"}},
    {{"Quicksilver", "Attack faster"}, {"수은", "공격이 빨라진다"}},
    {{"Swift Boots", "Walk faster"}, {"날랜 장화", "걸음이 빨라진다"}},
    {{"Giant's Heart", "More health"}, {"거인의 심장", "최대 체력이 늘어난다"}},
    {{"Breastplate", "Take less damage"}, {"흉갑", "받는 피해가 줄어든다"}},
    {{"Long Haft", "Attacks reach farther"}, {"긴 자루", "공격이 더 멀리 닿는다"}},
    {{"Hourglass", "Your skill returns sooner"}, {"모래시계", "기술을 더 자주 쓴다"}},
    {{"Lucky Coin", "Coins are worth more"}, {"행운의 엽전", "금화를 더 많이 얻는다"}},
    {{"Ember", "Blows set enemies alight"}, {"불씨", "맞은 적이 불탄다"}},
    {{"Icicle", "Blows slow enemies"}, {"고드름", "맞은 적이 느려진다"}},
    {{"Bottled Storm", "Some blows leap on as lightning"},
     {"병 속의 폭풍", "가끔 번개가 옆의 적에게 튄다"}},
    {{"Vampire Fang", "Heal after every few kills"},
     {"흡혈 송곳니", "적을 몇 처치할 때마다 회복한다"}},
    {{"Thorns", "Hurt whoever hurts you"}, {"가시덩굴", "나를 때린 적도 다친다"}},
    {{"Powder Keg", "The slain explode"}, {"화약통", "쓰러진 적이 폭발한다"}},
    {{"Phoenix Feather", "Rise once from death"}, {"불사조 깃털", "죽으면 한 번 되살아난다"}},
    {{"Ward", "Blocks a blow in each room"}, {"수호 부적", "방마다 공격을 한 번 막는다"}},
    {{"Spiked Cloak", "Rolling through enemies hurts them"},
     {"가시 망토", "구르며 스친 적이 다친다"}},
    {{"Guardian Skull", "A skull circles you and bites"},
     {"수호 해골", "해골이 곁을 돌며 적을 문다"}},
    {{"Scythe", "Blows finish off the weak"}, {"큰 낫", "약해진 적을 단번에 끝낸다"}},
    {{"Duelist's Ribbon", "The blow after a roll is stronger"},
     {"결투사의 리본", "구른 뒤 첫 공격이 강해진다"}},
}};

/// Each floor and its boss.
constexpr std::array<Bilingual, floors_in_run> floor_entries{{
    {{"The Crypt", "The Gravedigger"}, {"지하 묘지", "무덤지기"}},
    {{"The Mire", "The Bog Witch"}, {"잠긴 늪", "늪의 마녀"}},
    {{"The Court", "The Bone King"}, {"해골 궁정", "해골 왕"}},
}};

}  // namespace

Entry entry_of(const pp::View& view, HeroKind hero) {
  return hero_entries[index_of(hero)].in(view);
}

Entry entry_of(const pp::View& view, Relic relic) {
  return relic_entries[index_of(relic)].in(view);
}

Entry potion_entry(const pp::View& view) {
  return Bilingual{{"Potion", "Restores health"}, {"물약", "체력을 회복한다"}}.in(view);
}

std::string_view floor_name(const pp::View& view, int floor) {
  return floor_entries.at(floor).in(view).name;
}

std::string_view boss_name(const pp::View& view, EnemyKind boss) {
  return floor_entries.at(index_of(boss) - index_of(EnemyKind::gravedigger)).in(view).about;
}

}  // namespace bonemaze
