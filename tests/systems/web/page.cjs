// The page's documents, files, runs and focus, against this system's build of the program.
const assert = require("node:assert/strict");
const { execFileSync } = require("node:child_process");
const fs = require("node:fs");
const path = require("node:path");
const { test } = require("node:test");
const zlib = require("node:zlib");
const { address, browserName, fragmentFor, project, site, until, visit } = require("./harness.cjs");

const FISH = fs.readFileSync(path.join(project, "assets/fish.png"));
const BOXES = "{1,3,9}\n{1,3,9}\n{4,1,1}\n{3,4,1}\n";
const BUTTON_REPORTER = `
  local was = false
  print("ready")
  while true do
    if btn("left") ~= was then was = not was print(was and "left down" or "left up") end
    wait_frame()
  end`;

const native = (cwd, ...words) =>
  execFileSync(path.join(project, "build/spritechip"), words, { cwd });
const textOf = (page, selector) =>
  page.$$eval(selector, (all) => all.map((each) => each.textContent).join("\n"));
const shows = (page, selector, text) =>
  until(async () => (await textOf(page, selector)).includes(text), `"${text}" in ${selector}`);
const said = (page, text) => shows(page, "#output > div", text);
const textIn = (page) => page.$eval(".CodeMirror", (editor) => editor.CodeMirror.getValue());
const focused = (page) =>
  page.evaluate(() => document.activeElement.id || document.activeElement.tagName);
const showsWindow = (page, name) => until(async () => (await page.title()).includes(name), name);

async function chord(page, modifier, key) {
  await page.keyboard.down(modifier);
  await page.keyboard.press(key);
  await page.keyboard.up(modifier);
}

async function edit(page, text) {
  await page.waitForSelector("#documents option");
  await page.$eval(
    ".CodeMirror",
    ({ CodeMirror: editor }, typed) => {
      editor.focus();
      editor.execCommand("selectAll");
      editor.replaceSelection(typed, "end", "paste");
    },
    text,
  );
}

async function run(page, text) {
  await edit(page, text);
  await chord(page, "Control", "Enter");
}

async function pick(page, title) {
  await shows(page, "#documents option", title);
  await page.select(
    "#documents",
    await page.$$eval(
      "#documents option",
      (all, wanted) => all.find(({ text }) => text === wanted).value,
      title,
    ),
  );
}

async function drop(page, files) {
  await page.waitForSelector("#documents option");
  await page.evaluate(
    (encoded) => {
      const dataTransfer = new DataTransfer();

      for (const [name, base64] of encoded)
        dataTransfer.items.add(
          new File([Uint8Array.from(atob(base64), (c) => c.charCodeAt(0))], name),
        );
      dispatchEvent(Object.assign(new Event("drop"), { dataTransfer }));
    },
    Object.entries(files).map(([name, content]) => [name, Buffer.from(content).toString("base64")]),
  );
}

// A page that is left while it saves asks the user first.
async function reload(page) {
  await until(() => page.evaluate(async () => !(await import("./documents.js")).isSaving()));
  await page.reload();
}

async function downloaded(folder, name) {
  const file = path.join(folder, name);

  await until(() => fs.existsSync(file) && fs.statSync(file).size, name);
  return fs.readFileSync(file);
}

test("the site is at most 3 MB compressed", () => {
  assert.ok(execFileSync("tar", ["-C", site, "-cz", "."], { maxBuffer: 1 << 28 }).length <= 3e6);
});

visit("what release 1.1.0 stored and linked opens whole", async (page, { newTab }) => {
  const script = '-- é\n\tprint("kept </script> ü")\n';
  const linked = 'print("</script><img src=x> ü", os, io)\n';

  await showsWindow(page, "main.lua");
  await page.goto(`${address()}manual/index.html`);
  await page.evaluate(
    async (oldScript, oldInput) => {
      await new Promise((resolve) => (indexedDB.deleteDatabase("spritechip").onsuccess = resolve));
      sessionStorage.clear();
      localStorage.clear();
      localStorage.setItem("spritechip.script", oldScript);
      localStorage.setItem("spritechip.judge", oldInput);
    },
    script,
    BOXES,
  );
  await page.goto(address() + fragmentFor(linked));
  await said(page, "</script><img src=x> ü\tnil\tnil");
  assert.equal(await textIn(page), linked);
  assert.equal(await page.$("img"), null);
  await pick(page, "input.txt");
  await said(page, "{ 0,  1 }");
  assert.equal(await textIn(page), BOXES);
  await pick(page, "main.lua");
  await said(page, "kept </script> ü");
  await page.click(".CodeMirror");
  await chord(page, "Control", "z");
  assert.equal(await textIn(page), script);

  const other = await newTab(fragmentFor(linked).slice(0, -9));

  await said(other, "cut short");
  assert.equal(await textIn(other), script);
});

