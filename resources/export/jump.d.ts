// The types of an exported jump game. Everything is in pixels and frames, and y points down.

declare namespace Jump {
  interface Point {
    x: number;
    y: number;
  }

  type Direction = "right" | "left";
  type Edge = "right" | "bottom" | "left" | "top";
  /** "drop" is a landing on the target, an edge's name a topple, and with "-drop" a miss. */
  type Outcome = "drop" | "stay" | Edge | `${Edge}-drop`;

  interface Box {
    /** The start box is 0. */
    number: number;
    /** Of its top. */
    centre: Point;
    /** Top, right, bottom, left. */
    corners: Point[];
    height: number;
  }

  interface Course {
    /** The target's number. */
    target: number;
    /** From the target back. */
    centres: Point[];
    direction: Direction;
    /** The generator turns on its own, whatever is listed. */
    generated: Direction;
    lastTurn: number;
  }

  interface Flight {
    from: Point;
    to: Point;
    frames: number;
    fallMillis: number;
  }

  /** The columns of `hillhop run`, the last step's events, and what the rules keep. */
  interface State extends Point {
    frame: number;
    state: "ready" | "charging" | "flying" | "falling" | "over";
    height: number;
    /** In degrees clockwise. */
    angle: number;
    held: 0 | 1;
    score: number;
    outcome: Outcome | null;
    events: ("takeoff" | Outcome)[];
    course: Course;
    flight: Flight | null;
    heldFrames: number;
    awaitsRelease: boolean;
  }

  interface Values {
    frame_ms: number;
    box: { length: number; width: number; height: number; region: Point[] };
    piece: { radius: number; height: number };
    jump: { direction: Direction } & Record<
      "gap" | "distance" | "offset" | "height" | "flight_frames" | "rate" | "max",
      number
    >;
    course: Record<"seed" | "gap_min" | "gap_max" | "shrink" | "size_min", number> & {
      boxes: { gap?: number; direction?: Direction; length?: number; width?: number }[];
    };
    topple: Record<string, number>;
  }

  interface Game {
    values: Values;
    start(): State;
    step(s: State, held: boolean): void;
    boxes(s: State): Box[];
    judge(s: State, x: number, y: number): Outcome;
  }
}

/** An export sets these above the rules. */
declare const values: Jump.Values;
