#include "view/strings.hpp"

#include <fmt/core.h>

namespace bonemaze {
namespace {

struct Words {
  std::string_view english;
  std::string_view korean;

  std::string_view in(const pp::View& view) const { return view.say(english, korean); }
};

struct Bilingual {
  Entry english;
  Entry korean;

  Entry in(const pp::View& view) const {
    return view.language == pp::Language::ko ? korean : english;
  }
};

constexpr std::array<Bilingual, count_of<HeroKind>> hero_entries{{
    {{"Knight", "Three-hit sword\nSkill: shield charge"},
     {"기사", "3연속 검 공격\n기술: 방패 돌진"}},
    {{"Barbarian", "Axe swung all round\nSkill: leap and slam"},
     {"야만인", "도끼 회전 공격\n기술: 뛰어 내려찍기"}},
    {{"Rogue", "Deadly from behind\nSkill: step behind"},
     {"도적", "뒤에서 피해 2배\n기술: 등 뒤로 이동"}},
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

/// What a relic's figure is, in its place.
constexpr std::array<Words, count_of<Relic>> relic_figures{{
    {"+{:g}% damage", "피해 +{:g}%"},
    {"+{:g}% attack speed", "공격 속도 +{:g}%"},
    {"+{:g}% speed", "이동 속도 +{:g}%"},
    {"+{:g} health", "체력 +{:g}"},
    {"-{:g}% damage taken", "받는 피해 -{:g}%"},
    {"+{:g}% reach", "사거리 +{:g}%"},
    {"+{:g}% skill speed", "기술 회복 +{:g}%"},
    {"+{:g}% gold", "금화 +{:g}%"},
    {"burns {:g} a second", "초당 화상 {:g}"},
    {"slows for {:g} s", "{:g}초 동안 둔화"},
    {"leaps to {:g}", "{:g}명에게 번개"},
    {"heals {:g}", "체력 {:g} 회복"},
    {"{:g} damage back", "반사 피해 {:g}"},
    {"blast of {:g}", "폭발 피해 {:g}"},
    {"rise at {:g}%", "체력 {:g}%로 부활"},
    {"blocks {:g} a room", "방마다 {:g}번 방어"},
    {"a roll deals {:g}", "구르기 피해 {:g}"},
    {"bites for {:g}", "무는 피해 {:g}"},
    {"kills under {:g}%", "체력 {:g}% 이하 처형"},
    {"+{:g}% blow", "첫 공격 +{:g}%"},
}};

double figure_of(const RelicFigures& all, Relic relic, int held) {
  const std::array<double, count_of<Relic>> figures{
      100 * all.whetstone_damage * held,
      100 * all.quicksilver_haste * held,
      100 * all.boots_speed * held,
      1.0 * all.heart_hp * held,
      100 * all.plate_block * held,
      100 * all.long_haft_range * held,
      100 * all.hourglass_haste * held,
      100 * all.lucky_coin_gold * held,
      all.ember_damage * held / std::max(all.ember_interval, tick_seconds),
      all.icicle_seconds * held,
      held + 1.0,
      1.0 * all.fang_heal * held,
      1.0 * all.thorns_damage * held,
      1.0 * all.powder_keg_damage * held,
      100 * all.phoenix_share,
      1.0 * held,
      1.0 * all.spiked_cloak_damage * held,
      1.0 * all.guardian_skull_damage,
      100 * all.scythe_share * held,
      100 * all.ribbon_damage * held};
  return figures[index_of(relic)];
}

/// The bosses' names are those of their floors' entries.
constexpr std::array<Words, index_of(EnemyKind::gravedigger)> enemy_names{{
    {"A swordsman", "검사"},
    {"An archer", "궁수"},
    {"A caster", "주술사"},
    {"A charger", "돌격병"},
    {"A bomber", "폭탄병"},
    {"A shield bearer", "방패병"},
    {"A summoner", "소환사"},
    {"The swarm", "해골 떼"},
    {"A champion", "투사"},
    {"A warlock", "흑마법사"},
}};

constexpr std::array<Words, count_of<Move>> move_names{{
    {"slash", "베기"},    {"arrow", "화살"},      {"hex", "저주"},          {"rush", "돌진"},
    {"blast", "폭발"},    {"bash", "방패 치기"},  {"summons", "소환"},      {"bite", "물기"},
    {"cleave", "쪼개기"}, {"whirl", "회전 베기"}, {"volley", "일제 사격"},  {"hexes", "연속 저주"},
    {"shovel", "삽질"},   {"pound", "내려찍기"},  {"stampede", "폭주"},     {"rockfall", "낙석"},
    {"spit", "독침"},     {"mire", "수렁"},       {"brood", "새끼 부르기"}, {"deluge", "범람"},
    {"sentence", "선고"}, {"star", "별 가르기"},  {"muster", "소집"},       {"doom", "파멸"},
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

std::string figure_words(const pp::View& view, const Tuning& tuning, Relic relic, int held) {
  return fmt::format(fmt::runtime(relic_figures[index_of(relic)].in(view)),
                     figure_of(tuning.relics, relic, held));
}

std::string culprit_words(const pp::View& view, const Culprit& culprit) {
  return fmt::format(fmt::runtime(view.say("{}'s {} killed you", "{}의 {}에 쓰러졌다")),
                     is_boss(culprit.kind) ? boss_name(view, culprit.kind)
                                           : enemy_names[index_of(culprit.kind)].in(view),
                     move_names[index_of(culprit.move)].in(view));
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
