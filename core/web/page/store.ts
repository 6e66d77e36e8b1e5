import type { Level } from "./assets";
import type { Results } from "./game";

type Key = "results" | "unreadable" | "level" | "sound" | "symbols";

/** How many of the levels that those results name are among these; 0 if too few for it to be the same pack. */
function levelsInCommon(results: string, levels: Level[]): number {
  try {
    const { games } = (JSON.parse(results) as Results).tester;
    const played = [...new Map(games.map((game) => [game.level, game])).values()];
    const common = played.filter(({ id, fingerprint }) =>
      levels.some((level) => (id && level.id ? id === level.id : fingerprint === level.fingerprint)),
    ).length;
    return 2 * common >= Math.min(played.length, levels.length) ? common : 0;
  } catch {
    return 0;
  }
}

/** A pack has no id, so one under a new name is known by its levels, and goes on where its progress lies. */
function homeOf(own: string, levels: Level[]): string {
  const known = localStorage.getItem(`${own}home`);
  if (known !== null) return known;
  if (localStorage.getItem(`${own}results`) !== null) return own;
  let home = own;
  let most = 0;
  for (const key of Object.keys(localStorage)) {
    const prefix = /^(stackwright\/.*\/)results$/s.exec(key)?.[1];
    const common = prefix ? levelsInCommon(localStorage.getItem(key) ?? "", levels) : 0;
    if (prefix && common > most) [home, most] = [prefix, common];
  }
  if (home !== own) localStorage.setItem(`${own}home`, home);
  return home;
}

/** What outlasts a reload, where the browser allows that. */
export class Store {
  isWorking = true;
  private readonly prefix: string;
  private lastResults: string | null;

  constructor(pack: string, levels: Level[]) {
    const own = `stackwright/${pack}/`;
    this.prefix = this.attempt(() => homeOf(own, levels)) ?? own;
    this.lastResults = this.get("results");
    this.attempt(() => {
      localStorage.setItem(this.prefix, "");
      localStorage.removeItem(this.prefix);
    });
  }

  /** Whether another tab has played on. */
  get isBehind(): boolean {
    return this.get("results") !== this.lastResults;
  }

  get(key: Key): string | null {
    return this.attempt(() => localStorage.getItem(this.prefix + key)) ?? null;
  }

  set(key: Key, value: string): void {
    this.attempt(() => {
      localStorage.setItem(this.prefix + key, value);
      if (key === "results") this.lastResults = value;
    });
  }

  private attempt<Result>(work: () => Result): Result | undefined {
    try {
      return work();
    } catch {
      this.isWorking = false;
      return undefined;
    }
  }
}
