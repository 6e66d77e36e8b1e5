import type { Results } from "./game";

/** A game in progress is sent this often, so that little is lost with a phone that just goes silent. */
const millisecondsBetweenSendings = 5000;

interface News {
  body: string;
  /** The JSON of each game and note in it, and of the name, by what tells them apart. */
  parts: Map<string, string>;
}

/** Sends results to the studio that serves the page, and follows its edits. */
export class LiveLink {
  isReachable = true;
  private readonly arrived = new Map([["name", '""']]);
  private dueAt = 0;

  /** `onEdit` is called again and again while the studio has another version. */
  constructor(
    private readonly version: string,
    private readonly results: () => string,
    private readonly onEdit: () => void,
  ) {
    // A beacon outlives its tab. A phone may end a hidden tab without another word.
    const sendRest = (): void => {
      const news = this.news();
      if (news) navigator.sendBeacon("results", news.body);
    };
    addEventListener("pagehide", sendRest);
    document.addEventListener("visibilitychange", () => {
      if (document.hidden) sendRest();
    });
    void this.keepInTouch();
  }

  noteChange(isUrgent: boolean): void {
    this.dueAt = Math.min(this.dueAt, performance.now() + (isUrgent ? 0 : millisecondsBetweenSendings));
  }

  /** Only what the studio lacks, since a beacon holds at most 64 kB. */
  private news(): News | undefined {
    const results = JSON.parse(this.results()) as Results;
    const { tester } = results;
    const parts = new Map<string, string>();
    const isNew = (key: string, value: unknown): boolean => {
      const text = JSON.stringify(value);
      if (this.arrived.get(key) !== text) parts.set(key, text);
      return parts.has(key);
    };
    isNew("name", tester.name ?? "");
    tester.games = tester.games.filter((game) => isNew(`game ${game.seed}`, game));
    tester.notes = tester.notes.filter((note) => isNew(`note ${note.fingerprint} ${note.level}`, note));
    return parts.size > 0 ? { body: JSON.stringify(results), parts } : undefined;
  }

  private async send(): Promise<void> {
    this.dueAt = Infinity;
    const news = this.news();
    if (!news) return;
    if (!(await fetch("results", { method: "POST", body: news.body })).ok) throw new Error("refused");
    for (const [key, text] of news.parts) this.arrived.set(key, text);
  }

  private async keepInTouch(): Promise<void> {
    let hasSent = true;
    if (this.dueAt <= performance.now()) await this.send().catch(() => (hasSent = false));
    this.isReachable = (await this.followEdits().catch(() => false)) && hasSent;
    if (!this.isReachable) this.dueAt = 0;
    setTimeout(() => void this.keepInTouch(), this.isReachable ? 700 : 5000);
  }

  private async followEdits(): Promise<boolean> {
    const answer = await fetch("version");
    if (answer.ok && (await answer.text()) !== this.version) this.onEdit();
    return answer.ok;
  }
}
