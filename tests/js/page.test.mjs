// Opens exported pages in Chromium, as a student would. HILLHOP names the program to test.

import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

const program = process.env.HILLHOP ?? "build/release/bin/hillhop";
const folder = mkdtempSync(join(tmpdir(), "hillhop-page-"));
const MARKUP = `</script><b>&amp; <!-- "{{style}}" <img src=x.png>`;
let browser;

before(async () => {
  browser = await chromium.launch({
    executablePath: execFileSync("which", ["chromium"], { encoding: "utf8" }).trim(),
    chromiumSandbox: process.getuid() !== 0,
  });
});

after(async () => {
  await browser?.close();
  rmSync(folder, { recursive: true });
});

function render(name, ...options) {
  const file = join(folder, name);
  execFileSync(program, ["render", ...options, "-o", file]);
  return file;
}

function sceneWith(notes) {
  const file = join(folder, "scene.json");
  writeFileSync(file, JSON.stringify({ format: 1, scene: "hills", notes }));
  return file;
}

/** Opens a file, with a clock that moves only when told to. It must load nothing and raise nothing. */
async function visit(file, use, options = {}) {
  const page = await browser.newPage(options);
  const url = pathToFileURL(file).href;
  const complaints = [];
  page.on("request", (request) => request.url() === url || complaints.push(request.url()));
  page.on("console", (message) => complaints.push(message.text()));
  page.on("pageerror", (error) => complaints.push(error.message));
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(3_600_000);
  await page.goto(url);
  await use(page);
  await page.close();
  assert.deepEqual(complaints, []);
}

const placeOf = (page) => page.textContent("#place");
const frameOf = async (page) => Number((await placeOf(page)).match(/\d+/)[0]);

test("200 frames take under 2 MB, and the keys and the slider reach them", async () => {
  const file = render("long.html", "hills", "--frames", "0:200");
  assert.ok(statSync(file).size < 2e6);
  await visit(file, async (page) => {
    const first = await page.innerHTML("#picture");
    const keys = [
      ["ArrowLeft", 0],
      ["ArrowRight", 1],
      ["Shift+ArrowRight", 11],
      ["End", 200],
      ["ArrowRight", 200],
      ["ArrowLeft", 199],
      ["Home", 0],
    ];
    for (const [key, frame] of keys) {
      await page.keyboard.press(key);
      assert.equal(await placeOf(page), `Frame ${frame}`);
      assert.equal((await page.innerHTML("#picture")) === first, frame === 0);
    }
    const { x, y, width, height } = await page.locator("#slider").boundingBox();
    await page.mouse.click(x + width / 2, y + height / 2);
    assert.equal(await frameOf(page), 100);
    await page.keyboard.press("ArrowRight");
    assert.equal(await frameOf(page), 101, "a focused slider does not step twice");
  });
});

test("it plays at the scene's speed, and stops at the end", async () => {
  const file = render("slow.html", "hills", "--frames", "10:20", "--set", "frame_ms=100");
  await visit(file, async (page) => {
    await page.click("#play");
    await page.clock.runFor(350);
    assert.equal(await frameOf(page), 13);
    await page.keyboard.press("Space");
    await page.clock.runFor(300);
    assert.equal(await frameOf(page), 13);
    await page.selectOption("#speed", "2");
    await page.click("#play");
    await page.clock.runFor(225);
    assert.equal(await frameOf(page), 17);
    await page.clock.runFor(400);
    assert.equal(await frameOf(page), 20);
    await page.getByRole("button", { name: "Play the run" }).click();
    assert.equal(await frameOf(page), 10);
  });
});

