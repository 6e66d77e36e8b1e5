import { type Assets, marksOf } from "./assets";
import { onClick, part } from "./dom";
import { FlatRenderer } from "./flat";
import { Frame, type Game, type Lesson, now, type Renderer, type Status } from "./game";
import { Hud } from "./hud";
import { Lessons } from "./lessons";
import { LiveLink } from "./live";
import { Sheets } from "./sheets";
import { Speaker } from "./speaker";
import type { Store } from "./store";
import { WebGlRenderer } from "./webgl";

/** Forwards input to the game, and shows and sounds what comes of it. */
export class Player {
  status!: Status;
  readonly link?: LiveLink;

  private readonly board = part("board", HTMLCanvasElement);
  private readonly sound = part("sound", HTMLInputElement);
  private readonly symbols = part("symbols", HTMLInputElement);
  private readonly speaker = new Speaker();
  private readonly lessons = new Lessons();
  private readonly hud: Hud;
  private readonly sheets: Sheets;
  private renderer: Renderer;
  private statusText = "";
  private savedRevision = 0;
  private isFramePending = false;
  private hasShownEnd = false;

  constructor(
    readonly game: Game,
    private readonly assets: Assets,
    private readonly store: Store,
    private readonly remarks: string[],
  ) {
    this.renderer = this.newRenderer();
    if (this.renderer instanceof FlatRenderer)
      remarks.push("This browser has no WebGL 2, so the game is drawn flat.");
    this.hud = new Hud((help) => {
      game.with(help).useHelp(now());
      this.refresh();
    });
    this.sheets = new Sheets(this, assets);
    const { served } = document.documentElement.dataset;
    if (served)
      this.link = new LiveLink(
        served,
        () => game.results(),
        () => {
          if (!this.sheets.isOpen) location.reload();
        },
      );
    this.sound.checked = store.get("sound") !== "false";
    this.symbols.checked = store.get("symbols") === "true";
    this.listen();
    this.listenToBoard();
    this.keepTime();

    game.core.point(0, 0, matchMedia("(pointer: coarse)").matches);
    game.core.reopen(
      assets.index.levels.findIndex((level) => !level.isVariant && level.file === store.get("level")),
      now(),
    );
    this.showGame();
    const sizes = new ResizeObserver(() => {
      this.layOut();
    });
    for (const id of ["board", "top", "helps"]) sizes.observe(part(id));
  }

  open(level: number): void {
    this.game.core.openLevel(level, now());
    this.showGame();
  }

  restart(): void {
    this.game.core.restart(now());
    this.showGame();
  }

  /** Leaves a lost game for good, so that the level is a fresh one on the way back. */
  skipTo(level: number): void {
    this.game.core.restart(now());
    this.open(level);
  }

  /** After anything that may have changed the game. */
  refresh(): void {
    this.showStatus();
    this.askForFrame();
  }

  private showGame(): void {
    this.statusText = "";
    this.hasShownEnd = false;
    this.showStatus();
    this.store.set("level", this.assets.level(this.status.parent).file);
    this.showLessons();
    this.dress();
    this.layOut();
  }

  private showLessons(): void {
    this.lessons.show(JSON.parse(this.game.text(this.game.core.lessons())) as Lesson[], this.smallPrint());
  }

  private newRenderer(): Renderer {
    const gl = this.board.getContext("webgl2");
    if (gl) return new WebGlRenderer(gl, this.assets);
    const pen = this.board.getContext("2d");
    if (!pen) throw new Error("this browser cannot draw");
    return new FlatRenderer(pen, this.assets);
  }

  private listen(): void {
    onClick("restart", () => {
      this.restart();
    });
    for (const key of ["sound", "symbols"] as const) {
      this[key].addEventListener("change", () => {
        this.store.set(key, String(this[key].checked));
        this.dress();
      });
    }
    addEventListener("pointerup", () => {
      if (this.sound.checked) this.speaker.wake();
    });
    const resume = (): void => {
      if (!document.hidden && this.store.isBehind) location.reload();
      this.game.core.resume(now());
    };
    document.addEventListener("visibilitychange", resume);
    addEventListener("focus", resume);
    addEventListener("pageshow", resume);
    document.addEventListener("close", resume, true);
  }

  /** A timer stands still behind a sheet, and while the phone shows something else. */
  private keepTime(): void {
    let last = now();
    setInterval(() => {
      const seconds = Math.min(1, now() - last);
      last = now();
      if (this.status.secondsLeft === undefined || document.hidden || this.sheets.isOpen) return;
      this.game.core.passTime(seconds);
      this.showStatus();
    }, 200);
  }

