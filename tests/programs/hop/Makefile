CFLAGS = -g -O1 $(shell pkg-config --cflags sdl2)
LDLIBS = $(shell pkg-config --libs sdl2)

hop: hop.o world.o
