// A shared page in headless Chromium, worked as a tester would.
import { execFileSync } from "node:child_process";
import { chromium } from "playwright-core";
import { Hands } from "./hands.js";

/** Without a GPU, a browser that has WebGL is much slower at everything. */
export function launch({ hasWebGl }) {
  const executablePath = process.env.CHROMIUM ?? execFileSync("which", ["chromium"]).toString().trim();
  return chromium.launch({
    executablePath,
    args: hasWebGl
      ? ["--use-gl=angle", "--use-angle=swiftshader", "--enable-unsafe-swiftshader"]
      : ["--disable-gpu", "--disable-software-rasterizer", "--disable-3d-apis"],
  });
}

/** For `prepare`. */
export function withoutWebGl() {
  const context = HTMLCanvasElement.prototype.getContext;
  HTMLCanvasElement.prototype.getContext = function (kind) {
    return kind === "2d" ? context.call(this, kind) : null;
  };
}

export class Phone extends Hands {
  complaints = [];
  requests = [];

  static async open(browser, url, { size = [360, 800], hasTouch = true, prepare } = {}) {
    const phone = new Phone();
    const context = await browser.newContext({
      viewport: { width: size[0], height: size[1] },
      hasTouch,
      isMobile: hasTouch,
      reducedMotion: "reduce",
    });
    const page = (phone.page = await context.newPage());
    phone.touches = hasTouch ? await context.newCDPSession(page) : undefined;
    page.on("console", (message) => phone.complaints.push(message.text()));
    page.on("pageerror", (error) => phone.complaints.push(error.message));
    page.on("request", (request) => request.url() === url || phone.requests.push(request.url()));
    await page.addInitScript(() => {
      const ask = window.requestAnimationFrame;
      window.framesAsked = 0;
      window.requestAnimationFrame = (draw) => (window.framesAsked++, ask(draw));
    });
    for (const script of [prepare ?? []].flat()) await page.addInitScript(script);
    await page.goto(url);
    await phone.hasStarted();
    return phone;
  }

  ask(question, argument) {
    return this.page.evaluate(question, argument);
  }

  async goTo(url) {
    await this.page.goto(url);
  }

  async goBack() {
    await this.page.goBack();
  }

  async tap(selector) {
    // The click comes some time after the touch.
    await this.ask(() => {
      window.hasClicked = false;
      addEventListener("click", (event) => (window.hasClicked ||= event.target.id !== "board"), true);
    });
    await (this.touches ? this.page.tap(selector) : this.page.click(selector));
    await this.until(() => window.hasClicked);
  }

  /** To a dialog, Escape is what Android's Back is. */
  pressBack() {
    return this.page.keyboard.press("Escape");
  }

  async drag(from, to = from) {
    const { mouse } = this.page;
    const touch = (type, ...points) =>
      this.touches.send("Input.dispatchTouchEvent", {
        type,
        touchPoints: points.map(({ x, y }) => ({ x, y })),
      });
    await (this.touches ? touch("touchStart", from) : mouse.move(from.x, from.y).then(() => mouse.down()));
    if (to !== from) {
      await (this.touches ? touch("touchMove", to) : mouse.move(to.x, to.y, { steps: 3 }));
      // Until the stack has risen above the finger.
      await this.page.waitForTimeout(200);
    }
    await (this.touches ? touch("touchEnd") : mouse.up());
  }

  /** How many of the screen's pixels are clearly blue, as the first color is. */
  async bluePixels() {
    const picture = [...(await this.page.screenshot())];
    return this.page.evaluate(async (bytes) => {
      const image = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
      const pen = new OffscreenCanvas(image.width, image.height).getContext("2d");
      pen.drawImage(image, 0, 0);
      const { data } = pen.getImageData(0, 0, image.width, image.height);
      return data.filter((blue, at) => at % 4 === 2 && blue > data[at - 2] + 80).length;
    }, picture);
  }
}
