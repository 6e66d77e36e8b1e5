import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { fileURLToPath, pathToFileURL } from "node:url";
import { launch, Phone } from "./phone.js";

const folder = mkdtempSync(join(tmpdir(), "page-"));
const sample = fileURLToPath(new URL("../../resources/sample-pack", import.meta.url));
const markup = `</script></title><img src=x onerror="console.log(1)">{assets}$&`;

function run(...words) {
  const output = execFileSync(process.env.STACKWRIGHT_CLI, [...words, "--json"], {
    env: { ...process.env, XDG_CACHE_HOME: folder },
    stdio: "pipe",
  });
  return output
    .toString()
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
}

function write(name, contents) {
  writeFileSync(join(folder, name), typeof contents === "string" ? contents : JSON.stringify(contents));
  return join(folder, name);
}

const levelOf = (name) => JSON.parse(readFileSync(join(sample, "levels", name), "utf8"));
write("sort.json", { ...levelOf("first-pour.json"), name: markup });
write("hex.json", levelOf("first-stacks.json"));
write("pack.json", { format: 1, name: markup, hint: "solver", levels: ["sort.json", "hex.json"] });
const [{ file }] = run("share", folder, "--out", join(folder, "play.html"));
const url = pathToFileURL(file).href;
const browser = await launch();

after(async () => {
  await browser.close();
  rmSync(folder, { recursive: true });
});

test("a phone wins both games, reloads, and hands over results that the command line reads", async () => {
  const phone = await Phone.open(browser, url);
  const { page } = phone;
  assert.equal(await page.textContent("#name"), markup);
  assert.equal(await page.title(), markup);
  assert.match(await page.textContent("#lessons"), /Tap a container.*are recorded/);
  assert.ok((await phone.bluePixels()) > 2000);

  await phone.followHint({ drags: false });
  await page.reload();
  await page.waitForSelector("#use-hint");
  assert.equal(await page.textContent("#moves"), "Moves 1");
  await phone.win({ drags: false });
  assert.equal(await page.locator("#end-stars .lit").count(), 3);
  await page.tap("[aria-label=Good]");
  await page.fill("#note", markup);
  await page.tap("#go-on");

  assert.match(await page.textContent("#lessons"), /Drag a stack/);
  await phone.followHint({ drags: true });
  await page.tap("#restart");
  await phone.win({ drags: true });
  await page.reload();
  await page.tap("#open-menu");
  assert.equal(await page.locator("#levels .lit").count(), 6);
  const frames = await page.evaluate(() => window.framesAsked);
  await page.waitForTimeout(500);
  assert.equal(await page.evaluate(() => window.framesAsked), frames);

  await page.tap("#menu-send");
  await page.fill("#tester", "Ána");
  const [download] = await Promise.all([page.waitForEvent("download"), page.tap("#save")]);
  await download.saveAs(join(folder, "results.txt"));
  assert.equal(JSON.parse(readFileSync(join(folder, "results.txt"), "utf8")).tester.name, "Ána");
  await page.tap("#copy");
  await page.waitForSelector("#sent:not(:empty)");
  const chat = write(
    "chat.txt",
    `Here you go!\r\n> ${(await page.inputValue("#code")).replaceAll("\n", "\r\n> ")} thanks`,
  );
  for (const results of [[join(folder, "results.txt")], [chat], [chat, join(folder, "results.txt")]]) {
    const [sort, hex] = run("report", folder, "--out", join(folder, "review.csv"), "--players", ...results);
    assert.deepEqual(
      [sort.playerAttempts, sort.playerWinRate, hex.playerAttempts, hex.playerWinRate],
      [1, 1, 2, 0.5],
    );
    assert.equal(sort.testerNotes, `Tester 1, 4 of 5: ${markup}`);
  }
  assert.deepEqual([...phone.complaints, ...phone.requests], []);
});

