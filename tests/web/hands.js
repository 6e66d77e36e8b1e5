// What a tester does in any browser. A subclass has `ask`, `tap`, `drag`, `pressBack`, `goTo` and `goBack`.
import { setTimeout as sleep } from "node:timers/promises";

export class Hands {
  /** Until the function gives something in the page, which is returned. */
  async until(question, argument) {
    for (const end = Date.now() + 60_000; Date.now() < end; await sleep(30)) {
      // A page that is being left answers with an error.
      const answer = await this.ask(question, argument).catch(() => undefined);
      if (answer) return answer;
    }
    throw new Error(`this never held: ${question} (${argument})`);
  }

  hasStarted() {
    return this.until(() => document.getElementById("use-hint") !== null);
  }

  text(selector) {
    return this.ask((selector) => document.querySelector(selector).textContent, selector);
  }

  /** Where it is on the screen; null if it is not shown. */
  box(selector) {
    return this.ask((selector) => {
      const element = document.querySelector(selector);
      if (!element?.getClientRects().length || getComputedStyle(element).visibility === "hidden") return null;
      const { left, top, right, bottom, width, height } = element.getBoundingClientRect();
      return { left, top, right, bottom, width, height, x: left + width / 2, y: top + height / 2 };
    }, selector);
  }

  async canTap(selector) {
    return (await this.box(`${selector}:enabled`)) !== null;
  }

  /** The id of the dialog that lies on top; empty for none. */
  sheet() {
    return this.ask(() => [...document.querySelectorAll("dialog[open]")].at(-1)?.id ?? "");
  }

  async openLevel(number) {
    if ((await this.sheet()) !== "menu") await this.tap("#open-menu");
    await this.tap(`#levels button:nth-of-type(${number})`);
  }

  /** Taps a container of a level that has that many in one row, at the height of an item from 0 to 1. */
  async tapContainer(index, count, height = 0.5) {
    const [top, helps] = [await this.box("#top"), await this.box("#helps")];
    const y = (top.bottom + helps.top) / 2 + (0.5 - height) * (helps.width / count);
    await this.drag({ x: helps.left + (helps.width * (index + 0.5)) / count, y });
  }

  /** Makes the move that the hint shows. */
  async followHint({ drags }) {
    if (!(await this.box("#hint-from"))) await this.tap("#use-hint");
    const [from, to] = [await this.box("#hint-from"), await this.box("#hint-to")];
    const before = await this.text("#moves");
    if (drags) await this.drag(from, to);
    else for (const point of [from, to]) await this.drag(point);
    await this.until((text) => document.getElementById("moves").textContent !== text, before);
  }

  async win(how) {
    while (await this.canTap("#use-hint")) await this.followHint(how);
    await this.until(() => document.getElementById("end").open);
  }

  /** What "Copy as text" gives. It leaves the sheet open. */
  async copyResults() {
    if (!(await this.sheet())) await this.tap("#open-menu");
    if ((await this.sheet()) !== "send") await this.tap(`#${await this.sheet()}-send`);
    await this.tap("#copy");
    await this.until(() => document.getElementById("sent").textContent);
    return this.ask(() => document.getElementById("code").value);
  }
}
