// The window on screens of every density: it is sharp, and clicks land where they seem to.
const assert = require("node:assert/strict");
const { PNG } = require("pngjs");
const { fragmentFor, until, visit } = require("./harness.cjs");

// Sprites of one pixel, near the corners of a raster so small that a pixel is easy to hit.
const TARGETS = [
  { x: 2, y: 3, color: 0xfe01fd },
  { x: 29, y: 27, color: 0x02fd03 },
];
const placements = TARGETS.map(
  ({ x, y, color }, i) => `
    poke32(reg.PALETTE + 4 * ${i + 1}, ${color})
    sprite[${i}] = {x = ${x}, y = ${y}, w = 1, h = 1, color = ${i + 1}}`,
);
// A click is printed once the button is up again. Two in successive frames would look like one.
const fragment = fragmentFor(`
  chip{width = 32, height = 32}
  ${placements.join("")}
  local clicks, pressed_at = 0, nil
  while true do
    local x, y, down = mouse()
    if down then
      pressed_at = pressed_at or x .. "," .. y
    elseif pressed_at then
      clicks = clicks + 1
      print(("click %d at %s"):format(clicks, pressed_at))
      pressed_at = nil
    end
    wait_frame()
  end`);

// The solid rectangles of one colour.
function patchesOf({ width, height, data }, color) {
  const has = (x, y) =>
    x < width && y < height && data.readUIntBE(4 * (y * width + x), 3) === color;
  const patches = [];

  for (let y = 1; y < height; y++) {
    for (let x = 1; x < width; x++) {
      if (!has(x, y) || has(x - 1, y) || has(x, y - 1)) continue;

      const patch = { x, y, w: 1, h: 1 };

      while (has(x + patch.w, y)) patch.w++;
      while (has(x, y + patch.h)) patch.h++;
      patches.push(patch);
    }
  }
  return patches;
}

// The panels show sprites too. Those in the picture are as far apart as the script put them.
function targetsIn(image) {
  const [firsts, seconds] = TARGETS.map(({ color }) => patchesOf(image, color));
  const across = TARGETS[1].x - TARGETS[0].x;
  const down = TARGETS[1].y - TARGETS[0].y;

  return firsts
    .flatMap((a) => seconds.map((b) => [a, b]))
    .find(([a, b]) => b.x - a.x === across * a.w && b.y - a.y === down * a.h);
}

// The canvas's own pixels, once it has one for each pixel of the screen and all are drawn.
async function drawnCanvas(page) {
  const handle = await page.waitForFunction(
    () => {
      const canvas = document.getElementById("canvas");

      if (!canvas) return false;

      const box = canvas.getBoundingClientRect();
      const { width, height } = canvas;

      return (
        Math.abs(width - box.width * devicePixelRatio) < 1 &&
        Math.abs(height - box.height * devicePixelRatio) < 1 &&
        canvas.getContext("2d").getImageData(width - 1, height - 1, 1, 1).data[3] === 255 &&
        canvas.toDataURL()
      );
    },
    { polling: 100 },
  );

  return PNG.sync.read(Buffer.from((await handle.jsonValue()).split(",")[1], "base64"));
}

// Where the targets are in a screenshot. Each must be just as the program drew it.
async function findTargets(page) {
  const drawn = await until(async () => targetsIn(await drawnCanvas(page)), "the sprites");
  const seen = targetsIn(PNG.sync.read(Buffer.from(await page.screenshot())));
  const sizes = (patches) => patches?.map(({ w, h }) => [w, h]);

  assert.deepEqual(sizes(seen), sizes(drawn), "the screen shows the canvas unscaled");
  return seen;
}

const clicksIn = (page) =>
  page.evaluate(() =>
    [...document.body.textContent.matchAll(/click \d+ at (-?\d+,-?\d+)/g)].map((found) => found[1]),
  );

async function hitTargets(page, press = (x, y) => page.mouse.click(x, y)) {
  const patches = await findTargets(page);
  const ratio = await page.evaluate(() => devicePixelRatio);

  for (const [i, { x, y, w, h }] of patches.entries()) {
    const earlier = (await clicksIn(page)).length;

    await press(Math.floor((x + w / 2) / ratio), Math.floor((y + h / 2) / ratio));
    assert.equal(
      await until(async () => (await clicksIn(page))[earlier], "the script to see a click"),
      `${TARGETS[i].x},${TARGETS[i].y}`,
    );
  }
}

for (const ratio of [0.8, 1, 1.25, 2, 3]) {
  visit(`clicks land at ratio ${ratio}`, (page) => hitTargets(page), {
    width: 1100,
    height: 640,
    ratio,
    fragment,
  });
}

visit("taps land on a phone", (page) => hitTargets(page, (x, y) => page.touchscreen.tap(x, y)), {
  width: 390,
  height: 844,
  ratio: 3,
  touch: true,
  fragment,
});

visit(
  "the window follows its parent and the zoom",
  async (page) => {
    await hitTargets(page);
    // Whole CSS pixels, because the zoom below is emulated.
    await page.$eval("#screen", ({ style }) => {
      style.cssText = "position: fixed; z-index: 9; inset: 20px; width: 640px; height: 400px";
    });
    await hitTargets(page);
    await page.setViewport({ width: 1100, height: 640, deviceScaleFactor: 1.5 });
    await page.waitForFunction(() => devicePixelRatio === 1.5);
    await hitTargets(page);
  },
  { width: 1100, height: 640, fragment },
);
