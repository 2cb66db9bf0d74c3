// The player of an exported page. It shows the film that widgets/export/page.cpp writes.
// Text from the film reaches the document only as text nodes and attribute values.

/**
 * @typedef {Record<string, string>} Attributes
 *
 * @typedef {object} Path
 * @property {number} style
 * @property {string} path  SVG path data, relative to where the shape is put
 *
 * @typedef {object} Words
 * @property {number} style
 * @property {string} text
 * @property {number} width  that the text had in the font that it was laid out with
 * @property {string} [turn]  an SVG transform about the start of the text
 *
 * @typedef {object} Layer
 * @property {[number, number, number, number]} area  x, y, width and height, to which it is clipped
 * @property {number[]} stamps
 *
 * @typedef {object} Label  what a reading has apart from its value
 * @property {string} text
 * @property {string} [colour]
 * @property {string} [formula]
 * @property {boolean} [isMain]
 *
 * @typedef {object} Slide  a frame, or a phase of one
 * @property {string} place  which frame and phase it is, in words
 * @property {number} millis  how long playback takes to come here from the slide before
 * @property {boolean} pauses
 * @property {Layer[]} layers
 * @property {number[]} notes
 * @property {[number, string][]} readings  a label, and a value that is empty after a sentence
 *
 * @typedef {object} Film  its slides name what they share by its index in one of these lists
 * @property {[number, number]} size
 * @property {number} speed
 * @property {{line: Attributes, stops: Attributes[]}[]} gradients
 * @property {Attributes[]} styles
 * @property {(Path | Words)[]} shapes
 * @property {number[][]} stamps  a shape, and then the step in x and y to each place where it is put
 * @property {Label[]} labels
 * @property {string[]} notes
 * @property {Slide[]} slides
 */

const SPEEDS = [0.125, 0.25, 0.5, 1, 2, 4];
/** After a stall, as in a hidden tab, playback goes on from where it was. */
const LONGEST_TICK_MILLIS = 100;

/**
 * @template {Element} T
 * @param {string} id
 * @param {new () => T} type
 */
function part(id, type) {
  const element = document.getElementById(id);
  if (element instanceof type) return element;
  throw new Error(`the page has no ${id}`);
}

/** @type {Film} */
const film = JSON.parse(part("film", HTMLScriptElement).text);
const picture = part("picture", SVGSVGElement);
const slider = part("slider", HTMLInputElement);
const speed = part("speed", HTMLSelectElement);
const playButton = part("play", HTMLButtonElement);
const resumeButton = part("resume", HTMLButtonElement);
const place = part("place", HTMLElement);
const lesson = part("lesson", HTMLElement);
const last = film.slides.length - 1;

let current = 0;
/** @type {number | undefined} The animation frame that playback waits for. */
let playback;

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {(Element | string)[]} children
 */
