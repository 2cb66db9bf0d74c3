// What C++ gives the runtime. In the joined text, these two are the parameters of its function.

/** The Host of host.hpp, which says what each member means. */
export const host: {
  readonly x: number;
  readonly y: number;
  readonly otherX: number;
  readonly otherY: number;
  readonly surface: string;

  height(x: number): number;
  nearest(x: number, y: number, reach: number): number;
  ray(x: number, y: number, dx: number, dy: number): number;
  samples(x: number, y: number, reach: number): ArrayBuffer;
  chord(x: number, y: number): number;
  lift(x: number, y: number): number;
  follow(x: number, y: number): void;

  beginPhase(name: string): void;
  endPhase(x: number, y: number, vx: number, vy: number): void;
  mark(kind: number, x1: number, y1: number, x2: number, y2: number, label: string): void;
  reading(label: string, value: string): void;

  setLayout(layout: string): void;
};

/** The numbers that the manual states, from `limitsIn` in interpreter.cpp. */
export const limits: Hillhop.Numbers<
  "place" | "reach" | "sampleReach" | "values" | "depth" | "string" | "label" | "sliders" | "slider"
>;
