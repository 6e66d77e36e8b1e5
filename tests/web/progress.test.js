import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { launch, Phone } from "./phone.js";
import { host, levelOf, pageOf, sortLevel, testerIn } from "./studio.js";
import { hostBothVersions, Wanderer } from "./wanderer.js";

const browser = await launch({ hasWebGl: false });
after(() => browser.close());

const endingsIn = (code) => testerIn(code).games.map(({ ending }) => ending);

test("the results hold exactly the games that were played, wherever a tester wanders", async (context) => {
  const urls = await hostBothVersions();
  for (const seed of (process.env.WANDER_SEEDS ?? "1").split(" ").map(Number)) {
    const phone = await Phone.open(browser, urls[0], { size: [320, 568] });
    const wanderer = new Wanderer(phone, urls, seed);
    await wanderer.wander(80);
    assert.deepEqual(phone.complaints, []);
    await phone.page.close();
    context.diagnostic(
      `seed ${seed}: ${wanderer.games.map((game) => `${game.ending} ${game.steps.length}`)}`,
    );
  }
});

test("release 2's progress opens whole under another name, and a stranger's stays apart", async () => {
  const stored = readFileSync(new URL("../releases/2/results.json", import.meta.url), "utf8");
  const released = (name) =>
    JSON.parse(readFileSync(new URL(`../releases/2/pack/levels/${name}`, import.meta.url), "utf8"));
  const address = await host({
    "/renamed": pageOf("renamed", {
      "a.json": released("first-pour.json"),
      "b.json": released("mow-the-lawn.json"),
    }),
    "/stranger": pageOf("stranger", { "levels/first-pour.json": sortLevel("AB/BA/-") }),
  });
  const phone = await Phone.open(browser, `${address}/stranger`);
  await phone.ask((stored) => {
    localStorage.clear();
    localStorage["stackwright/Old name/results"] = stored;
  }, stored);
  await phone.goTo(`${address}/stranger`);
  await phone.hasStarted();
  assert.deepEqual(endingsIn(await phone.copyResults()), []);

  await phone.goTo(`${address}/renamed`);
  await phone.hasStarted();
  assert.equal(await phone.text("#end-title"), "Well done!");
  await phone.pressBack();
  await phone.tap("#open-menu");
  assert.equal(await phone.page.locator("#levels .lit").count(), 6);
  assert.deepEqual(testerIn(await phone.copyResults()), JSON.parse(stored).tester);
});

test("a second tab does not write over what the first has played", async () => {
  const url = `${await host({ "/": pageOf("tabs", { "a.json": sortLevel("AB/BA/-") }) })}/`;
  const phone = await Phone.open(browser, url);
  const other = await phone.page.context().newPage();
  await other.goto(url);
  await other.waitForSelector("#use-hint");
  await phone.win({ drags: false });
  await other.evaluate(() => dispatchEvent(new Event("focus")));
  await other.waitForSelector("#end[open]");
});

test("a served page sends what is new, also from a tab that is closed in mid-level, and follows an edit", async () => {
  const page = pageOf("served", { "a.json": sortLevel("AB/BA/-"), "b.json": levelOf("first-pour.json") });
  const state = { version: "1", loads: 0, sendings: [] };
  const address = await host({
    "/token/": () => {
      state.loads++;
      return page
        .replace('data-served=""', `data-served="${state.version}"`)
        .replace("connect-src 'none'", "connect-src 'self'");
    },
    "/token/version": () => state.version,
    "/token/results": (body) => {
      state.sendings.push(
        JSON.parse(body)
          .tester.games.map(({ ending, moves }) => `${ending} ${moves}`)
          .join(),
      );
      return "";
    },
  });
  const arrival = async (sending) => {
    for (let tries = 0; tries < 400 && state.sendings.at(-1) !== sending; tries++)
      await new Promise((wake) => setTimeout(wake, 50));
    assert.equal(state.sendings.at(-1), sending);
  };
  const phone = await Phone.open(browser, `${address}/token/`);
  assert.match(await phone.text("#lessons"), /sent to the designer's computer/);
  await phone.win({ drags: false });
  await arrival("won 3");
  await phone.tap("#go-on");
  await phone.followHint({ drags: false });
  await arrival("unfinished 1");

  state.version = "2";
  await phone.page.waitForEvent("load");
  await phone.hasStarted();
  assert.deepEqual([state.loads, await phone.text("#number")], [2, "Level 2"]);
  await arrival("won 3,unfinished 1");
  // From here on, nothing but the closing of the tab can send.
  await phone.ask(() => void (window.fetch = () => new Promise(() => {})));
  await phone.followHint({ drags: false });
  await phone.page.close({ runBeforeUnload: true });
  await arrival("unfinished 2");
});
