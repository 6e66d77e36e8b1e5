// The designer's side of the browser tests: packs, their pages, and a host for those.
import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { inflateSync } from "node:zlib";

export const folder = mkdtempSync(join(tmpdir(), "page-"));
export const sample = fileURLToPath(new URL("../../resources/sample-pack", import.meta.url));
process.on("exit", () => rmSync(folder, { recursive: true, force: true }));

export function run(...words) {
  const output = execFileSync(process.env.STACKWRIGHT_CLI, [...words, "--json"], {
    env: { ...process.env, XDG_CACHE_HOME: folder },
    stdio: "pipe",
  });
  return output
    .toString()
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
}

export function write(name, contents) {
  const path = join(folder, name);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, typeof contents === "string" ? contents : JSON.stringify(contents));
  return path;
}

export const levelOf = (name) => JSON.parse(readFileSync(join(sample, "levels", name), "utf8"));

/** "AB/BA/-": containers for two items each, from the bottom. */
export function sortLevel(letters, more = {}) {
  const colors = { A: "blue", B: "red", C: "green" };
  const containers = letters
    .split("/")
    .map((items) => ({ capacity: 2, items: [...items.replace("-", "")].map((letter) => colors[letter]) }));
  return { format: 2, kind: "sort", rules: { move: "single", win: "full" }, containers, ...more };
}

/** Writes a pack of these levels by their files into a folder of that name, and returns its page's text. */
export function pageOf(name, levels, settings = {}) {
  for (const [file, level] of Object.entries(levels)) write(`${name}/${file}`, level);
  write(`${name}/pack.json`, { format: 2, name, levels: Object.keys(levels), ...settings });
  const [{ file }] = run("share", join(folder, name), "--out", join(folder, `${name}.html`));
  return readFileSync(file, "utf8");
}

/** Serves pages by their paths on this computer. A function answers for itself, from the request's body. */
export async function host(pages) {
  const server = createServer(async (request, response) => {
    let body = "";
    for await (const piece of request) body += piece;
    const page = pages[request.url] ?? "<p>Another page</p>";
    response.setHeader("Content-Type", "text/html").end(typeof page === "function" ? page(body) : page);
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  server.unref();
  return `http://127.0.0.1:${server.address().port}`;
}

/** The tester in what "Copy as text" gives. */
export function testerIn(code) {
  const digits = [.../^STACKWRIGHT1:(.*):END$/s.exec(code)[1].replaceAll("\n", "")];
  const bits = digits.map((digit) => parseInt(digit, 32).toString(2).padStart(5, "0")).join("");
  return JSON.parse(inflateSync(Buffer.from(bits.match(/.{8}/g).map((byte) => parseInt(byte, 2))))).tester;
}
