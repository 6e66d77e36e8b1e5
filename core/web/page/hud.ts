import type { Level } from "./assets";
import { drawing, make, part, stars } from "./dom";
import type { Help, HelpName, Point, Status } from "./game";

const helpTitles: Record<HelpName, string> = {
  undo: "Undo",
  hint: "Hint",
  container: "Extra",
  hammer: "Hammer",
  refresh: "Re-deal",
  cell: "Open",
  shuffle: "Shuffle",
  unblock: "Unblock",
  swap: "Swap",
};

/** What stands around the board. */
export class Hud {
  private readonly shown = new Map<string, string>();
  private noticeTimer = 0;

  constructor(private readonly use: (help: HelpName) => void) {}

  /** `remarks` go under the lessons, in small print. */
  show(status: Status, level: Level, remarks: string[]): void {
    part("number").textContent = `Level ${level.number}`;
    part("name").textContent = level.name;
    part("moves").textContent =
      status.moveLimit === undefined
        ? `Moves ${status.moves}`
        : `${status.moveLimit - status.moves} moves left`;
    part("stars").replaceChildren(...(status.threeStarMoves === undefined ? [] : stars(status.stars)));
    part("goal").replaceChildren(...status.goal.map((goal) => this.chipOf(goal, level)));
    part("lessons").replaceChildren(
      ...status.lessons.map((text) => make("p", "", text)),
      ...remarks.map((text) => make("p", "small", text)),
    );
    // A button must not be replaced under a finger, nor a gesture start over, for no reason.
    if (this.isNew("helps", status.helps)) {
      part("helps").replaceChildren(...status.helps.map((help) => this.buttonOf(help)));
    }
    if (this.isNew("prompt", status.prompt)) this.say(status.prompt, true);
    if (status.notice) this.say(status.notice);
    if (this.isNew("hint", status.hint ?? null)) this.showGesture(status.hint, status.drags);
  }

  private say(text: string, stays = false): void {
    const notice = part("notice");
    notice.textContent = text;
    notice.hidden = !text;
    clearTimeout(this.noticeTimer);
    if (!stays) this.noticeTimer = setTimeout(() => (notice.hidden = true), 3500);
  }

  private isNew(key: string, value: unknown): boolean {
    const before = this.shown.get(key);
    this.shown.set(key, JSON.stringify(value));
    return before !== this.shown.get(key);
  }

  private chipOf({ label, color, done, needed }: Status["goal"][number], level: Level): HTMLElement {
    const chip = make("span", "chip", `${done} / ${needed} ${label}`);
    chip.style.setProperty("--done", `${(100 * done) / needed}%`);
    if (color !== undefined) {
      chip.insertBefore(make("i", ""), chip.firstChild).style.background = level.art.colors[color]?.css ?? "";
    }
    return chip;
  }

  private buttonOf(help: Help): HTMLElement {
    const button = make("button", "", drawing("use", "href", `#icon-${help.name}`), helpTitles[help.name]);
    if (help.left !== undefined)
      button.append(help.costsAd ? make("b", "ad", "AD") : make("b", "", String(help.left)));
    button.id = `use-${help.name}`;
    button.classList.toggle("suggested", help.isSuggested);
    button.disabled = !help.isUsable;
    button.ariaPressed = String(help.isAimed);
    button.addEventListener("click", () => {
      this.use(help.name);
    });
    return button;
  }

  private showGesture(ends: [Point, Point] | undefined, drags: boolean): void {
    const finger = part("finger", SVGElement);
    for (const motion of finger.getAnimations()) motion.cancel();
    part("hint").hidden = !ends;
    part("hint").classList.toggle("drags", drags);
    if (!ends) return;
    const { left, top } = part("board").getBoundingClientRect();
    const at = ({ x, y }: Point): string => `translate(${left + x}px, ${top + y}px)`;
    const [from, to] = [at(ends[0]), at(ends[1])];
    finger.style.transform = part("hint-from").style.transform = from;
    part("hint-to").style.transform = to;
    const way = drags
      ? [from, `${from} scale(0.8)`, `${to} scale(0.8)`, to]
      : [from, `${from} scale(0.7)`, from, to, `${to} scale(0.7)`, to];
    // It comes to rest, so that an idle page draws nothing.
    finger.animate(
      way.map((transform) => ({ transform, easing: "ease-in-out" })),
      { duration: 1900, iterations: 3 },
    );
  }
}