  private listenToBoard(): void {
    const { core } = this.game;
    const follow = (
      type: "pointerdown" | "pointermove" | "pointerup" | "pointercancel",
      act: (event: PointerEvent) => void,
    ): void => {
      this.board.addEventListener(type, (event) => {
        if (!event.isPrimary || event.button > 0) return;
        core.point(event.offsetX, event.offsetY, event.pointerType !== "mouse");
        act(event);
        if (type !== "pointermove") this.refresh();
      });
    };
    // The sheet waits for the click, which would otherwise land on one of its buttons.
    let asksForSheet = false;
    onClick("board", () => {
      if (asksForSheet) this.sheets.showEnd();
    });
    follow("pointerdown", (event) => {
      asksForSheet = this.hasShownEnd && !this.status.helps.some((help) => help.isAimed);
      this.hud.keepClearOf(event.clientY);
      this.board.setPointerCapture(event.pointerId);
      core.press(now());
    });
    follow("pointermove", (event) => {
      if (event.buttons > 0) this.askForFrame();
    });
    follow("pointerup", () => {
      core.release(now());
    });
    follow("pointercancel", () => {
      // Far off the board, where nothing can be put down.
      core.point(-1e4, -1e4, false);
      core.release(now());
    });
    this.board.addEventListener("webglcontextlost", (event) => {
      event.preventDefault();
    });
    this.board.addEventListener("webglcontextrestored", () => {
      this.renderer = this.newRenderer();
      this.dress();
    });
  }

  private dress(): void {
    const { art } = this.assets.level(this.status.level);
    const marks = marksOf(art, this.symbols.checked);
    this.renderer.setLevel(art, marks);
    this.game.with(this.assets.bytes(art.ownArt)).setOwnArt();
    this.game.core.setShowsMarks(marks.some(Boolean));
    this.askForFrame();
  }

  private layOut(): void {
    const board = this.board.getBoundingClientRect();
    const top = part("top").getBoundingClientRect();
    const goal = (part("goal").firstElementChild ?? part("moves")).getBoundingClientRect();
    const isSideways = board.left > 0;
    const density = Math.min(2.5, devicePixelRatio);
    this.board.width = Math.round(board.width * density);
    this.board.height = Math.round(board.height * density);
    const below = isSideways ? 0 : board.bottom - part("helps").getBoundingClientRect().top;
    const goalX = Math.max(0, goal.left + goal.width / 2 - board.left);
    this.game.core.setViewport(
      board.width,
      board.height,
      isSideways ? 0 : top.bottom,
      below,
      goalX,
      goal.top + goal.height / 2,
    );
    // A canvas is blank once it has been sized.
    this.drawFrame();
  }

  private askForFrame(): void {
    if (this.isFramePending) return;
    this.isFramePending = true;
    requestAnimationFrame(() => {
      this.isFramePending = false;
      this.drawFrame();
    });
  }

  private drawFrame(): void {
    const { game } = this;
    const frame = game.core.compose(now());
    if (frame === Frame.Drawn) this.renderer.draw(game);
    const samples = game.samples(game.core.takeSound());
    if (this.sound.checked) this.speaker.play(samples);
    this.showStatus();
    if (frame !== Frame.Still) this.askForFrame();
  }

  private showStatus(): void {
    const text = this.game.text(this.game.core.takeStatus());
    if (text === this.statusText) return;
    const isNewGame = this.statusText === "";
    this.statusText = text;
    const status = (this.status = JSON.parse(text) as Status);
    if (status.revision !== this.savedRevision) {
      this.savedRevision = status.revision;
      const wasWorking = this.store.isWorking;
      this.store.set("results", this.game.text(this.game.core.progress()));
      if (wasWorking && !this.store.isWorking) this.showLessons();
      this.link?.noteChange(isNewGame || status.ending !== "unfinished" || this.sheets.isOpen);
    }
    this.hud.show(status, this.assets.level(status.level));
    if (status.ending === "unfinished") this.hasShownEnd = false;
    else if (status.isAtRest && !this.hasShownEnd) {
      this.hasShownEnd = true;
      this.sheets.showEnd();
    }
  }

  private smallPrint(): string[] {
    const fate = this.link ? "sent to the designer's computer" : "kept here until you send them";
    return [
      ...(this.status.hasPlayed ? [] : [`A playtest: your moves and their times are recorded, and ${fate}.`]),
      ...(this.store.isWorking ? [] : ["This browser keeps nothing, so send your results before you leave."]),
      ...this.remarks,
    ];
  }
}
