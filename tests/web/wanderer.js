// A tester who does anything at all, and keeps a count of their own of the games that they play.
import assert from "node:assert/strict";
import { join } from "node:path";
import { folder, host, levelOf, pageOf, run, sortLevel, testerIn, write } from "./studio.js";

const levels = [
  sortLevel("AB/BA/-/-", { moveLimit: 3 }),
  // It cannot be won.
  sortLevel("AB/BA/-/-", { moveLimit: 2, id: "second" }),
  levelOf("first-stacks.json"),
];
const hexLevel = 2;
/** No wander ends before it has had each of these. */
const landmarks = [
  "won",
  "lost",
  "gaveUp",
  "skip",
  "continue",
  "use-undo",
  "other version",
  "reload",
  "pick a level",
  "back from end",
];

/** One pack before and after its designer has renamed it and its files, and done away with undos. */
export async function hostBothVersions() {
  const versionOf = (name, freeUndos) =>
    pageOf(name, Object.fromEntries(levels.map((level, index) => [`${name}-${index}.json`, level])), {
      hint: "solver",
      economy: { freeHints: 100, freeUndos, undosPerAd: 0 },
    });
  const address = await host({ "/before": versionOf("before", 100), "/after": versionOf("after", 0) });
  return [`${address}/before`, `${address}/after`];
}

export class Wanderer {
  /** All that were begun, and the one that each level has now. */
  games = [];
  current = [];
  level = 0;
  version = 0;
  trail = [];

  constructor(hands, urls, seed) {
    Object.assign(this, { hands, urls, seed, state: seed });
  }

  get game() {
    return this.current[this.level];
  }

  missed() {
    const had = [...this.trail, ...this.games.map(({ ending }) => ending)];
    return landmarks.filter((name) => !had.includes(name));
  }

  below(limit) {
    this.state = (Math.imul(this.state, 1664525) + 1013904223) >>> 0;
    return Math.floor((this.state / 2 ** 32) * limit);
  }

  begin() {
    this.current[this.level] = { level: this.level, ending: "unfinished", moves: 0, steps: [] };
    this.games.push(this.game);
    this.isCareless = this.below(3) === 0;
  }

  arriveAt(level) {
    this.level = level;
    if (!["unfinished", "lost"].includes(this.game?.ending)) this.begin();
  }

  async shownMoves() {
    const number = Number(/\d+/.exec(await this.hands.text("#moves"))[0]);
    const { moveLimit } = levels[this.level];
    return moveLimit ? moveLimit - number : number;
  }

  /** After a touch of the board, which may or may not have made a move. */
  async noteMove() {
    if ((await this.shownMoves()) === this.game.moves) return;
    this.game.moves++;
    this.game.steps.push("move");
    if (await this.hands.canTap("#use-hint")) return;
    if (this.below(3) === 0) await this.load();
    await this.hands.until(() => document.getElementById("end").open);
    this.game.ending = (await this.hands.text("#end-title")) === "Well done!" ? "won" : "lost";
  }

  async play() {
    const { hands, game } = this;
    const before = game.moves;
    if (this.level === hexLevel || !this.isCareless) await hands.tap("#use-hint");
    const [from, to] = [await hands.box("#hint-from"), await hands.box("#hint-to")];
    if (from && this.level === hexLevel) {
      await hands.drag(from, to);
      return this.noteMove();
    }
    for (let taps = 0; taps < 12 && game.moves === before && this.level !== hexLevel; taps++) {
      await (from && taps < 2 ? hands.drag([from, to][taps]) : hands.tapContainer(this.below(4), 4));
      await this.noteMove();
    }
  }

  async load() {
    const hadHint = (await this.hands.box("#hint-from")) !== null;
    await this.hands.goTo(this.urls[this.version]);
    await this.hands.hasStarted();
    if (hadHint) assert.ok(await this.hands.box("#hint-from"), "the hint is gone");
  }