function svg(tag, attributes, children = []) {
  const element = document.createElementNS(picture.namespaceURI, tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  for (const child of children) element.append(child);
  return element;
}

/**
 * @param {string} tag
 * @param {string} text
 */
function html(tag, text = "", className = "") {
  return Object.assign(document.createElement(tag), { textContent: text, className });
}

/**
 * @param {Path | Words} shape
 * @param {number} x
 * @param {number} y
 */
function drawShape(shape, x, y) {
  const style = film.styles[shape.style];
  if ("path" in shape) return svg("path", { ...style, d: `M${x} ${y}${shape.path}` });
  // The reader may have other fonts, and the words must still fit what is painted around them.
  const fit = { textLength: shape.width, lengthAdjust: "spacingAndGlyphs" };
  const transform = `translate(${x} ${y}) ${shape.turn ?? ""}`;
  return svg("text", { ...style, ...fit, transform }, [shape.text]);
}

/** @param {number[]} stamp */
function drawStamp([shape, ...steps]) {
  const copies = [];
  for (let i = 0, x = 0, y = 0; i < steps.length; i += 2) {
    x += steps[i];
    y += steps[i + 1];
    copies.push(drawShape(film.shapes[shape], x, y));
  }
  return copies;
}

/** @param {Layer} layer */
function drawLayer({ area, stamps }) {
  const shapes = stamps.flatMap((stamp) => drawStamp(film.stamps[stamp]));
  const [x, y, width, height] = area;
  return svg("svg", { x, y, width, height, viewBox: area.join(" ") }, shapes);
}

/** @param {[number, string]} reading */
function readingRow([label, value]) {
  const { text, colour, formula, isMain } = film.labels[label];
  if (!value) return html("p", text);
  const row = html("div", "", isMain ? "main" : "");
  row.append(html("span", text, "label"), html("span", value, "value"));
  if (colour) row.style.setProperty("--key", colour);
  if (formula) row.title = formula;
  return row;
}

/** @param {Slide} slide */
function showNotes(slide) {
  const notes = part("notes", HTMLElement);
  // A screen reader would say a note again each time that it was replaced.
  if (notes.dataset.shown === slide.notes.join()) return;
  notes.dataset.shown = slide.notes.join();
  notes.replaceChildren(...slide.notes.map((note) => html("p", film.notes[note])));
  lesson.classList.toggle("speaking", slide.notes.length > 0);
}

function showPlayback() {
  const isPlaying = playback !== undefined;
  playButton.classList.toggle("playing", isPlaying);
  const canResume = !isPlaying && film.slides[current].pauses && current < last;
  if (!canResume && document.activeElement === resumeButton) playButton.focus();
  resumeButton.hidden = !canResume;
}

/** @param {number} index */
function show(index) {
  current = Math.max(0, Math.min(index, last));
  const slide = film.slides[current];
  part("layers", SVGGElement).replaceChildren(...slide.layers.map(drawLayer));
  part("readings", HTMLElement).replaceChildren(...slide.readings.map(readingRow));
  showNotes(slide);
  place.textContent = slide.place;
  slider.valueAsNumber = current;
  slider.setAttribute("aria-valuetext", slide.place);
  showPlayback();
}

function pause() {
  if (playback !== undefined) cancelAnimationFrame(playback);
  playback = undefined;
  showPlayback();
}

/** @param {number} index */
function stopAt(index) {
  pause();
  show(index);
}

function play() {
  if (current === last) show(0);
  let then = performance.now();
  let owed = 0;
  /** @param {number} now */
  const tick = (now) => {
    owed += Math.min(now - then, LONGEST_TICK_MILLIS) * Number(speed.value);
    then = now;
    let next = current;
    while (next < last && owed >= film.slides[next + 1].millis) {
      owed -= film.slides[++next].millis;
      if (film.slides[next].pauses) return stopAt(next);
    }
    if (next === last) return stopAt(last);
    if (next !== current) show(next);
    playback = requestAnimationFrame(tick);
  };
  playback = requestAnimationFrame(tick);
  showPlayback();
}

function togglePlayback() {
  if (playback === undefined) play();
  else pause();
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  if (event.ctrlKey || event.altKey || event.metaKey) return;
  const stride = event.shiftKey ? 10 : 1;
  const ownsSpace = event.target instanceof HTMLButtonElement || event.target === speed;
  if (event.key === "ArrowLeft") stopAt(current - stride);
  else if (event.key === "ArrowRight") stopAt(current + stride);
  else if (event.key === "Home") stopAt(0);
  else if (event.key === "End") stopAt(last);
  else if (event.key !== " " || ownsSpace) return;
  else if (!event.repeat) togglePlayback();
  event.preventDefault();
}

function setUpPicture() {
  picture.setAttribute("viewBox", `0 0 ${film.size.join(" ")}`);
  film.gradients.forEach(({ line, stops }, index) => {
    const attributes = { ...line, id: `gradient${index}`, gradientUnits: "userSpaceOnUse" };
    const children = stops.map((stop) => svg("stop", stop));
    part("gradients", SVGDefsElement).append(svg("linearGradient", attributes, children));
  });
}

/** Puts a dot under the slider where each note begins. */
function markNotes() {
  film.slides.forEach((slide, index) => {
    const before = film.slides[index - 1]?.notes ?? [];
    if (slide.notes.every((note) => before.includes(note))) return;
    const tick = html("i");
    tick.style.left = `${(100 * index) / Math.max(last, 1)}%`;
    part("ticks", HTMLElement).append(tick);
  });
  lesson.hidden = film.notes.length === 0;
}

/** Gives the counter the room of its longest text, so that the slider stays put under a drag. */
function makeRoomForPlace() {
  const places = film.slides.map((slide) => slide.place);
  place.textContent = places.reduce((a, b) => (b.length > a.length ? b : a));
  place.style.minWidth = `${Math.ceil(place.getBoundingClientRect().width)}px`;
}

function setUpControls() {
  slider.max = String(last);
  for (const rate of [...new Set([...SPEEDS, film.speed])].sort((a, b) => a - b)) {
    speed.add(new Option(`${Number(rate.toPrecision(3))}×`, String(rate), false, rate === film.speed));
  }
  slider.addEventListener("input", () => stopAt(slider.valueAsNumber));
  part("back", HTMLButtonElement).addEventListener("click", () => stopAt(current - 1));
  part("forward", HTMLButtonElement).addEventListener("click", () => stopAt(current + 1));
  playButton.addEventListener("click", togglePlayback);
  resumeButton.addEventListener("click", play);
  document.addEventListener("keydown", onKey);
  // A clicked button would take the focus, and with it Space.
  for (const button of document.querySelectorAll("button")) {
    button.addEventListener("mousedown", (event) => event.preventDefault());
  }
}

setUpPicture();
markNotes();
setUpControls();
makeRoomForPlace();
show(0);
