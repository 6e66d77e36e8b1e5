import assert from "node:assert/strict";
import { after, test } from "node:test";
import { launch, Phone } from "./phone.js";
import { host, levelOf, pageOf, sortLevel } from "./studio.js";

const browser = await launch({ hasWebGl: false });
after(() => browser.close());

const crowded = sortLevel("AB/BA/-/-/-", { moveLimit: 9 });
Object.assign(crowded, { rules: { move: "wholeRun", win: "full", completed: "seals" } });
Object.assign(crowded.containers[0], { bombs: [{ at: 0, moves: 1 }] });
Object.assign(crowded.containers[3], { only: "red" });
Object.assign(crowded.containers[4], { lock: 1 });
const levels = {
  "crowded.json": crowded,
  "plain.json": sortLevel("AB/BA/-/-", { moveLimit: 2 }),
  "hex.json": levelOf("first-stacks.json"),
};
const url = `${await host({ "/": pageOf("lessons", levels, { economy: { boosters: ["container", "shuffle"] } }) })}/`;
const open = (size) => Phone.open(browser, url, { size });

test("a rule can be read again, by a tap, on the loss sheet and under the help button", async () => {
  const phone = await open([360, 800]);
  await phone.tap("#close-card");
  await phone.tapContainer(4, 5);
  assert.match(await phone.text("#notice"), /^A padlock shows how many more/);
  await phone.tapContainer(1, 5);
  await phone.tapContainer(3, 5);
  assert.match(await phone.text("#notice"), /takes only another color\. A container with a color mark/);
  await phone.tapContainer(1, 5);
  await phone.tapContainer(2, 5);
  await phone.until(() => document.getElementById("end").open);
  assert.match(await phone.text("#end"), /A bomb went off\s+Uncover a bomb before/);
  await phone.tap("#go-on");
  assert.doesNotMatch(await phone.text("#lessons"), /bomb/);
  await phone.tap("#open-rules");
  assert.match(await phone.text("#all-rules"), /Tap a container.*Uncover a bomb.*Extra adds.*Shuffle gives/);
  await phone.tap("#close-rules");

  await phone.openLevel(2);
  assert.match(await phone.text("#lessons"), /^Changed Pieces move one at a time\.Changed A complete/);
  await phone.tapContainer(0, 4);
  await phone.tapContainer(2, 4);
  assert.equal(await phone.text("#moves"), "1 move left");
  await phone.tap("#use-container");
  assert.match(await phone.text("#notice"), /^Extra adds an empty container\. The real game shows an ad/);
  await phone.tap("#use-shuffle");
  assert.match(await phone.text("#notice"), /^Shuffle gives.*Tap a marked container/);

  await phone.openLevel(3);
  assert.match(await phone.text("#lessons"), /or the stacks run out/);
  assert.equal(await phone.text("#stacks"), "6 stacks left");
  await phone.followHint({ drags: true });
  assert.equal(await phone.text("#stacks"), "5 stacks left");
  assert.deepEqual(phone.complaints, []);
});

test("a timer stands until the first move, and then runs out", async () => {
  const timed = { "timed.json": sortLevel("AB/BA/-/-", { format: 3, timeLimit: 3 }) };
  const phone = await Phone.open(browser, `${await host({ "/": pageOf("timed", timed) })}/`);
  await phone.tap("#close-card");
  assert.match(await phone.text("#clock"), /0:03/);
  await phone.tapContainer(0, 4);
  await phone.tapContainer(2, 4);
  await phone.until(() => document.getElementById("end").open);
  assert.match(await phone.text("#end"), /time/i);
  assert.deepEqual(phone.complaints, []);
});

for (const [width, height, top] of [
  [320, 568, 20],
  [667, 320, 0],
  [393, 852, 59],
]) {
  test(`at ${width} × ${height}, the card leaves the board its room, and each sheet fits`, async () => {
    const phone = await open([width, height]);
    await phone.touches.send("Emulation.setSafeAreaInsetsOverride", { insets: { top } });
    const fits = async (selector) => {
      const box = await phone.box(selector);
      assert.ok(
        box.top >= top && box.bottom <= height && box.right <= width,
        `${selector}: ${JSON.stringify(box)}`,
      );
      return box;
    };
    const card = await fits("#card");
    assert.ok(width > height || card.height < height / 4);
    await phone.tap("#close-card");
    assert.ok((await phone.box("#top")).bottom < card.top);

    await phone.tap("#open-rules");
    await fits("#close-rules");
    await phone.pressBack();
    await phone.tap("#open-menu");
    // As long as a large pack's.
    await phone.ask(() => {
      const list = document.getElementById("levels");
      for (let level = 0; level < 200; level++) list.append(list.lastChild.cloneNode(true));
    });
    for (const selector of ["#menu", "#give-up"]) await fits(selector);
    await phone.tap("#give-up");
    await phone.until(() => document.getElementById("end").open);
    await fits("#end-send");
    assert.ok((await fits("#note")).height > 55);
  });
}

test("where scripts do not run, there is a picture of the level and what to ask for", async () => {
  const page = await (await browser.newContext({ javaScriptEnabled: false })).newPage();
  await page.goto(url);
  assert.match(await page.innerText("body"), /^lessons\s+This is only a picture.*ask the sender for a link/s);
  assert.equal(await page.evaluate(() => document.querySelector("#waiting img").naturalWidth), 560);
  assert.ok(await page.isVisible("#waiting img"));
});