visit("an edit and its art survive a reload and a second tab", async (page, { newTab }) => {
  await run(page, 'image("mine.png") print("drawn")');
  await said(page, "Drop the file on the page");
  await drop(page, { "mine.png": FISH });
  await said(page, "drawn");
  assert.equal(await page.$(".fault"), null);
  await reload(page);
  await said(page, "drawn");
  await page.click("#link");
  await said(page, "leaves out the script's art and other files: mine.png");

  const other = await newTab();

  await said(other, "drawn");
  await run(other, 'print("second")');
  await said(other, "second");
  await page.bringToFront();
  await run(page, 'image("mine.png") print("first")');
  await shows(page, "#documents option", "main.lua (2)");
  await reload(page);
  await said(page, "first");
  await pick(page, "main.lua");
  await said(page, "second");
});

visit("files are told by their content, and stay together", async (page, { downloads }) => {
  await drop(page, {
    "game.lua": 'print(require("part"))',
    "part.lua": 'return "from the module, which is longer"',
  });
  await said(page, "from the module");
  await drop(page, { "level.lua": '-- a map\nreturn {\n  tiledversion = "1.10",\n}' });
  await said(page, "Added level.lua");
  await drop(page, { "game.sms": "\0" });
  await said(page, "spritechip record GAME");
  assert.match(await textIn(page), /require/);

  native(downloads, "run", "bounce", "--headless", "--frames", "30", "--record", "made.trace");
  await drop(page, {
    "recording.trace (1).gz": zlib.gzipSync(fs.readFileSync(path.join(downloads, "made.trace"))),
  });
  await showsWindow(page, "recording.trace (1).gz");
  assert.equal(await textOf(page, "#output .error"), "");
  assert.ok(await page.$("#record:disabled"));

  await drop(page, { "big.lua": `print("big")\n${"-- padding\n".repeat(100000)}` });
  await said(page, "big");
  await shows(page, "#no-text:not([hidden])", "big.lua is over 1 MiB");
  assert.equal(await textIn(page), "");
});

// Only Chromium lets a test drag from the desktop.
if (browserName === "chromium") {
  visit("a dropped folder keeps its folders", async (page, { downloads }) => {
    const game = path.join(downloads, "game");
    const session = await page.createCDPSession();

    fs.mkdirSync(path.join(game, "images"), { recursive: true });
    fs.writeFileSync(
      path.join(game, "tiles.tsx"),
      '<tileset name="t" tilewidth="8" tileheight="8" tilecount="128" columns="32"><image source="images/grid.png"/></tileset>',
    );
    fs.writeFileSync(
      path.join(game, "level.tmx"),
      '<map orientation="orthogonal" width="1" height="1" tilewidth="8" tileheight="8"><tileset firstgid="1" source="tiles.tsx"/><layer name="a" width="1" height="1"><data encoding="csv">1</data></layer></map>',
    );
    fs.copyFileSync(path.join(project, "assets/toys.png"), path.join(game, "images/grid.png"));
    fs.writeFileSync(
      path.join(game, "play.lua"),
      'map("level.tmx") print("mapped")\nerror("here")',
    );
    await showsWindow(page, "main.lua");
    for (const type of ["dragEnter", "dragOver", "drop"])
      await session.send("Input.dispatchDragEvent", {
        type,
        x: 600,
        y: 300,
        data: { items: [], files: [game], dragOperationsMask: 1 },
      });
    await said(page, "mapped");
    await shows(page, ".fault", "here");
  });
}

visit("the judge prints each answer once, and all of them", async (page) => {
  await drop(page, {
    "cases.txt": `Case:\n${BOXES}`.repeat(1200),
    "answers.txt": `{ 2 }\n${"{ 0, 1 }\n".repeat(1199)}`,
  });
  await showsWindow(page, "cases.txt");
  await said(page, "answers.txt");
  assert.equal(await textOf(page, "#output .answer"), Array(1200).fill("{ 0,  1 }").join("\n"));
  assert.equal((await page.$$("#output .error")).length, 1);

  await page.select("#answers", "");
  await run(page, BOXES + BOXES);
  await shows(page, "#card", "Format menu");
  await page.select("#format", "rects");
  await shows(page, "#output .answer", "{ 0,  1 }\n{ 0,  1 }");
});

