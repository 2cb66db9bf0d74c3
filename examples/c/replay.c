/* Plays a scene with its own button presses, and prints every frame.
 * Build it with: cc replay.c $(pkg-config --cflags --libs hillhop) */
#include <hillhop/hillhop.h>
#include <stdio.h>
#include <stdlib.h>

int main(int argc, char* argv[]) {
    if (argc != 3) {
        fputs("usage: replay SCENE FRAMES\n", stderr);
        return 2;
    }
    hillhop_sim* sim = hillhop_load(argv[1]);
    if (!sim) {
        fprintf(stderr, "%s\n", hillhop_error());
        return 1;
    }
    const long frames = strtol(argv[2], NULL, 10);
    puts("frame,x,y");
    for (long frame = 0; frame <= frames; ++frame) {
        printf("%ld,%.17g,%.17g\n", frame, hillhop_number(sim, "x"), hillhop_number(sim, "y"));
        hillhop_step(sim, hillhop_recorded_hold(sim)); /* a game passes its own button here */

        const hillhop_event* events = NULL;
        const int count = hillhop_events(sim, &events);
        for (int i = 0; i < count; ++i) fprintf(stderr, "%g %s\n", events[i].time, events[i].kind);
    }
    hillhop_free(sim);
    return 0;
}
