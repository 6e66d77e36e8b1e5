// The rules, the touches and the scene are WebAssembly; its side of this is core/web.

import type { LevelArt, Texture } from "./assets";

export interface Point {
  x: number;
  y: number;
}
export type HelpName =
  "undo" | "hint" | "container" | "hammer" | "refresh" | "cell" | "shuffle" | "unblock" | "swap";
export interface Help {
  name: HelpName;
  left?: number;
  costsAd: boolean;
  isUsable: boolean;
  isAimed: boolean;
  isSuggested: boolean;
}

export interface Status {
  level: number;
  /** The level of which it is a variant, or else itself. */
  parent: number;
  moves: number;
  stacksLeft?: number;
  moveLimit?: number;
  secondsLeft?: number;
  /** Those that were earned, or are still to be had. */
  stars: number;
  threeStarMoves?: number;
  ending: "unfinished" | "won" | "lost" | "gaveUp";
  whyLost: string;
  lessonOfLoss: string;
  isAtRest: boolean;
  drags: boolean;
  /** It stands for as long as it holds, and a notice only for a moment. */
  prompt: string;
  goal: { label: string; color?: number; done: number; needed: number }[];
  helps: Help[];
  notice: string;
  hint?: [Point, Point];
  rating: number;
  note: string;
  tester: string;
  hasPlayed: boolean;
  revision: number;
}

export interface Lesson {
  text: string;
  /** It is new to the tester, or has changed. */
  isNews: boolean;
  /** It did not hold in the level before. */
  hasChanged: boolean;
}

interface LevelVersion {
  level: string;
  id?: string;
  fingerprint: string;
}

/** As much of the results as the script looks at; the whole is in core/level/tester_keys.cpp. */
export interface Results {
  tester: { name?: string; games: (LevelVersion & { seed: number })[]; notes: LevelVersion[] };
}

export const enum Frame {
  Still,
  Waiting,
  Drawn,
}
export const sampleRate = 22050;

/** Times are in seconds. What takes text reads the input, and what gives bytes returns their address. */
interface Exports {
  memory: WebAssembly.Memory;
  _initialize(): void;
  reserveInput(size: number): number;
  outputSize(): number;
  restore(): void;
  load(seed: bigint): void;
  /** -1 for the level of the latest game. */
  reopen(level: number, now: number): void;
  openLevel(level: number, now: number): void;
  restart(now: number): void;
  giveUp(): void;
  resume(now: number): void;
  passTime(seconds: number): void;
  setViewport(
    width: number,
    height: number,
    above: number,
    below: number,
    goalX: number,
    goalY: number,
  ): void;
  setShowsMarks(shows: boolean): void;
  setOwnArt(): void;
  point(x: number, y: number, isFinger: boolean): void;
  press(now: number): void;
  release(now: number): void;
  useHelp(now: number): void;
  rate(rating: number): void;
  setName(): void;
  starsOn(level: number): number;
  compose(now: number): Frame;
  instances(layer: number): number;
  matrices(): number;
  takeSound(): number;
  takeStatus(): number;
  lessons(): number;
  /** The results, with the games that have no move yet. */
  progress(): number;
  results(): number;
}

export function now(): number {
  return performance.now() / 1000;
}

export class Game {
  private constructor(readonly core: Exports) {}

  /** It fails on results that cannot be read. */
  static async start(module: WebAssembly.Module, pack: Uint8Array, results: string | null): Promise<Game> {
    // The C library asks the system for nothing but to report a failure.
    const system = new Proxy(
      {},
      {
        get: () => (): never => {
          throw new Error("the rules have stopped");
        },
      },
    );
    const instance = await WebAssembly.instantiate(module, { wasi_snapshot_preview1: system });
    const game = new Game(instance.exports as unknown as Exports);
    game.core._initialize();
    if (results !== null) game.with(results).restore();
    game.with(pack).load(crypto.getRandomValues(new BigUint64Array(1))[0] ?? 0n);
    return game;
  }

  /** Hands the input over for the next call. */
  with(input: string | Uint8Array): Exports {
    const bytes = typeof input === "string" ? new TextEncoder().encode(input) : input;
    const address = this.core.reserveInput(bytes.length);
    new Uint8Array(this.core.memory.buffer, address).set(bytes);
    return this.core;
  }

  text(address: number): string {
    return new TextDecoder().decode(new Uint8Array(this.core.memory.buffer, address, this.core.outputSize()));
  }

  floats(address: number): Float32Array {
    return new Float32Array(this.core.memory.buffer, address, this.core.outputSize() / 4);
  }

  samples(address: number): Int16Array {
    return new Int16Array(this.core.memory.buffer, address, this.core.outputSize() / 2);
  }

  results(): string {
    return this.text(this.core.results());
  }
}

export interface Renderer {
  setLevel(art: LevelArt, marks: (Texture | undefined)[]): void;
  draw(game: Game): void;
}
