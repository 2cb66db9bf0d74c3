// Plays an exported jump.js. Hold a finger, the mouse or a key to charge, and let go to jump.
const game = /** @type {Jump.Game} */ (/** @type {unknown} */ (window));
const canvas = /** @type {HTMLCanvasElement} */ (document.querySelector("canvas"));
const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
const words = /** @type {HTMLElement} */ (document.querySelector("p"));
const WORDS = navigator.language.startsWith("zh")
  ? { score: "得分", ready: "按住蓄力，松开起跳", over: "按一下再来" }
  : { score: "Score", ready: "Hold to charge, let go to jump", over: "Press to try again" };

const s = game.start();
const camera = { x: 0, y: 0 };
let isDown = false;
/** A tap between two frames still counts for one. */
let wasPressed = false;

for (const type of ["pointerdown", "keydown"]) addEventListener(type, () => (isDown = wasPressed = true));
for (const type of ["pointerup", "pointercancel", "keyup", "blur"]) addEventListener(type, () => (isDown = false));
addEventListener("contextmenu", (event) => event.preventDefault());

/** @param {string} colour @param {Jump.Point[]} points */
function fill(colour, points) {
  pen.beginPath();
  for (const { x, y } of points) pen.lineTo(x, y);
  pen.fillStyle = colour;
  pen.fill();
}

/** @param {Jump.Box} box */
function drawBox({ corners, height }) {
  const [, right, bottom, left] = corners;
  const below = (/** @type {Jump.Point} */ { x, y }) => ({ x, y: y + height });
  fill("#cfc4b0", [left, bottom, below(bottom), below(left)]);
  fill("#aa9e89", [bottom, right, below(right), below(bottom)]);
  fill("#fbf7ee", corners);
}

function drawPiece() {
  const { radius, height } = game.values.piece;
  const charge = Math.min(1, (s.heldFrames * game.values.jump.rate) / game.values.jump.max);
  // A somersault turns about the middle, and a topple about the foot.
  const pivot = s.state === "flying" ? height / 2 : 0;
  pen.translate(s.x, s.y - s.height - pivot);
  pen.rotate((s.angle * Math.PI) / 180);
  pen.translate(0, pivot);
  if (s.state === "charging") pen.scale(1, 1 - Math.sqrt(charge) / 2);
  const neck = 0.6 * radius - height;
  fill("#3b3a63", [{ x: -radius, y: 0 }, { x: 0, y: neck }, { x: radius, y: 0 }]);
  pen.beginPath();
  pen.ellipse(0, 0, radius, radius / 2, 0, 0, 2 * Math.PI);
  pen.moveTo(0, neck);
  pen.arc(0, neck, 0.6 * radius, 0, 2 * Math.PI);
  pen.fill();
}

function draw() {
  canvas.width = canvas.clientWidth * devicePixelRatio;
  canvas.height = canvas.clientHeight * devicePixelRatio;
  const scale = Math.min(canvas.width, canvas.height) / (game.values.course.gap_max + 250);
  pen.translate(canvas.width / 2, 0.55 * canvas.height);
  pen.scale(scale, scale);
  pen.translate(-camera.x, -camera.y);
  game.boxes(s).forEach(drawBox);
  drawPiece();
  const hint = s.state === "over" ? WORDS.over : s.score === 0 ? WORDS.ready : "";
  const text = `${WORDS.score} ${s.score}\u2003${hint}`;
  if (words.textContent !== text) words.textContent = text;
}

let clock = performance.now();
/** @param {number} now */
function tick(now) {
  // After a spell in the background, the game does not hurry to catch up.
  clock = Math.max(clock, now - 250);
  for (; clock <= now; clock += game.values.frame_ms) {
    game.step(s, isDown || wasPressed);
    wasPressed = false;
    const [target, own] = game.boxes(s);
    camera.x += 0.08 * ((target.centre.x + own.centre.x) / 2 - camera.x);
    camera.y += 0.08 * ((target.centre.y + own.centre.y) / 2 - camera.y);
  }
  draw();
  requestAnimationFrame(tick);
}
requestAnimationFrame(tick);
