// Plays each line of standard input on the page's WebAssembly, and prints its transcript.
import { readFileSync } from "node:fs";

const system = new Proxy({}, { get: () => () => process.exit(1) });
const { instance } = await WebAssembly.instantiate(readFileSync(process.argv[2]), {
  wasi_snapshot_preview1: system,
});
const core = instance.exports;
core._initialize();
let input = "";
for await (const piece of process.stdin.setEncoding("utf8")) input += piece;
for (const line of input.trim().split("\n")) {
  const bytes = Buffer.from(line);
  const address = core.reserveInput(bytes.length);
  new Uint8Array(core.memory.buffer, address).set(bytes);
  const text = core.transcript();
  console.log(Buffer.from(core.memory.buffer, text, core.outputSize()).toString());
}
