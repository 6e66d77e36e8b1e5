import type { Assets } from "./assets";
import { drawing, make, onClick, part, stars } from "./dom";
import type { Game, Status } from "./game";
import { codeOf, type LiveLink, saveFile } from "./handover";

const ratings = ["Bad", "Poor", "Fine", "Good", "Great"];

interface Player {
  readonly game: Game;
  readonly status: Status;
  /** Never a variant. */
  readonly level: number;
  readonly link?: LiveLink;
  open(level: number): void;
  refresh(): void;
}

/** The three dialogs: a game's end, the menu, and sending results. */
export class Sheets {
  private readonly end = part("end", HTMLDialogElement);
  private readonly menu = part("menu", HTMLDialogElement);
  private readonly send = part("send", HTMLDialogElement);
  private readonly note = part("note", HTMLTextAreaElement);
  private readonly tester = part("tester", HTMLInputElement);

  constructor(
    private readonly player: Player,
    private readonly assets: Assets,
  ) {
    onClick("open-menu", () => {
      this.showMenu();
    });
    onClick("close-menu", () => {
      this.menu.close();
    });
    onClick("close-send", () => {
      this.send.close();
    });
    onClick("menu-send", () => {
      this.showSend();
    });
    onClick("end-send", () => {
      this.showSend();
    });
    onClick("give-up", () => {
      player.game.core.giveUp(true);
      this.menu.close();
      player.refresh();
    });
    onClick("go-on", () => {
      const next = player.status.ending === "lost" ? player.level : this.nextLevel();
      if (next === undefined) this.showSend();
      else this.open(next);
    });
    onClick("go-back", () => {
      if (player.status.ending === "lost") this.end.close();
      else this.open(player.level);
    });
    onClick("save", () => {
      saveFile(player.game.results(), this.tester.value);
    });
    onClick("copy", () => void this.copy());
    this.tester.addEventListener("input", () => {
      player.game.with(this.tester.value).setName();
      player.refresh();
    });
    this.note.addEventListener("input", () => {
      this.rate(player.status.rating);
    });
    ratings.forEach((name, index) => {
      const mouth = `M8 ${16.5 - index / 2}q4 ${2 * index - 4} 8 0`;
      const face = drawing("path", "d", `M12 2a10 10 0 1 0 .01 0M9 9v1M15 9v1${mouth}`);
      const button = part("ratings").appendChild(make("button", "", face));
      button.ariaLabel = name;
      button.addEventListener("click", () => {
        this.rate(index + 1);
      });
    });
  }

  get isOpen(): boolean {
    return this.end.open || this.menu.open || this.send.open;
  }

  showEnd(): void {
    const { ending, whyLost, moves, threeStarMoves, helps } = this.player.status;
    const isWon = ending === "won";
    const canGoBack = ending !== "lost" || helps.some((help) => help.isUsable);
    const goal =
      threeStarMoves !== undefined && moves > threeStarMoves ? ` Three stars take ${threeStarMoves}.` : "";
    part("end-stars").replaceChildren(...(isWon ? stars(this.player.status.stars) : []));
    part("end-title").textContent = isWon ? "Well done!" : ending === "lost" ? whyLost : "That helps too";
    part("end-text").textContent = isWon
      ? `You won in ${moves} ${moves === 1 ? "move" : "moves"}.${goal}`
      : "";
    part("go-on").textContent =
      ending === "lost" ? "Try again" : this.nextLevel() === undefined ? "Finish" : "Next level";
    part("go-back").textContent = ending === "lost" ? "Use some help" : "Play again";
    part("go-back").hidden = !canGoBack;
    this.note.value = this.player.status.note;
    this.showRating();
    this.end.showModal();
  }

  private nextLevel(): number | undefined {
    const next = this.assets.index.levels.findIndex(
      (level, index) => index > this.player.level && !level.isVariant,
    );
    return next < 0 ? undefined : next;
  }

  private open(level: number): void {
    this.end.close();
    this.menu.close();
    this.player.open(level);
  }

  private rate(rating: number): void {
    this.player.game.with(this.note.value).rate(rating);
    this.player.refresh();
    this.showRating();
  }

  private showRating(): void {
    Array.from(part("ratings").children).forEach((button, index) => {
      button.ariaPressed = String(index + 1 === this.player.status.rating);
    });
  }

  private showMenu(): void {
    const { name, levels } = this.assets.index;
    part("pack").textContent = name;
    part("levels").replaceChildren();
    levels.forEach((level, index) => {
      if (level.isVariant) return;
      if (level.chapter !== (levels[index - 1]?.chapter ?? ""))
        part("levels").append(make("h3", "", level.chapter));
      const earned = make("span", "stars", ...stars(this.player.game.core.starsOn(index)));
      const button = part("levels").appendChild(
        make("button", index === this.player.level ? "current" : "", String(level.number), earned),
      );
      button.title = level.name;
      button.addEventListener("click", () => {
        this.open(index);
      });
    });
    part("give-up").hidden = this.player.status.ending !== "unfinished";
    this.menu.showModal();
    part("levels").querySelector(".current")?.scrollIntoView({ block: "nearest" });
  }

  private showSend(): void {
    const { link, status } = this.player;
    this.tester.value = status.tester;
    part("delivery").textContent = !link
      ? "This page sends nothing by itself: give the file or the text to whoever sent you the game."
      : link.isReachable
        ? "This page sends them to the designer's computer as you play."
        : "The designer's computer does not take them now, so please send the file or the text.";
    part("code").hidden = true;
    part("sent").textContent = "";
    this.send.showModal();
  }

  private async copy(): Promise<void> {
    const field = part("code", HTMLTextAreaElement);
    field.value = await codeOf(this.player.game.results());
    field.hidden = false;
    field.select();
    try {
      await navigator.clipboard.writeText(field.value);
      part("sent").textContent = "Copied. Paste it into a message.";
    } catch {
      part("sent").textContent = "Copy all of this text, and paste it into a message.";
    }
  }
}
