// The types that the parts of an exported ground share. An export joins the parts that it needs.

declare namespace Exported {
  /** A stretch of ground with one smooth formula. */
  interface Piece {
    from: number;
    to: number;
    /** Bounds on the size of its second and third derivatives. */
    bend: number;
    bendRate: number;
    at(x: number): { y: number; slope: number; bend: number };
  }

  /** A height for each x, as pieces that are numbered from left to right. */
  interface Pieces {
    indexAt(x: number): number;
    /** Null in a gap. */
    piece(index: number): Piece | null;
  }

  /** An x, a y, and a station, which says how far along all the paths the point is. */
  type Vertex = [number, number, number];
  type Stations = [number, number];

  interface Polyline {
    /** The number of its path, if it is the outline of a body. */
    body: number | null;
    /** If it is one-way: a number that joined lines share, and the way in which a ball may pass. */
    gate?: Hillhop.Point & { id: number };
    vertices: Vertex[];
  }

  interface Edge {
    a: Vertex;
    b: Vertex;
    /** The unit vector from A to B. */
    ux: number;
    uy: number;
    line: Polyline;
    surface: string | null;
    before: Edge | null;
    after: Edge | null;
    length: number;
    /** In stations. */
    size: number;
    /** The stations around it with no sharp corner or end between them. */
    cornerless: Stations;
  }

  /** A node of a binary tree of boxes. */
  interface Box {
    left: number;
    top: number;
    right: number;
    bottom: number;
    halves: Box[];
    edge: Edge | null;
  }

  interface Foot extends Hillhop.Point {
    distance: number;
    station: number;
    edge: Edge;
  }

  interface Rails {
    nearestFoot(
      x: number,
      y: number,
      reach: number,
      counts?: (foot: Foot) => boolean,
    ): Foot | null;
    meets(x: number, y: number): (foot: Foot) => boolean;
    gatesAt(x: number, y: number, reach: number, counts?: (foot: Foot) => boolean): number[];
    pointAt(station: number): Hillhop.Point;
    edgeAt(station: number): Edge;
    radius: number;
  }

  /** The ball's place at one crossing. */
  interface Entry {
    stretch: number;
    /** It rode in, and so ignores the other strand. One that flew in meets both. */
    passes: boolean;
    /** The stations of the other strand. */
    other: Stations;
  }

  interface Crossings {
    begin(s: Hillhop.Point): void;
    end(s: Hillhop.Point): void;
    follow(x: number, y: number): void;
    ignores(station: number): boolean;
  }

  interface Ground extends Hillhop.Ground {
    crossings?: Crossings | null;
  }

  interface Passage {
    isRiding: boolean;
    entries: Entry[];
    gates: number[];
  }
}

declare function hermite(a: number[], slopeA: number, b: number[], slopeB: number): Exported.Piece;
declare function bisect(isBeyond: (at: number) => boolean, from: number, to: number): number;
declare function randomTable(seed: number, stream: number): (place: number) => number;
