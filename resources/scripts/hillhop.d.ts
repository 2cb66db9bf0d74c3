// The types of Hillhop's script API. To check a script of your own, copy this file beside it, and
// begin the script with:
//
//   // @ts-check
//   /// <reference path="hillhop.d.ts" />
//
// Everything is in pixels and frames, and y points down.

declare namespace Hillhop {
  interface Point {
    x: number;
    y: number;
  }

  /** The fields of a state that Hillhop reads. */
  interface Ball extends Point {
    vx: number;
    vy: number;
    /** Whether it touched the ground in this step. */
    grounded?: boolean;
    /** Of the spoke, in radians clockwise. */
    angle?: number;
  }

  /** A point of the ground, with a unit normal. */
  interface Hit extends Point {
    nx: number;
    ny: number;
    distance: number;
    /** The name of its surface, whose values are in `p.surfaces`. */
    surface: string | null;
  }

  /** The ends of a run of `count` samples. From A to B the ground is on the right hand. */
  interface Chord {
    ax: number;
    ay: number;
    bx: number;
    by: number;
    count: number;
  }

  interface Ground {
    /** The y of the topmost ground at `x`, or Infinity if there is none. */
    height(x: number): number;
    /** The normal points out of the ground, and `distance` is negative inside it. */
    nearest(x: number, y: number, reach?: number): Hit | null;
    /** Where the segment to (x + dx, y + dy) first meets ground. The normal faces its start. */
    ray(x: number, y: number, dx: number, dy: number): Hit | null;
    /** The samples within `reach`, which is the ball's radius unless it is given. */
    samples(x: number, y: number, reach?: number): Point[];
    /** The deepest run of neighbouring samples inside a ball at (x, y). */
    chord(x: number, y: number): Chord | null;
    /** The y at which a ball at (x, y) is no longer buried. */
    lift(x: number, y: number): number;
    /** Says where the ball is after a sub-step, so that it passes where a path crosses itself. */
    follow(x: number, y: number): void;
  }

  interface Show {
    /** Whether this step is being explained. If not, the functions do nothing. */
    readonly on: boolean;
    /** The first phase's name, given again, begins the next sub-step. */
    phase(name: string): void;
    point(x: number, y: number, label?: string): void;
    segment(x1: number, y1: number, x2: number, y2: number, label?: string): void;
    arrow(x: number, y: number, dx: number, dy: number, label?: string): void;
    reading(label: string, value: number | string): void;
  }

  /** What a script declares as `parameters`. */
  type Sliders = Record<string, { value: number; min?: number; max?: number; help?: string }>;

  type Numbers<Name extends PropertyKey> = Readonly<Record<Name, number>>;

  /** What a surface leaves out is filled in from `material`. */
  interface Surface extends Numbers<"friction" | "restitution" | "rolling" | "belt"> {
    readonly one_way: "none" | "up" | "down" | "left" | "right";
  }

  /** The scene's parameters. `Values<typeof parameters>` also has the script's own. */
  interface Values<Own extends Sliders = {}> {
    readonly script: Numbers<keyof Own>;
    readonly ball: Numbers<"radius" | "x" | "y" | "vx" | "vy" | "spin">;
    readonly gravity: Numbers<"normal" | "dive">;
    readonly speed: Numbers<"min" | "max">;
    readonly glide: Numbers<"grace" | "drag">;
    readonly arcade: Numbers<"gain" | "loss" | "decay" | "dive_boost" | "impact">;
    readonly material: Numbers<"friction" | "restitution" | "inertia" | "rolling">;
    readonly air: Numbers<"damping" | "drag">;
    readonly surfaces: Readonly<Record<string, Surface>>;
    readonly frame_ms: number;
    readonly terrain: Numbers<"base" | "slope" | "spacing"> &
      Numbers<"seed" | "hill_width" | "hill_height" | "variation"> & {
        readonly kind: "waves" | "hills" | "points" | "paths" | "formula";
        readonly smooth: boolean;
        readonly waves: readonly Numbers<"amplitude" | "wavelength" | "phase">[];
      };
  }

  type Start<State = Ball, P = Values> = (p: P, ground: Ground) => State;
  type Place<State = Ball, P = Values> = (s: State, p: P, ground: Ground) => void;
  type Step<State = Ball, P = Values> = (
    s: State,
    held: boolean,
    p: P,
    ground: Ground,
    show: Show,
  ) => void;
}
