// Plays an exported game.js: it dives while the ground ahead falls, and prints a log.
const { start, step, groundHeight } = /** @type {Game} */ (require(process.cwd() + "/game.js"));

const s = start();
console.log("frame,x,y,held");
for (let frame = 0, held = false; frame <= 300; frame++) {
    console.log([frame, s.x.toFixed(2), s.y.toFixed(2), held].join());
    held = groundHeight(s.x + 40) > groundHeight(s.x);
    step(s, held);
}