test("notes pause it, at a frame and at a phase, and stay text", async () => {
  const scene = sceneWith([
    { text: MARKUP, from: 3, to: 4, pause: true },
    { text: "Within the step", from: 6, to: 6, phase: "move", pause: true },
  ]);
  const file = render("lesson.html", scene, "--frames", "0:9", "--caption", MARKUP);
  await visit(file, async (page) => {
    assert.equal(await page.title(), MARKUP);
    assert.equal(await page.textContent("#notes"), "");
    await page.keyboard.press("Space");
    await page.clock.runFor(1000);
    assert.equal(await placeOf(page), "Frame 3");
    assert.equal(await page.textContent("#notes"), MARKUP);
    assert.ok((await page.textContent("#picture")).includes("</script><b>&amp;"));
    assert.equal(await page.locator("b, img").count(), 0);
    await page.getByRole("button", { name: "Play On" }).click();
    await page.clock.runFor(1000);
    assert.match(await placeOf(page), /^Frame 6: /);
    assert.equal(await page.textContent("#notes"), "Within the step");
    await page.keyboard.press("Space");
    await page.clock.runFor(1000);
    assert.equal(await placeOf(page), "Frame 9");
  });
});

test("it follows the language, the units and the theme, and fits a phone", async () => {
  const options = ["--frames", "5:6", "--lang", "zh_CN", "--units", "si", "--theme", "dark"];
  const phone = { viewport: { width: 320, height: 640 }, hasTouch: true, isMobile: true };
  const check = async (page) => {
    assert.equal(await page.getAttribute("html", "lang"), "zh-CN");
    assert.equal(await placeOf(page), "第 5 帧 · 0.150 s");
    assert.match(await page.textContent("#readings"), / m\/s/);
    const { scheme, width } = await page.locator("html").evaluate((root) => ({
      scheme: root.computedStyleMap().get("color-scheme").toString(),
      width: root.scrollWidth,
    }));
    assert.deepEqual({ scheme, width }, { scheme: "dark", width: 320 });
    await page.tap("#forward");
    assert.equal(await frameOf(page), 6);
  };
  await visit(render("phone.html", "hills", ...options), check, phone);
});

/** The share of pixels that differ plainly between two PNGs, seen at half their size. */
function shareUnlike(page, pictures) {
  const compare = async (files) => {
    const { Blob, OffscreenCanvas, createImageBitmap } = globalThis;
    const pixelsOf = async (file) => {
      const blob = new Blob([Uint8Array.from(atob(file), (byte) => byte.charCodeAt(0))]);
      const context = new OffscreenCanvas(640, 360).getContext("2d");
      context.drawImage(await createImageBitmap(blob), 0, 0, 640, 360);
      return context.getImageData(0, 0, 640, 360).data;
    };
    const [a, b] = await Promise.all(files.map(pixelsOf));
    return a.filter((value, i) => Math.abs(value - b[i]) > 24).length / a.length;
  };
  const files = pictures.map((bytes) => bytes.toString("base64"));
  return page.evaluate(compare, files);
}

test("a frame looks like its PNG", async () => {
  const options = (frame) => ["hills", "--frames", `${frame}:${frame}`, "--overlays", "all"];
  const file = render("alike.html", ...options(60));
  const png = (frame) => {
    render("alike.png", ...options(frame));
    return readFileSync(join(folder, `alike-00${frame}.png`));
  };
  const check = async (page) => {
    const style = "#picture { position: fixed; inset: 0; z-index: 1; border-radius: 0 }";
    const shot = await page.screenshot({ style });
    const unlike = await shareUnlike(page, [shot, png(60)]);
    assert.ok(unlike < 0.01, `${unlike} of it differs`);
    assert.ok((await shareUnlike(page, [shot, png(90)])) > 0.01, "another frame is told apart");
  };
  await visit(file, check, { viewport: { width: 1280, height: 720 } });
});

test("too many frames, or none, are refused", () => {
  const file = join(folder, "refused.html");
  const refusal = (...options) => {
    const { status, stderr } = spawnSync(program, ["render", "hills", ...options, "-o", file]);
    assert.equal(status, 2);
    assert.ok(!existsSync(file));
    return String(stderr);
  };
  assert.match(refusal("--frames", "0:2000"), /at most 2000 frames/);
  assert.match(refusal("--frames", "0:1000000000000", "--pilot", "best"), /at most 2000 frames/);
  assert.match(refusal(), /--frames/);
});
