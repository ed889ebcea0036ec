// The page of tools/build-web, in headless Chromium, against this system's build of the program.
const assert = require("node:assert/strict");
const { execFileSync } = require("node:child_process");
const { once } = require("node:events");
const fs = require("node:fs");
const http = require("node:http");
const path = require("node:path");
const { after, before, test } = require("node:test");
const { chromium } = require("playwright-core");

const project = path.join(__dirname, "../..");
const built = path.join(project, "build/web");
const shots = path.join(built, "screenshots");
const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".wasm": "application/wasm",
};

const server = http.createServer((request, response) => {
  const file = path.join(built, "site", request.url === "/" ? "index.html" : request.url);

  response.setHeader("Content-Type", TYPES[path.extname(file)] ?? "application/octet-stream");
  fs.readFile(file, (error, bytes) => response.writeHead(error ? 404 : 200).end(bytes));
});
let browser, address;

before(async () => {
  await once(server.listen(0, "127.0.0.1"), "listening");
  address = `http://127.0.0.1:${server.address().port}/`;
  browser = await chromium.launch({
    executablePath: execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).trim(),
  });
  fs.mkdirSync(shots, { recursive: true });
});
after(async () => {
  await browser.close();
  server.close();
});

const native = (...words) =>
  execFileSync(path.join(project, "build/spritechip"), words, {
    cwd: shots,
    encoding: "utf8",
    maxBuffer: 1 << 28,
  });
const said = (page, text) => page.locator("#output > div", { hasText: text }).first().waitFor();
const textIn = (page) =>
  page.evaluate(() => document.querySelector(".CodeMirror").CodeMirror.getValue());
const click = (page, name) => page.getByRole("button", { name, exact: true }).click();
const picture = (page) => page.locator("canvas").evaluate((canvas) => canvas.toDataURL());

async function run(page, text) {
  await page.locator(".CodeMirror").click();
  await page.keyboard.press("Control+A");
  await page.keyboard.insertText(text);
  await page.keyboard.press("Control+Enter");
}

// The value of an expression, from the window's own console.
let questions = 0;
async function ask(page, expression) {
  const label = `answer${++questions}`;

  await page.locator("canvas").focus();
  await page.keyboard.press("Backquote", { delay: 100 });
  await page.keyboard.type(`print("${label}", ${expression})\n`);
  await said(page, label);
  await page.keyboard.press("Escape", { delay: 100 });
  return (await page.locator("#output > div", { hasText: label }).textContent())
    .split("\t")
    .slice(1);
}

async function downloaded(page, button) {
  const [download] = await Promise.all([page.waitForEvent("download"), click(page, button)]);

  await download.saveAs(path.join(shots, download.suggestedFilename()));
  return download.suggestedFilename();
}

// A test as a new visitor. The page may throw nothing, and ask nothing of another address.
function visit(name, steps, viewport = { width: 1440, height: 800 }) {
  test(name, async () => {
    const context = await browser.newContext({
      viewport,
      permissions: ["clipboard-read", "clipboard-write"],
    });
    const page = await context.newPage();
    const faults = [];

    page.setDefaultTimeout(15000);

    context.on("weberror", (error) => faults.push(error.error().stack));
    context.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    context.on(
      "request",
      (request) => request.url().includes(address.slice(0, -1)) || faults.push(request.url()),
    );
    try {
      await page.goto(address);
      await page.waitForFunction(() => document.title.includes("main.lua"));
      await steps(page);
    } finally {
      await page.waitForTimeout(200);
      await page.screenshot({ path: path.join(shots, `${name.replaceAll(/\W+/g, "-")}.png`) });
      await context.close();
      assert.deepEqual(faults, []);
    }
  });
}

test("the site is at most 3 MB compressed", () => {
  assert.ok(
    execFileSync("tar", ["-C", built, "-cz", "site"], { maxBuffer: 1 << 28 }).length <= 3e6,
  );
});

visit("every ROM runs", async (page) => {
  const roms = fs.readdirSync(path.join(project, "roms")).filter((name) => name.endsWith(".lua"));

  for (const rom of roms) {
    await page.selectOption("#roms", path.basename(rom, ".lua"));
    assert.equal(await textIn(page), fs.readFileSync(path.join(project, "roms", rom), "utf8"));
    await page.waitForTimeout(500);
    assert.ok(Number((await ask(page, "beam()"))[0]) > 0, rom);
    assert.equal(await page.locator("#output .error").count(), 0, rom);
  }
});

visit("an edit runs, and survives a reload", async (page) => {
  const script = (x) =>
    `sprite[0] = {w = 80, h = 80}\nsprite[1] = {x = ${x}, w = 80, h = 80, color = 2}\nwait_frame()\nprint("shared", contacts()[1].pixels)`;

  await run(page, script(79));
  await said(page, "shared\t80");
  await run(page, script(70));
  await said(page, "shared\t800");
  await page.reload();
  await said(page, "shared\t800");
  assert.equal(await textIn(page), script(70));
});

