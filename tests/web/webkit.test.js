import assert from "node:assert/strict";
import { after, test } from "node:test";
import { host, levelOf, pageOf, testerIn } from "./studio.js";
import { hostBothVersions, Wanderer } from "./wanderer.js";
import { WebKit } from "./webkit.js";

const browser = await WebKit.launch();
after(() => browser.close());

test("WebKit draws with WebGL, wins both games, and copies the results to the clipboard", async () => {
  const levels = { "sort.json": levelOf("first-pour.json"), "hex.json": levelOf("first-stacks.json") };
  const page = pageOf("both", levels, { hint: "solver" });
  const address = await host({ "/": page, "/chat": "<textarea></textarea>" });
  await browser.goTo(`${address}/`);
  await browser.hasStarted();
  assert.doesNotMatch(await browser.text("#lessons"), /no WebGL|keeps nothing/);
  await browser.win({ drags: false });
  await browser.tap("#go-on");
  await browser.win({ drags: true });
  const code = await browser.copyResults();
  assert.match(await browser.text("#sent"), /^Copied/);
  assert.deepEqual(
    testerIn(code).games.map(({ ending }) => ending),
    ["won", "won"],
  );

  await browser.goTo(`${address}/chat`);
  await browser.tap("textarea");
  await browser.paste();
  assert.equal(await browser.until(() => document.querySelector("textarea").value), code);
});

test("the results hold exactly the games that were played in WebKit", async () => {
  await new Wanderer(browser, await hostBothVersions(), 3).wander(40);
});