visit("what is shown is what runs", async (page) => {
  await run(page, 'print("é <b>")\nsprite[0] = {colour = 1}\nwait_frame()');
  await said(page, "main.lua:2:");
  await said(page, "é <b>");
  await shows(page, ".fault", "colour");
  await edit(page, 'print("edited")');
  assert.equal(await page.$(".fault"), null);
  await page.focus("#canvas");
  await chord(page, "Control", "r");
  await said(page, "edited");
  assert.equal(await textOf(page, "#output .error"), "");

  await run(page, "exit()");
  await shows(page, "#card", "main.lua has ended");
  for (const body of ["return 1 + f()", "error(select(2, pcall(f)), 0)", '("a"):gsub(".", f)']) {
    await run(page, `local function f() ${body} end f()`);
    await said(page, "stack overflow");
    await run(page, 'print("alive")');
    await said(page, "alive");
  }
});

visit("Run stops an endless loop, and so does the guard", async (page) => {
  for (const loop of ["while true do end", '("a"):rep(99):find(("a*"):rep(40) .. "b")']) {
    await edit(page, `print("looping"); ${loop}`);

    // A busy page answers the test slowly, so these steps are taken inside it.
    const stuck = await page.evaluateHandle(async () => {
      const editor = document.querySelector(".CodeMirror").CodeMirror;

      document.getElementById("run").click();
      while (!document.getElementById("output").textContent.includes("looping"))
        await new Promise(requestAnimationFrame);
      editor.execCommand("selectAll");
      editor.replaceSelection('print("alive")', "end", "paste");
      document.getElementById("run").click();
      return document.getElementById("canvas");
    });

    await said(page, "alive");
    // Had the guard ended the loop, the same window would have reloaded.
    assert.equal(await stuck.evaluate((canvas) => canvas.isConnected), false);
  }
  await run(page, 'print(("a"):rep(99):find(("a*"):rep(40) .. "b"))');
  await said(page, "main.lua:1: 5 seconds went by");
});

visit(
  "a ROM picked in the window is a new document",
  async (page) => {
    await run(page, 'wait_frame(2) print("mine")');
    await said(page, "mine");
    await page.mouse.click(435, 50); // the window's ROMs button
    await page.mouse.click(435, 84); // the first in its menu
    await showsWindow(page, "bounce.lua");
    await until(
      async () =>
        (await textIn(page)) === fs.readFileSync(path.join(project, "roms/bounce.lua"), "utf8"),
    );
    await pick(page, "main.lua");
    await said(page, "mine");
  },
  { width: 1024, height: 768 },
);

visit("every ROM runs", async (page) => {
  for (const rom of fs.readdirSync(path.join(project, "roms")).filter((n) => n.endsWith(".lua"))) {
    const text = fs.readFileSync(path.join(project, "roms", rom), "utf8");

    await drop(page, {
      [rom]: `on_frame(function(n) if n == 2 then print("${rom} ran") end end)\n${text}`,
    });
    await said(page, `${rom} ran`);
    assert.equal(await textOf(page, "#output .error"), "", rom);
  }
});

visit("a cartridge is told how to record, and its trace plays", async (page) => {
  await drop(page, { "GAME.A26": Buffer.alloc(4096) });
  await said(page, "Run spritechip record GAME");
  await drop(page, {
    "game.trace": "spritechip trace 2\nchip tia\n0 40:9 read 02 40/C0 @F181\n2 0 end\n",
  });
  await said(page, "CXP0FB_BL is clear in the model");
});

visit("what is saved is a download", async (page, { downloads }) => {
  await edit(page, 'sprite[0] = {x = 99, y = 99, w = 9, h = 9} wait_frame(2) print("drawn")');
  await page.click("#record");
  await said(page, "drawn");
  await page.keyboard.press("F12");

  const screenshot = await downloaded(downloads, "spritechip-001.png");

  await chord(page, "Control", "s");
  await downloaded(downloads, "spritechip-001.lua");
  await page.click("#record");
  await downloaded(downloads, "recording.trace.gz");
  for (const file of ["spritechip-001.lua", "recording.trace.gz"]) {
    native(downloads, "run", file, "--headless", "--png", "again.png");
    assert.deepEqual(fs.readFileSync(path.join(downloads, "again.png")), screenshot, file);
  }
});

