// A shared page in WebKitGTK, Safari's engine, through WebDriver. It needs a display.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { Hands } from "./hands.js";
import { folder } from "./studio.js";

const keys = { escape: "\uE00C", control: "\uE009" };

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

export class WebKit extends Hands {
  static async launch() {
    const browser = new WebKit();
    const port = await freePort();
    browser.address = `http://127.0.0.1:${port}`;
    browser.driver = spawn("WebKitWebDriver", [`--port=${port}`], {
      // Mesa would still write its cache while the folder is being removed.
      env: {
        ...process.env,
        HOME: folder,
        XDG_CACHE_HOME: folder,
        MESA_SHADER_CACHE_DISABLE: "true",
        NO_AT_BRIDGE: "1",
      },
      stdio: "ignore",
    });
    await once(browser.driver, "spawn");
    try {
      const isUp = () => fetch(`${browser.address}/status`).catch(() => false);
      for (let tries = 0; tries < 300 && !(await isUp()); tries++) await sleep(100);
      browser.address += `/session/${(await browser.send("/session", { capabilities: {} })).sessionId}`;
      await browser.send("/window/rect", { width: 420, height: 720 });
    } catch (error) {
      browser.driver.kill();
      throw error;
    }
    return browser;
  }

  async close() {
    const exit = once(this.driver, "exit");
    await this.send("", undefined, "DELETE").finally(() => this.driver.kill());
    await exit;
  }

  async send(path, body, method = body ? "POST" : "GET") {
    const response = await fetch(this.address + path, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  }

  ask(question, argument = null) {
    return this.send("/execute/sync", { script: `return (${question})(arguments[0])`, args: [argument] });
  }

  async goTo(url) {
    await this.send("/url", { url });
  }

  async goBack() {
    await this.send("/back", {});
  }

  async tap(selector) {
    await this.until((selector) => {
      document.querySelector(selector).scrollIntoView({ block: "nearest" });
      return [...document.querySelectorAll("dialog")].every((sheet) => !sheet.getAnimations().length);
    }, selector);
    await this.drag(await this.box(selector));
  }

  async drag(from, to = from) {
    const moveTo = ({ x, y }) => ({ type: "pointerMove", x: Math.round(x), y: Math.round(y) });
    const way = to === from ? [] : [moveTo(to), { type: "pause", duration: 200 }];
    const actions = [
      moveTo(from),
      { type: "pointerDown", button: 0 },
      ...way,
      { type: "pointerUp", button: 0 },
    ];
    await this.send("/actions", { actions: [{ type: "pointer", id: "mouse", actions }] });
  }

  async pressKeys(...values) {
    const actions = ["keyDown", "keyUp"].flatMap((type) => values.map((value) => ({ type, value })));
    await this.send("/actions", { actions: [{ type: "key", id: "keyboard", actions }] });
  }

  pressBack() {
    return this.pressKeys(keys.escape);
  }

  paste() {
    return this.pressKeys(keys.control, "v");
  }

  async screenshot() {
    return Buffer.from(await this.send("/screenshot"), "base64");
  }
}
