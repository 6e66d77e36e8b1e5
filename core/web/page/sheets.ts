import type { Assets } from "./assets";
import { counted, drawing, make, onClick, part, stars } from "./dom";
import type { Game, Status } from "./game";
import type { LiveLink } from "./live";
import { SendSheet } from "./sending";

const ratings = ["Bad", "Poor", "Fine", "Good", "Great"];

interface Player {
  readonly game: Game;
  readonly status: Status;
  readonly link?: LiveLink;
  open(level: number): void;
  restart(): void;
  skipTo(level: number): void;
  refresh(): void;
}

function closeSheets(): void {
  for (const sheet of document.querySelectorAll("dialog")) sheet.close();
}

/** The dialog at a game's end, and the menu. */
export class Sheets {
  private readonly end = part("end", HTMLDialogElement);
  private readonly menu = part("menu", HTMLDialogElement);
  private readonly note = part("note", HTMLTextAreaElement);

  constructor(
    private readonly player: Player,
    private readonly assets: Assets,
  ) {
    const send = new SendSheet(player);
    onClick("open-menu", () => {
      this.showMenu();
    });
    onClick("close-menu", closeSheets);
    for (const id of ["menu-send", "end-send"]) {
      onClick(id, () => {
        send.show();
      });
    }
    onClick("give-up", () => {
      player.game.core.giveUp();
      closeSheets();
      player.refresh();
    });
    onClick("continue", () => {
      this.showEnd();
    });
    onClick("go-on", () => {
      const next = this.nextLevel();
      if (player.status.ending === "lost") this.restart();
      else if (next === undefined) send.show();
      else this.open(next);
    });
    onClick("go-back", () => {
      if (player.status.ending === "lost") closeSheets();
      else this.restart();
    });
    onClick("skip", () => {
      closeSheets();
      player.skipTo(this.nextLevel() ?? player.status.parent);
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
    return document.querySelector("dialog[open]") !== null;
  }

  showEnd(): void {
    const { ending, whyLost, lessonOfLoss, moves, threeStarMoves, helps } = this.player.status;
    const isWon = ending === "won";
    const canGoBack = ending !== "lost" || helps.some((help) => help.isUsable);
    const goal =
      threeStarMoves !== undefined && moves > threeStarMoves ? ` Three stars take ${threeStarMoves}.` : "";
    part("end-stars").replaceChildren(
      ...(isWon && threeStarMoves !== undefined ? stars(this.player.status.stars) : []),
    );
    part("end-title").textContent = isWon ? "Well done!" : ending === "lost" ? whyLost : "That helps too";
    part("end-text").textContent = isWon ? `You won in ${counted(moves, "move")}.${goal}` : lessonOfLoss;
    part("go-on").textContent =
      ending === "lost" ? "Try again" : this.nextLevel() === undefined ? "Finish" : "Next level";
    part("go-back").textContent = ending === "lost" ? "Use some help" : "Play again";
    part("go-back").hidden = !canGoBack;
    part("skip").hidden = ending !== "lost" || this.nextLevel() === undefined;
    this.note.value = this.player.status.note;
    this.showRating();
    closeSheets();
    this.end.showModal();
  }

  private nextLevel(): number | undefined {
    const next = this.assets.index.levels.findIndex(
      (level, index) => index > this.player.status.parent && !level.isVariant,
    );
    return next < 0 ? undefined : next;
  }

  private open(level: number): void {
    closeSheets();
    this.player.open(level);
  }

  private restart(): void {
    closeSheets();
    this.player.restart();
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
      const count = this.player.game.core.starsOn(index);
      const hasStars = this.player.status.threeStarMoves !== undefined;
      const earned = make("span", "stars", ...(hasStars ? stars(count) : count > 0 ? ["✓"] : []));
      const button = part("levels").appendChild(
        make("button", index === this.player.status.parent ? "current" : "", String(level.number), earned),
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
}