test("sideways with a mouse, and without WebGL or storage, it says so and can be won", async () => {
  const prepare = () => {
    const context = HTMLCanvasElement.prototype.getContext;
    HTMLCanvasElement.prototype.getContext = function (kind) {
      return kind === "2d" ? context.call(this, kind) : null;
    };
    Object.defineProperty(window, "localStorage", {
      get: () => {
        throw new Error("denied");
      },
    });
  };
  const phone = await Phone.open(browser, url, { size: [800, 360], hasTouch: false, prepare });
  assert.match(await phone.page.textContent("#lessons"), /keeps nothing.*no WebGL/);
  assert.ok((await phone.bluePixels()) > 1000);
  await phone.win({ drags: false });
  await phone.page.click("#go-on");
  await phone.win({ drags: true });
  assert.deepEqual(phone.complaints, []);
});

test("a booster can be called off, and a hint with no win left costs nothing", async () => {
  const stuck = { ...levelOf("first-pour.json"), moveLimit: 2, solution: undefined };
  mkdirSync(join(folder, "helped"));
  write("helped/stuck.json", stuck);
  const economy = { boosters: ["shuffle"] };
  const pack = write("helped/pack.json", { format: 1, economy, levels: ["stuck.json"] });
  const [shared] = run("share", pack, "--out", join(folder, "helped.html"));
  const phone = await Phone.open(browser, pathToFileURL(shared.file).href);
  const { page } = phone;
  await page.tap("#use-shuffle");
  assert.match(await page.textContent("#notice"), /Tap a marked container/);
  assert.ok(await page.isDisabled("#use-hint"));
  await page.tap("#use-shuffle");
  assert.ok(await page.isHidden("#notice"));

  await phone.followHint({ drags: false });
  for (let press = 0; press < 4; press++) await page.tap("#use-hint");
  assert.match(await page.textContent("#notice"), /No win is left.*Undo/);
  assert.equal(await page.textContent("#use-hint b"), "1");
  assert.equal(await page.getAttribute("#use-undo", "class"), "suggested");
  assert.deepEqual(phone.complaints, []);
});

test("damaged progress is set aside", async () => {
  const phone = await Phone.open(browser, url);
  await phone.followHint({ drags: false });
  await phone.page.evaluate(() => {
    for (const key of Object.keys(localStorage)) localStorage[key] = localStorage[key].slice(0, 99);
  });
  await phone.page.reload();
  await phone.page.waitForSelector("#use-hint");
  assert.match(await phone.page.textContent("#lessons"), /could not be read/);
});

test("a served page says that it sends, sends, and follows an edit", async () => {
  const state = { version: "1", loads: 0, results: "" };
  const server = createServer(async (request, response) => {
    let body = "";
    for await (const piece of request) body += piece;
    if (request.url === "/token/results") state.results = body;
    if (request.url !== "/token/") return response.end(state.version);
    state.loads++;
    const page = readFileSync(file, "utf8").replace('data-served=""', `data-served="${state.version}"`);
    response
      .setHeader("Content-Type", "text/html")
      .end(page.replace("connect-src 'none'", "connect-src 'self'"));
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  const phone = await Phone.open(browser, `http://127.0.0.1:${server.address().port}/token/`);
  try {
    assert.match(await phone.page.textContent("#lessons"), /sent to the designer's computer/);
    await Promise.all([phone.page.waitForResponse(/results$/), phone.win({ drags: false })]);
    assert.equal(JSON.parse(state.results).tester.games[0].ending, "won");
    await phone.page.tap("#go-on");
    state.version = "2";
    await phone.page.waitForEvent("load");
    await phone.page.waitForSelector("#use-hint");
    assert.deepEqual([state.loads, await phone.page.textContent("#number")], [2, "Level 2"]);
  } finally {
    await phone.page.close();
    server.close();
  }
});

test("the sample pack is under 1 MB, and each of its levels opens", async () => {
  const [page] = run("share", sample, "--out", join(folder, "sample.html"));
  assert.ok(statSync(page.file).size < 1e6);
  const phone = await Phone.open(browser, pathToFileURL(page.file).href, { size: [240, 400] });
  for (let level = 0; level < page.levels; level++) {
    await phone.page.dispatchEvent("#open-menu", "click");
    await phone.page.locator("#levels button").nth(level).dispatchEvent("click");
    assert.equal(await phone.page.textContent("#number"), `Level ${level + 1}`);
  }
  assert.deepEqual(phone.complaints, []);
});
