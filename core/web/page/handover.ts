import { make } from "./dom";

/** Deflated and in base 32, which chats and mail leave alone. */
export async function codeOf(results: string): Promise<string> {
  const stream = new Blob([results]).stream().pipeThrough(new CompressionStream("deflate"));
  let digits = "";
  let bits = 0;
  let count = 0;
  for (const byte of [...new Uint8Array(await new Response(stream).arrayBuffer()), 0]) {
    bits = (bits << 8) | byte;
    for (count += 8; count >= 5; count -= 5) digits += ((bits >> (count - 5)) & 31).toString(32);
  }
  return `STACKWRIGHT1:${digits.replace(/.{60}/g, "$&\n")}:END`;
}

export function saveFile(results: string, tester: string): void {
  const link = make("a", "");
  link.href = URL.createObjectURL(new Blob([results], { type: "application/json" }));
  link.download = `${["results", ...(tester.match(/[\p{L}\p{N}]+/gu) ?? [])].join("-")}.json`;
  link.click();
}

/** Only for a page that the studio serves. */
export class LiveLink {
  private unsent?: string;
  isReachable = true;

  /** `onEdit` is called again and again while the studio has another version. */
  constructor(
    private readonly version: string,
    private readonly onEdit: () => void,
  ) {
    void this.keepInTouch();
  }

  send(results: string): void {
    this.unsent = results;
  }

  private async keepInTouch(): Promise<void> {
    try {
      const body = this.unsent;
      if (body !== undefined && (await fetch("results", { method: "POST", body })).ok && this.unsent === body)
        this.unsent = undefined;
      const answer = await fetch("version");
      this.isReachable = answer.ok && (body === undefined || this.unsent !== body);
      if (answer.ok && (await answer.text()) !== this.version) this.onEdit();
    } catch {
      this.isReachable = false;
    }
    setTimeout(() => void this.keepInTouch(), this.isReachable ? 700 : 5000);
  }
}
