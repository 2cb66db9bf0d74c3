/* Hillhop's scenes under a game's control, in C99. Given the same presses a scene has the same
 * frames, bit for bit, as in the window and in `hillhop run`.
 *
 * Units are pixels and frames, with y down. Text is UTF-8. Keys and columns are those of the
 * command line. A call that fails changes nothing, leaves its cause in hillhop_error(), and returns
 * null, -1 or NaN. Separate handles, copies too, can run on separate threads. */
#ifndef HILLHOP_H
#define HILLHOP_H

#include <stdint.h>

#if defined(_WIN32) && defined(hillhop_c_EXPORTS)
#define HILLHOP_API __declspec(dllexport)
#else
#define HILLHOP_API
#endif

#ifdef __cplusplus
extern "C" {
#endif

/* NOLINTBEGIN(modernize-use-using, readability-identifier-naming): this is C. */

typedef struct hillhop_sim hillhop_sim;

typedef struct hillhop_point {
    double x, y;
} hillhop_point;

typedef struct hillhop_event {
    double time;
    const char* kind; /* such as "landing" */
    hillhop_point at;
} hillhop_event;

typedef enum hillhop_line_kind {
    HILLHOP_RAIL,  /* a line with nothing inside */
    HILLHOP_BODY,  /* closed, and solid inside. One within another of the same path is a hole. */
    HILLHOP_FIELD, /* from left to right, and solid below */
} hillhop_line_kind;

/* A part of the ground's outline. */
typedef struct hillhop_polyline {
    const hillhop_point* points;
    int count;
    hillhop_line_kind kind;
    int path;
    const char* surface; /* its name, or "" */
} hillhop_polyline;

typedef struct hillhop_box {
    hillhop_point centre;     /* of its top, on screen */
    hillhop_point corners[4]; /* top, right, bottom, left */
    double height;
} hillhop_box;

typedef struct hillhop_landing {
    const char* outcome; /* such as "drop"; null on failure */
    double edge_distance;
} hillhop_landing;

/* This thread's last message, or "". It is valid until the thread's next failure. */
HILLHOP_API const char* hillhop_error(void);

/* ---- Making one ---- */

/* `source` is "hills", "jump", a preset, a scene file, or a PNG or SVG that carries a scene. */
HILLHOP_API hillhop_sim* hillhop_load(const char* source);
/* The same, for a scene that was tuned while it ran. The last value of each edit applies from the
 * start, and the recorded holds and placements are dropped. */
HILLHOP_API hillhop_sim* hillhop_load_tuned(const char* source);
HILLHOP_API hillhop_sim* hillhop_from_json(const char* text);
/* A copy that goes on as the original does, bit for bit: for rollback and looking ahead. */
HILLHOP_API hillhop_sim* hillhop_clone(const hillhop_sim* sim);
/* Null is allowed. */
HILLHOP_API void hillhop_free(hillhop_sim* sim);

/* ---- Changing it. Each of these returns 0 when done. ---- */

/* `value` is JSON or a plain word, as for --set. Before the first step it is a start value. After
 * that it takes effect in the next step, and a parameter that only applies from the start fails. */
HILLHOP_API int hillhop_set(hillhop_sim* sim, const char* key, const char* value);
HILLHOP_API int hillhop_set_number(hillhop_sim* sim, const char* key, double value);
/* Hills only, before the first step: takes the ground, surfaces, zones and start from an SVG
 * drawing, a Tiled map or a Godot scene. */
HILLHOP_API int hillhop_load_level(hillhop_sim* sim, const char* file);
/* Hills only: the next step ends with the ball at `centre`, unless the ground is in its way. With
 * a null `velocity` the ball keeps its own. */
HILLHOP_API int hillhop_place(hillhop_sim* sim, hillhop_point centre,
                              const hillhop_point* velocity);
/* One frame. The scene's recorded edits apply; its recorded holds do so only by way of `held`. */
HILLHOP_API int hillhop_step(hillhop_sim* sim, int held);

/* ---- Reading it ---- */

HILLHOP_API int64_t hillhop_frame(const hillhop_sim* sim);
/* The ball's centre, or the piece's foot with its height taken off y. It costs almost nothing,
 * while the first column or event that is read works out the whole frame. */
HILLHOP_API hillhop_point hillhop_position(const hillhop_sim* sim);
/* A column such as "speed". It is NaN, with no failure, where the cell is empty. */
HILLHOP_API double hillhop_number(const hillhop_sim* sim, const char* column);
/* A column of names, "state" or "outcome": a constant, which is "" where the cell is empty. */
HILLHOP_API const char* hillhop_name(const hillhop_sim* sim, const char* column);
/* The present value of a parameter such as "frame_ms". A switch is 0 or 1. */
HILLHOP_API double hillhop_value(const hillhop_sim* sim, const char* key);
/* 1 if the scene's recording holds the button in the next step, and 0 if not. */
HILLHOP_API int hillhop_recorded_hold(const hillhop_sim* sim);
/* What hillhop_load_level took and left, in English, with a line for each note. */
HILLHOP_API const char* hillhop_level_notes(const hillhop_sim* sim);
/* Hills only: the y of the topmost ground at `x`, or +infinity where there is none. */
HILLHOP_API double hillhop_ground_height(const hillhop_sim* sim, double x);
/* Jump only: what would come of landing at `point` on the way to the present target. */
HILLHOP_API hillhop_landing hillhop_judge(const hillhop_sim* sim, hillhop_point point);

/* ---- Lists. Each returns its length, and points `*list` at memory that the handle owns until the
 * same function is called on it again. ---- */

/* The events that became known in the last step. A take-off can be known two frames late. */
HILLHOP_API int hillhop_events(hillhop_sim* sim, const hillhop_event** list);
/* Hills only: the ground between two corners, to draw. `pixel` is the size of a pixel on screen, of
 * which the rectangle may span 100,000. Lines can run on beyond it. */
HILLHOP_API int hillhop_outline(hillhop_sim* sim, hillhop_point from, hillhop_point to,
                                double pixel, const hillhop_polyline** list);
/* Jump only: the target, the box that the piece is on, then up to six before that. */
HILLHOP_API int hillhop_boxes(hillhop_sim* sim, const hillhop_box** list);

/* NOLINTEND(modernize-use-using, readability-identifier-naming) */

#ifdef __cplusplus
}
#endif

#endif
