import type { Level } from "./assets";
import { counted, drawing, make, part, stars } from "./dom";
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
  private prompt = "";
  private noticeTimer = 0;
  private isTouchLow = false;

  constructor(private readonly use: (help: HelpName) => void) {}

  show(status: Status, level: Level): void {
    part("number").textContent = `Level ${level.number}`;
    part("name").textContent = level.name;
    part("moves").textContent =
      status.moveLimit === undefined
        ? `Moves ${status.moves}`
        : `${counted(status.moveLimit - status.moves, "move")} left`;
    const seconds = status.secondsLeft ?? 0;
    part("clock").hidden = status.secondsLeft === undefined;
    part("clock").textContent = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
    part("stacks").hidden = status.stacksLeft === undefined;
    part("stacks").textContent = `${counted(status.stacksLeft ?? 0, "stack")} left`;
    part("stars").replaceChildren(...(status.threeStarMoves === undefined ? [] : stars(status.stars)));
    part("goal").replaceChildren(...status.goal.map((goal) => this.chipOf(goal, level)));
    // A button must not be replaced under a finger, nor a gesture start over, for no reason.
    if (this.isNew("helps", status.helps)) {
      part("helps").replaceChildren(...status.helps.map((help) => this.buttonOf(help)));
    }
    const hasEnded = status.ending !== "unfinished" && status.isAtRest;
    const canBeTurned = hasEnded && status.helps.some((help) => help.isUsable);
    part("game").classList.toggle("over", hasEnded && !canBeTurned);
    this.prompt = status.prompt || (canBeTurned ? "Use some help, or tap the board to go on." : "");
    if (this.isNew("prompt", [this.prompt, status.level, status.moves])) this.say(this.prompt);
    if (status.notice) this.say(status.notice);
    if (this.isNew("hint", status.hint ?? null)) this.showGesture(status.hint, status.drags);
  }

  /** What is said of a touch must not cover what was touched. */
  keepClearOf(y: number): void {
    this.isTouchLow = y > innerHeight / 2;
  }

  /** Anything but the prompt stands for as long as it takes to read. */
  private say(text: string): void {
    const notice = part("notice");
    notice.textContent = text;
    notice.hidden = !text;
    notice.classList.toggle("high", this.isTouchLow && text !== this.prompt);
    clearTimeout(this.noticeTimer);
    if (text === this.prompt) return;
    this.noticeTimer = setTimeout(
      () => {
        this.say(this.prompt);
      },
      2000 + 50 * text.length,
    );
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
