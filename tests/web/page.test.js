import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { launch, Phone, withoutWebGl } from "./phone.js";
import { folder, host, levelOf, run, sample, write } from "./studio.js";

const markup = `</script></title><img src=x onerror="console.log(1)">{assets}$&`;

write("sort.json", { ...levelOf("first-pour.json"), name: markup });
write("hex.json", levelOf("first-stacks.json"));
write("pack.json", { format: 1, name: markup, hint: "solver", levels: ["sort.json", "hex.json"] });
const [{ file }] = run("share", folder, "--out", join(folder, "play.html"));
const url = pathToFileURL(file).href;
const browser = await launch({ hasWebGl: true });

after(() => browser.close());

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
  await page.waitForSelector("#end[open]");
  await phone.pressBack();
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
  assert.match(await page.textContent("#sent"), /results-Ána\.json/);
  await page.tap("#copy");
  await page.waitForSelector("#sent:has-text('Copied')");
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
  const withoutStorage = () => {
    Object.defineProperty(window, "localStorage", {
      get: () => {
        throw new Error("denied");
      },
    });
  };
  const phone = await Phone.open(browser, url, {
    size: [800, 360],
    hasTouch: false,
    prepare: [withoutWebGl, withoutStorage],
  });
  assert.match(await phone.page.textContent("#lessons"), /keeps nothing.*no WebGL/);
  assert.ok((await phone.bluePixels()) > 1000);
  await phone.win({ drags: false });
  await phone.page.click("#go-on");
  await phone.win({ drags: true });
  assert.deepEqual(phone.complaints, []);
});

test("a booster can be called off, and a hint with no win left costs nothing", async () => {
  const stuck = { ...levelOf("first-pour.json"), moveLimit: 2, solution: undefined };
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

test("the zip holds only index.html, which plays and copies its results in another site's frame", async () => {
  const [zip] = run("share", folder, "--out", join(folder, "play.zip"));
  assert.equal(zip.bytes, statSync(zip.file).size);
  assert.equal(execFileSync("unzip", ["-Z1", zip.file]).toString(), "index.html\n");
  const index = execFileSync("unzip", ["-p", zip.file], { maxBuffer: 1e7 }).toString();
  assert.equal(index, readFileSync(file, "utf8"));

  const game = `${await host({ "/html/1/index.html": index })}/html/1/index.html`;
  const page = await browser.newPage();
  await page.addInitScript(withoutWebGl);
  await page.goto(await host({ "/": `<iframe src="${game}" width="360" height="640"></iframe>` }));
  const frame = page.frameLocator("iframe");
  for (const id of ["use-hint", "open-menu", "menu-send", "copy"]) await frame.locator(`#${id}`).click();
  assert.match(await frame.locator("#sent:not(:empty)").textContent(), /^Copied/);
});

test("the artist's images show with WebGL and without", async () => {
  // One blue pixel, in a level that has nothing else blue.
  const blue = "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAIAAACQd1PeAAAADElEQVQI12NgYPgPAAEDAQDZqt2zAAAAAElFTkSuQmCC";
  writeFileSync(join(folder, "blue.png"), Buffer.from(blue, "base64"));
  const containers = [["red", "amber"], ["amber", "red"], []].map((items) => ({ capacity: 2, items }));
  const level = write("warm.json", { format: 1, kind: "sort", containers });
  for (const [art, prepare] of [
    [{}],
    [{ panel: "blue.png" }],
    [{ shelf: "blue.png" }],
    [{ shelf: "blue.png" }, withoutWebGl],
  ]) {
    const pigments = [
      { name: "red", color: "#dc2b4c" },
      { name: "amber", color: "#f9b923" },
    ];
    const theme = write("look.json", { format: 3, pigments, art });
    const [page] = run("share", level, "--theme", theme, "--out", join(folder, "art.html"));
    const phone = await Phone.open(browser, pathToFileURL(page.file).href, { prepare });
    assert.equal((await phone.bluePixels()) > 3000, Object.keys(art).length > 0, JSON.stringify(art));
    assert.deepEqual(phone.complaints, []);
    await phone.page.close();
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