  /** What can be done now, by name, with a weight and the way to do it. */
  async choices() {
    const { hands, game } = this;
    const choices = [];
    const missed = this.missed();
    const offer = (name, weight, act) =>
      choices.push(...Array(missed.includes(name) ? 3 * weight : weight).fill({ name, act }));
    const usable = await hands.ask(() =>
      [...document.querySelectorAll("button[id]:enabled:not([hidden])")]
        .filter((each) => getComputedStyle(each).visibility === "visible")
        .map(({ id }) => id),
    );
    const button = (id, weight, follow = () => {}) => {
      if (usable.includes(id)) offer(id, weight, () => hands.tap(`#${id}`).then(follow));
    };
    const giveUp = () => {
      if (game.ending === "unfinished") game.ending = "gaveUp";
    };
    offer("reload", 1, () => this.load());
    offer("other version", 1, () => ((this.version = 1 - this.version), this.load()));
    const sheet = await hands.sheet();
    if (sheet) offer(`back from ${sheet}`, 3, () => hands.pressBack());
    if (sheet === "menu") {
      const level = this.below(levels.length);
      offer("pick a level", 9, () => hands.openLevel(level + 1).then(() => this.arriveAt(level)));
      button("give-up", 4, giveUp);
    } else if (sheet === "end") {
      const isLost = game.ending === "lost";
      if (isLost) button("go-on", 3, () => this.begin());
      else if (this.level < hexLevel) button("go-on", 3, () => this.arriveAt(this.level + 1));
      button("go-back", 3, () => isLost || this.begin());
      button("skip", 6, () => (this.begin(), this.arriveAt(this.level + 1)));
    } else if (!sheet) {
      offer("leave and come back", 1, async () => {
        await hands.goTo(`${this.urls[0]}/elsewhere`);
        await hands.goBack();
        await hands.hasStarted();
      });
      if (game.ending === "unfinished") offer("play", 22, () => this.play());
      button("continue", 4);
      button("open-menu", 5);
      button("open-rules", 1);
      button("restart", 1, () => (giveUp(), this.begin()));
      button("use-hint", 1);
      button("use-undo", game.ending === "lost" ? 8 : 2, () => {
        Object.assign(game, { ending: "unfinished", moves: game.moves - 1 });
        game.steps.push("undo");
      });
    }
    return choices;
  }

  async checkScreen() {
    const { hands, game } = this;
    assert.equal(await hands.text("#number"), `Level ${this.level + 1}`);
    assert.equal(await this.shownMoves(), game.moves);
    assert.equal(await hands.canTap("#use-hint"), game.ending === "unfinished");
    if (game.ending === "unfinished") assert.notEqual(await hands.sheet(), "end");
    else if (game.ending !== "lost")
      await hands.until(() => getComputedStyle(document.getElementById("continue")).visibility === "visible");
  }

  async checkResults() {
    if ((await this.hands.sheet()) === "rules") await this.hands.pressBack();
    const code = await this.hands.copyResults();
    const byLevel = (games) => games.toSorted((a, b) => a.level - b.level);
    const played = byLevel(this.games.filter(({ steps }) => steps.length > 0));
    const sent = testerIn(code).games.map(({ level, ending, moves, actions }) => ({
      level: Number(/\d/.exec(level)[0]),
      ending,
      moves,
      steps: actions.map(([, kind]) => kind).filter((kind) => kind !== "hint"),
    }));
    assert.deepEqual(byLevel(sent), played);
    const out = join(folder, "wandered.csv");
    const rows = run("report", join(folder, "after"), "--out", out, "--players", write("wandered.txt", code));
    assert.deepEqual(
      rows.map((row) => row.playerAttempts ?? 0),
      levels.map((_, level) => played.filter((game) => game.level === level).length),
    );
  }

  async wander(steps) {
    await this.hands.goTo(this.urls[0]);
    await this.hands.hasStarted();
    this.begin();
    try {
      while (this.trail.length < steps || this.missed().length > 0) {
        assert.ok(this.trail.length < steps + 400, `it never had: ${this.missed()}`);
        const choices = await this.choices();
        const { name, act } = choices[this.below(choices.length)];
        this.trail.push(name);
        await act();
        await this.checkScreen();
      }
      await this.checkResults();
    } catch (cause) {
      throw new Error(`with seed ${this.seed}, after: ${this.trail.join(", ")}`, { cause });
    }
  }
}
