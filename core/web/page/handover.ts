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

/** Returns the file's name. */
export function saveFile(results: string, tester: string): string {
  const link = make("a", "");
  link.href = URL.createObjectURL(new Blob([results], { type: "application/json" }));
  link.download = `${["results", ...(tester.match(/[\p{L}\p{N}]+/gu) ?? [])].join("-")}.json`;
  link.click();
  return link.download;
}

/** Call it while a tap is being handled. False if the browser will not have it. */
export async function copyText(field: HTMLTextAreaElement): Promise<boolean> {
  field.select();
  // A live page is plain HTTP and a hosted one may be in a frame, where only the older way is allowed.
  // eslint-disable-next-line @typescript-eslint/no-deprecated
  if (document.execCommand("copy")) return true;
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    return false;
  }
}
