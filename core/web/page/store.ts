type Key = "results" | "unreadable" | "level" | "sound" | "symbols";

/** What outlasts a reload, where the browser allows that. */
export class Store {
  isWorking = true;
  private readonly prefix: string;

  constructor(pack: string) {
    this.prefix = `stackwright/${pack}/`;
    this.attempt(() => {
      localStorage.setItem(this.prefix, "");
      localStorage.removeItem(this.prefix);
    });
  }

  get(key: Key): string | null {
    return this.attempt(() => localStorage.getItem(this.prefix + key)) ?? null;
  }

  set(key: Key, value: string): void {
    this.attempt(() => {
      localStorage.setItem(this.prefix + key, value);
    });
  }

  /** For when another tab has played on. */
  onOutsideChange(act: () => void): void {
    addEventListener("storage", (event) => {
      if (event.key === `${this.prefix}results`) act();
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