visit("an error shows at its line", async (page) => {
  await run(page, 'print("é <b>")\nsprite[0] = {colour = 1}\nwait_frame()');
  await said(page, "main.lua:2:");
  await said(page, "é <b>");
  assert.equal(
    (await page.locator(".faulty").allTextContents()).join(""),
    "sprite[0] = {colour = 1}",
  );
  assert.match(await page.locator(".fault").textContent(), /colour/);
});

visit("an endless loop ends", async (page) => {
  for (const loop of [
    'print(("a"):rep(99):find(("a*"):rep(40) .. "b"))',
    "\nwhile true do pcall(function() while true do end end) end",
  ]) {
    await run(page, 'print("alive")');
    await said(page, "alive");
    await run(page, loop);
    await said(page, `main.lua:${loop.split("\n").length}: 5 seconds went by`);
  }
});

visit("deep recursion is an error", async (page) => {
  for (const body of ["return 1 + f()", "error(select(2, pcall(f)), 0)", '("a"):gsub(".", f)']) {
    await run(page, `local function f() ${body} end f()`);
    await said(page, "stack overflow");
    await run(page, 'print("alive")');
    await said(page, "alive");
  }
});

visit("a statement is judged", async (page) => {
  await click(page, "Judge");
  await run(page, "1\n1\n2 2\n10\n01\n3\n0 0 0\n0 1 0\n0 1 x\n");
  await said(page, "input.txt:9:");
  await run(page, "Three boxes:\n{1,3,9}\n{1,3,9}\n{4,1,1}\n{3,4,1}\nReturns: { 0, 1 }\n");
  await said(page, "{ 0,  1 }");
  await page.waitForFunction(() => document.title.includes("input.txt"));
});

visit("a trace opens, and steps back", async (page) => {
  native("run", "bounce", "--headless", "--frames", "3000", "--record", "bounce.trace.gz");
  await page.setInputFiles("#chooser", path.join(shots, "bounce.trace.gz"));
  await page.waitForFunction(() => document.title.includes("bounce.trace.gz"));
  await page.waitForTimeout(1000);
  await click(page, "Pause");
  await click(page, "Frame>");

  const [frame, line, x] = await ask(page, "beam(), select(2, beam()), sprite[0].x");

  assert.equal(line, "0");
  await click(page, "Frame>");
  await click(page, "Frame>");
  assert.notEqual((await ask(page, "sprite[0].x"))[0], x);
  await click(page, "<Frame");
  await click(page, "<Frame");
  assert.deepEqual(await ask(page, "beam(), sprite[0].x"), [frame, x]);
  await click(page, "<Line");
  assert.deepEqual(await ask(page, "beam()"), [String(frame - 1), "255"]);
});

visit("a copied link opens", async (page) => {
  const script = 'print("</script><img src=x> ü", os, io)\ntext(1, 1, "FROM A LINK")\n';

  await run(page, script);
  await click(page, "Copy link");
  await said(page, "clipboard");

  const link = await page.evaluate(() => navigator.clipboard.readText());

  await page.goto("about:blank");
  await page.goto(link.slice(0, -9));
  await said(page, "cut short");
  await run(page, "-- mine");
  await page.goto("about:blank");
  await page.goto(link);
  await said(page, "</script><img src=x> ü\tnil\tnil");
  assert.equal(await textIn(page), script);
  assert.equal(await page.locator("img").count(), 0);
  await page.locator(".CodeMirror").click();
  await page.keyboard.press("Control+Z");
  assert.equal(await textIn(page), "-- mine");
});

visit("dropped art is used, and what is saved is a download", async (page) => {
  const dataTransfer = await page.evaluateHandle(
    (bytes) => {
      const transfer = new DataTransfer();

      transfer.items.add(new File([new Uint8Array(bytes)], "mine.png"));
      return transfer;
    },
    [...fs.readFileSync(path.join(project, "assets/fish.png"))],
  );

  await page.dispatchEvent("body", "drop", { dataTransfer });
  await said(page, "mine.png");
  await run(
    page,
    'sprite[0] = {x = 99, y = 99, pattern = image("mine.png")} wait_frame() print("drawn")',
  );
  await said(page, "drawn");

  const screenshot = await downloaded(page, "Screenshot");
  const scene = await downloaded(page, "Scene");

  await click(page, "GIF");
  await page.waitForTimeout(300);
  assert.equal(
    fs.readFileSync(path.join(shots, await downloaded(page, "GIF")), "latin1").slice(0, 6),
    "GIF89a",
  );
  await click(page, "Trace");
  await page.waitForTimeout(1000);
  for (const file of [scene, await downloaded(page, "Trace")]) {
    native("run", file, "--headless", "--png", "again.png");
    assert.deepEqual(
      fs.readFileSync(path.join(shots, "again.png")),
      fs.readFileSync(path.join(shots, screenshot)),
      file,
    );
  }
});

visit(
  "it fits in 1024 pixels",
  async (page) => {
    await page.selectOption("#roms", "invaders");
    await page.waitForTimeout(500);
    assert.notEqual(await picture(page), await page.waitForTimeout(500).then(() => picture(page)));
    assert.deepEqual(
      await page.evaluate(() => [document.body.scrollWidth, document.body.scrollHeight]),
      [1024, 700],
    );
  },
  { width: 1024, height: 700 },
);
