// A second static of the same name.
static int meals = 100;

void feed_in_annex() {
  meals = meals == 100 ? 101 : meals;
}
