/** What play.js uses of an exported game, and of Node. */
interface Game {
  start(): Hillhop.Ball;
  step(s: Hillhop.Ball, held: boolean): void;
  groundHeight(x: number): number;
}

declare function require(path: string): unknown;
declare const process: { cwd(): string };