visit("keys go where the user looks", async (page) => {
  await run(page, BUTTON_REPORTER);
  await said(page, "ready");
  assert.equal(await focused(page), "canvas");
  await page.keyboard.down("ArrowLeft");
  await said(page, "left down");
  await chord(page, "Shift", "Tab");
  assert.equal(await focused(page), "TEXTAREA");
  await said(page, "left up");
  await page.keyboard.up("ArrowLeft");
  assert.equal(await textIn(page), BUTTON_REPORTER);

  await run(
    page,
    'for i = 1, 200 do print(i) end print("full") repeat wait_frame() until btn("a") print("more")',
  );
  await said(page, "full");
  await page.$eval("#output", (output) => (output.scrollTop = 0));
  await page.keyboard.down("z");
  await said(page, "more");
  assert.equal(await page.$eval("#output", (output) => output.scrollTop), 0);
});

visit("a failed download can be tried again", async (page) => {
  await run(page, 'print("back")');
  await said(page, "back");
  await page.evaluateOnNewDocument(() => {
    const online = fetch;

    window.fetch = (url) => (window.isOnline ? online(url) : Promise.reject(new TypeError()));
  });
  await reload(page);
  await shows(page, "#card", "could not be downloaded");
  await page.evaluate(() => (window.isOnline = true));
  await page.click("#card button");
  await said(page, "back");
});

visit(
  "the window has room at 1024 points",
  async (page) => {
    await showsWindow(page, "main.lua");
    assert.deepEqual(
      await page.$eval("#screen", (s) => [s.clientWidth, s.clientHeight]),
      [704, 768],
    );
  },
  { width: 1024, height: 768 },
);

// Firefox has no mode for phones.
if (browserName === "chromium") {
  visit(
    "a phone has touch buttons",
    async (page) => {
      await said(page, "ready");

      const { x, y } = await (await page.$('[aria-label="Left"]')).boundingBox();

      await page.touchscreen.touchStart(x + 20, y + 20);
      await said(page, "left down");
      await page.touchscreen.touchEnd();
      await said(page, "left up");
      assert.equal(await page.$eval("#screen", (screen) => screen.clientWidth), 390);
      await page.tap("#show-code");
      await page.tap("#run");
      await until(async () => (await focused(page)) === "canvas");
    },
    { width: 390, height: 740, ratio: 3, touch: true, fragment: fragmentFor(BUTTON_REPORTER) },
  );
}

async function chooseFromMenu(page, item) {
  await page.click("#menu summary");
  await page.click(item);
}

visit("the File menu makes, renames, downloads and deletes", async (page, { downloads }) => {
  const lists = (...titles) =>
    until(async () => (await textOf(page, "#documents option")) === titles.join("\n"), `${titles}`);

  await lists("main.lua");
  await chooseFromMenu(page, "#new-script");
  await lists("main.lua", "main.lua (2)");

  page.once("dialog", (dialog) => dialog.accept("my <game>"));
  await chooseFromMenu(page, "#rename");
  await lists("main.lua", "my <game>");

  await edit(page, "print('é')");
  await chooseFromMenu(page, "#download");
  assert.equal(String(await downloaded(downloads, "main.lua")), "print('é')");

  page.once("dialog", (dialog) => dialog.dismiss());
  await chooseFromMenu(page, "#delete");
  await chooseFromMenu(page, "#new-input");
  await lists("input.txt", "main.lua", "my <game>");

  page.once("dialog", (dialog) => dialog.accept());
  await chooseFromMenu(page, "#delete");
  await lists("main.lua", "my <game>");
});

visit("the File menu opens a script with its module", async (page, { downloads }) => {
  const files = { "game.lua": "print(require 'words')", "words.lua": "return 'chosen'" };

  for (const [name, text] of Object.entries(files))
    fs.writeFileSync(path.join(downloads, name), text);
  await page.waitForSelector("#documents option");

  const [chooser] = await Promise.all([
    page.waitForFileChooser(),
    chooseFromMenu(page, "#open-chooser"),
  ]);

  await chooser.accept(Object.keys(files).map((name) => path.join(downloads, name)));
  await said(page, "chosen");
});
