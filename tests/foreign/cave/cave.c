#include "cave.h"

#include <stdlib.h>
#include <string.h>

enum { room_count = 3, columns = 20, rows = 10, tile = 8, dust_size = 100 * 1024 };

static const char* const maps[room_count][rows] = {
    {"####################", "#...................", "#...................", "#...................",
     "#D..................", "####................", "#.....###...........", "#..........##.......",
     "#...................", "####################"},
    {"####################", "....................", "....................", "....................",
     "....................", "....................", ".........##.........", ".......####.........",
     ".....######.........", "##############..####"},
    {"####################", "...................#", "...................#", "..................K#",
     "................####", "...........###.....#", "...................#", "......###..........#",
     "...................#", "####################"}};

float cave_x, cave_y, cave_fall;
int cave_room, cave_has_key, cave_won;
unsigned char cave_screen[CAVE_HEIGHT][CAVE_WIDTH][4];

static unsigned luck;
/* On the heap: how dusty each pixel of each room is. Walking wears it away. */
static unsigned char* dust;

static const struct {
  void* place;
  size_t size;
} saved[] = {{&cave_x, sizeof cave_x},
             {&cave_y, sizeof cave_y},
             {&cave_fall, sizeof cave_fall},
             {&cave_room, sizeof cave_room},
             {&cave_won, sizeof cave_won},
             {&cave_has_key, sizeof cave_has_key},
             {&luck, sizeof luck}};

static char tile_at(float x, float y) {
  const int column = x < 0 ? 0 : (int)x / tile;
  const int row = (int)y / tile;
  if (row >= rows) {
    return '.';
  }
  return maps[cave_room][row][column < columns ? column : columns - 1];
}

static int is_blocked(float x, float y) {
  return tile_at(x - 2, y - 3) == '#' || tile_at(x + 2, y - 3) == '#' ||
         tile_at(x - 2, y + 3) == '#' || tile_at(x + 2, y + 3) == '#';
}

static unsigned char* dust_at(int x, int y) {
  return &dust[(cave_room * CAVE_HEIGHT + y) * CAVE_WIDTH + x];
}

static void respawn(void) {
  cave_room = 0;
  cave_x = 20;
  cave_y = 68;
  cave_fall = 0;
}

static void make_dust(void) {
  if (dust == NULL) {
    dust = calloc(dust_size, 1);
  }
}

void cave_new_game(unsigned seed) {
  make_dust();
  luck = seed;
  for (int i = 0; i < dust_size; ++i) {
    luck = luck * 1664525U + 1013904223U;
    dust[i] = (unsigned char)(luck >> 28U);
  }
  cave_has_key = cave_won = 0;
  respawn();
}

static void walk(int buttons) {
  const float stride = 1.5F * (float)(((buttons & CAVE_RIGHT) != 0) - ((buttons & CAVE_LEFT) != 0));
  cave_x += is_blocked(cave_x + stride, cave_y) ? 0 : stride;
  if (cave_x < 0 || cave_x >= CAVE_WIDTH) {
    cave_room += cave_x < 0 ? -1 : 1;
    cave_x += cave_x < 0 ? CAVE_WIDTH : -CAVE_WIDTH;
  }
}

void cave_tick(int buttons) {
  walk(buttons);
  cave_fall += cave_fall < 4 ? 0.4F : 0;
  if ((buttons & CAVE_JUMP) != 0 && is_blocked(cave_x, cave_y + 1)) {
    cave_fall = -4.1F;
  }
  if (is_blocked(cave_x, cave_y + cave_fall)) {
    cave_fall = 0;
  }
  cave_y += cave_fall;
  if (cave_y >= CAVE_HEIGHT) {
    respawn();
  }
  *dust_at((int)cave_x, (int)cave_y) = 0;
  cave_has_key |= tile_at(cave_x, cave_y) == 'K';
  cave_won |= cave_has_key && tile_at(cave_x, cave_y) == 'D';
}

static unsigned color_at(int x, int y) {
  const char glyph = tile_at((float)x, (float)y);
  if (abs(x - (int)cave_x) <= 2 && abs(y - (int)cave_y) <= 3) {
    return 0x7FD8FF;
  }
  if (glyph == 'D' || (glyph == 'K' && !cave_has_key)) {
    return glyph == 'D' ? 0x9A5A2A : 0xFFD84A;
  }
  return (glyph == '#' ? 0x585060U : 0x14101CU) + *dust_at(x, y) * 0x010101U;
}

void cave_paint(void) {
  for (int y = 0; y < CAVE_HEIGHT; ++y) {
    for (int x = 0; x < CAVE_WIDTH; ++x) {
      for (int channel = 0; channel < 3; ++channel) {
        cave_screen[y][x][channel] = (unsigned char)(color_at(x, y) >> (16 - 8 * channel));
      }
    }
  }
}

size_t cave_save_size(void) {
  return dust_size + 64;
}

void cave_save(void* bytes) {
  unsigned char* next = (unsigned char*)memcpy(bytes, dust, dust_size) + dust_size;
  for (size_t i = 0; i < sizeof saved / sizeof *saved; next += saved[i++].size) {
    memcpy(next, saved[i].place, saved[i].size);
  }
}

void cave_load(const void* bytes) {
  const unsigned char* next = (const unsigned char*)bytes + dust_size;
  make_dust();
  memcpy(dust, bytes, dust_size);
  for (size_t i = 0; i < sizeof saved / sizeof *saved; next += saved[i++].size) {
    memcpy(saved[i].place, next, saved[i].size);
  }
}
