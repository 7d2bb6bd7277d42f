// A shared library of the game's own.
static int hay = 40;

void feed_in_library() {
  hay = hay == 40 ? 41 : hay;
}
