// The JavaScript half of an Interpreter: a script's `ground` and `show`, and its state as plain data.
// `host` is the C++ Host, and `limits` has the numbers that the manual states.
(function (host, limits) {
    "use strict";

    // Looking a method up on `host` makes an object each time.
    const { height, nearest, ray, samples, chord, lift, follow } = host;

    /** Throws an error whose words are those of `problem` in problems.cpp. */
    function refuse(problem, ...details) {
        throw Object.assign(new Error(problem), { problem, details: details.map(String) });
    }

    // The ground

    const FAR = limits.place;

    function checkPoint(x, y, call) {
        if (typeof x !== "number" || !(x >= -FAR && x <= FAR)) refuse("argument", call, x, -FAR, FAR);
        if (typeof y !== "number" || !(y >= -FAR && y <= FAR)) refuse("argument", call, y, -FAR, FAR);
    }

    function span(value, most, call) {
        if (typeof value !== "number" || !(value >= 0 && value <= most))
            refuse("argument", call, value, 0, most);
        return value;
    }

    function hit(distance) {
        if (distance === Infinity) return null;
        return { x: host.x, y: host.y, nx: host.otherX, ny: host.otherY, distance };
    }

    // Of the call that is going on.
    let radius = 0;
    let isOnPaths = false;

    const ground = Object.freeze({
        height(x) {
            checkPoint(x, 0, "ground.height");
            return height(x);
        },
        nearest(x, y, reach) {
            checkPoint(x, y, "ground.nearest");
            const within = reach === undefined ? 1000 : span(reach, limits.reach, "ground.nearest");
            return hit(nearest(x, y, within));
        },
        ray(x, y, dx, dy) {
            checkPoint(x, y, "ground.ray");
            checkPoint(dx, dy, "ground.ray");
            span(Math.hypot(dx, dy), limits.reach, "ground.ray");
            return hit(ray(x, y, dx, dy));
        },
        samples(x, y, reach) {
            checkPoint(x, y, "ground.samples");
            const within = reach === undefined ? radius : span(reach, limits.sampleReach, "ground.samples");
            const flat = new Float64Array(samples(x, y, within));
            const points = [];
            for (let i = 0; i < flat.length; i += 2) points.push({ x: flat[i], y: flat[i + 1] });
            return points;
        },
        chord(x, y) {
            checkPoint(x, y, "ground.chord");
            const count = chord(x, y);
            if (count === 0) return null;
            return { ax: host.x, ay: host.y, bx: host.otherX, by: host.otherY, count };
        },
        lift(x, y) {
            checkPoint(x, y, "ground.lift");
            return lift(x, y);
        },
        follow(x, y) {
            checkPoint(x, y, "ground.follow");
            if (isOnPaths) follow(x, y);
        },
    });

    // What a step shows

    function nothing() {}

    const hidden = Object.freeze({
        on: false, phase: nothing, point: nothing, segment: nothing, arrow: nothing, reading: nothing,
    });

    const words = (value) => (value === undefined ? "" : String(value).slice(0, limits.label));

    function described(value) {
        if (typeof value === "number") return String(Number(value.toPrecision(6)));
        return words(typeof value === "object" ? JSON.stringify(value) : String(value));
    }

    /** It never refuses, since the same step passed when nothing was shown. */
    function shownFor(s) {
        const endPhase = () => host.endPhase(Number(s.x), Number(s.y), Number(s.vx), Number(s.vy));
        const mark = (kind, x1, y1, x2, y2, label) =>
            host.mark(kind, Number(x1), Number(y1), Number(x2), Number(y2), words(label));
        const show = Object.freeze({
            on: true,
            phase(name) {
                endPhase();
                host.beginPhase(words(name));
            },
            point: (x, y, label) => mark(0, x, y, x, y, label),
            segment: (x1, y1, x2, y2, label) => mark(1, x1, y1, x2, y2, label),
            arrow: (x, y, dx, dy, label) => mark(2, x, y, x + dx, y + dy, label),
            reading: (label, value) => host.reading(words(label), described(value)),
        });
        return { show, endPhase };
    }

    let isShown = false;

    function log(...values) {
        if (isShown) host.reading(words(values.map(described).join(" ")), "");
    }

    // The state. Its layout is a list of these tags, with keys, lengths and strings between them.

    const NUMBER = 0, BOOLEAN = 1, STRING = 2, NULL = 3, UNDEFINED = 4, ARRAY = 5, OBJECT = 6;
    const REPEAT = 7;  // an array or object that the state holds twice
    const BALL_FIELDS = 6;  // the numbers begin with these, as Host::stateFrom reads them

    const room = new Float64Array(BALL_FIELDS + limits.values);
    const layout = [];
    const path = [];
    const seen = [];
    let isNewLayout = true;
    let tokens = 0;
    let numbers = 0;
    let values = 0;
    let packed = new Float64Array(0);

    function pathTo(depth) {
        const parts = path.slice(0, depth).map((key) => (typeof key === "number" ? `[${key}]` : `.${key}`));
        return "s" + parts.join("");
    }

    function put(token) {
        if (layout[tokens] !== token) {
            layout[tokens] = token;
            isNewLayout = true;
        }
        ++tokens;
    }

    function packValue(value, depth) {
        if (++values > limits.values) refuse("large", limits.values);
        if (typeof value === "number") {
            if (value !== value) refuse("nan", pathTo(depth));
            put(NUMBER);
            room[numbers++] = value;
        } else if (typeof value === "boolean") {
            put(BOOLEAN);
            room[numbers++] = value ? 1 : 0;
        } else if (value === null || value === undefined) {
            put(value === null ? NULL : UNDEFINED);
        } else if (typeof value === "string") {
            if (value.length > limits.string) refuse("long", pathTo(depth), limits.string);
            put(STRING);
            put(value);
        } else {
            packObject(value, depth);
        }
    }

    function packObject(object, depth) {
        const earlier = seen.indexOf(object);
        if (earlier >= 0) {
            put(REPEAT);
            put(earlier);
            return;
        }
        if (depth >= limits.depth) refuse("deep", pathTo(depth), limits.depth);
        seen.push(object);
        const prototype = typeof object === "object" ? Object.getPrototypeOf(object) : null;
        if (prototype === Object.prototype) {
            const keys = Object.keys(object);
            put(OBJECT);
            put(keys.length);
            for (let i = 0; i < keys.length; ++i) {
                const key = keys[i];
                put(key);
                path[depth] = key;
                packValue(object[key], depth + 1);
            }
        } else if (prototype === Array.prototype) {
            put(ARRAY);
            put(object.length);
            for (let i = 0; i < object.length; ++i) {
                path[depth] = i;
                packValue(object[i], depth + 1);
            }
        } else {
            refuse("plain", pathTo(depth));
        }
    }

    function required(value, name) {
        if (typeof value !== "number" || !(value >= -FAR && value <= FAR))
            refuse("field", name, value, -FAR, FAR);
        return value;
    }

    const optional = (value, name) => (value === undefined ? NaN : required(value, name));

    /** The numbers of `s`. The host is told its layout whenever that changes, which is seldom. */
    function pack(s) {
        tokens = values = seen.length = 0;
        numbers = BALL_FIELDS;
        packValue(s, 0);
        room[0] = required(s.x, "s.x");
        room[1] = required(s.y, "s.y");
        room[2] = optional(s.vx, "s.vx");
        room[3] = optional(s.vy, "s.vy");
        room[4] = optional(s.angle, "s.angle");
        room[5] = s.grounded === undefined ? NaN : s.grounded ? 1 : 0;
        if (isNewLayout || tokens !== layout.length) {
            layout.length = tokens;
            host.setLayout(JSON.stringify(layout));
            packed = new Float64Array(numbers);
            isNewLayout = false;
        }
        for (let i = 0; i < numbers; ++i) packed[i] = room[i];
        return packed.buffer;
    }

    let parsed = { text: "", tokens: [] };

    function unpack(text, buffer) {
        if (text !== parsed.text) parsed = { text, tokens: JSON.parse(text) };
        const list = parsed.tokens;
        const stored = new Float64Array(buffer);
        const made = [];
        let token = 0;
        let number = BALL_FIELDS;
        function next() {
            const tag = list[token++];
            switch (tag) {
                case NUMBER: return stored[number++];
                case BOOLEAN: return stored[number++] === 1;
                case STRING: return list[token++];
                case NULL: return null;
                case UNDEFINED: return undefined;
                case REPEAT: return made[list[token++]];
            }
            const object = tag === ARRAY ? [] : {};
            made.push(object);
            for (let i = 0, count = list[token++]; i < count; ++i) {
                const key = tag === ARRAY ? i : list[token++];
                object[key] = next();
            }
            return object;
        }
        return next();
    }

    // The script

    function sliderOf(name, entry) {
        if (!/^[A-Za-z_]\w*$/.test(name)) refuse("name", name);
        if (typeof entry !== "object" || entry === null) refuse("slider", name);
        const check = (key, least, most) => {
            const value = entry[key];
            if (typeof value !== "number" || !(value >= least && value <= most))
                refuse("field", `parameters.${name}.${key}`, value, least, most);
            return value;
        };
        const least = entry.min === undefined ? -limits.slider : check("min", -limits.slider, limits.slider);
        const most = entry.max === undefined ? limits.slider : check("max", least, limits.slider);
        const help = entry.help === undefined ? "" : String(entry.help).slice(0, limits.string);
        return { name, value: check("value", least, most), min: entry.min, max: entry.max, help };
    }

    function frozen(object) {
        for (const key of Object.keys(object)) {
            if (typeof object[key] === "object") frozen(object[key]);
        }
        return Object.freeze(object);
    }

    function usualStart(p) {
        const { x, y, vx, vy } = p.ball;
        return { x, y: ground.lift(x, y), vx, vy };
    }

    /** The engine reports only an Error as one, and a script can throw anything. */
    const asError = (thrown) => (thrown instanceof Error ? thrown : new Error(described(thrown)));

    const guarded = (action) => (...given) => {
        try {
            return action(...given);
        } catch (thrown) {
            return asError(thrown);
        }
    };

    /** Runs the script's top level, and returns its functions around one state. */
    function open(topLevel) {
        const { parameters, start, step, place } = topLevel({ log, warn: log, error: log });
        if (typeof step !== "function") refuse("step");
        let s = null;
        let p = null;

        function enter() {
            radius = p.ball.radius;
            isOnPaths = p.terrain.kind === "paths";
        }

        return {
            sliders: guarded(() => {
                if (parameters === undefined) return [];
                if (typeof parameters !== "object" || parameters === null) refuse("parameters");
                const names = Object.keys(parameters);
                if (names.length > limits.sliders) refuse("many", limits.sliders);
                return names.map((name) => sliderOf(name, parameters[name]));
            }),
            tune(given) {
                p = Object.isFrozen(given) ? given : frozen(given);
            },
            restore(text, buffer) {
                s = unpack(text, buffer);
            },
            start: guarded(() => {
                enter();
                s = (start === undefined ? usualStart : start)(p, ground);
                if (typeof s !== "object" || s === null) refuse("start");
                // It may be a part of `p` or a constant, which a step must not change.
                const buffer = pack(s);
                s = unpack(JSON.stringify(layout), buffer);
                return buffer;
            }),
            step(held) {
                try {
                    enter();
                    isShown = false;
                    step(s, held, p, ground, hidden);
                    return pack(s);
                } catch (thrown) {
                    return asError(thrown);
                }
            },
            explain: guarded((held) => {
                const { show, endPhase } = shownFor(s);
                enter();
                isShown = true;
                try {
                    step(s, held, p, ground, show);
                } finally {
                    isShown = false;
                    endPhase();
                }
                return pack(s);
            }),
            place: guarded((x, y, vx, vy) => {
                const hasVelocity = "vx" in s || "vy" in s;
                enter();
                Object.assign(s, { x, y, vx, vy });
                if (place !== undefined) place(s, p, ground);
                if (!hasVelocity) {
                    delete s.vx;
                    delete s.vy;
                }
                return pack(s);
            }),
        };
    }

    return guarded(open);
})
