// A shared page in headless Chromium, worked as a tester would.
import { execFileSync } from "node:child_process";
import { chromium } from "playwright-core";

export function launch(...args) {
  const executablePath = process.env.CHROMIUM ?? execFileSync("which", ["chromium"]).toString().trim();
  return chromium.launch({
    executablePath,
    args: ["--use-gl=angle", "--use-angle=swiftshader", "--enable-unsafe-swiftshader", ...args],
  });
}

export class Phone {
  complaints = [];
  requests = [];

  static async open(browser, url, { size = [360, 800], hasTouch = true, prepare } = {}) {
    const phone = new Phone();
    const context = await browser.newContext({
      viewport: { width: size[0], height: size[1] },
      hasTouch,
      isMobile: hasTouch,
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
    if (prepare) await page.addInitScript(prepare);
    await page.goto(url);
    await page.waitForSelector("#use-hint");
    return phone;
  }

  async drag(from, to = from) {
    const { mouse } = this.page;
    const touch = (type, ...touchPoints) =>
      this.touches.send("Input.dispatchTouchEvent", { type, touchPoints });
    await (this.touches ? touch("touchStart", from) : mouse.move(from.x, from.y).then(() => mouse.down()));
    if (to !== from) {
      await (this.touches ? touch("touchMove", to) : mouse.move(to.x, to.y, { steps: 3 }));
      // Until the stack has risen above the finger.
      await this.page.waitForTimeout(200);
    }
    await (this.touches ? touch("touchEnd") : mouse.up());
  }

  /** Makes the move that the hint shows. */
  async followHint({ drags }) {
    const { page } = this;
    if (await page.isHidden("#hint-from")) await page.click("#use-hint");
    const [from, to] = await Promise.all(
      ["#hint-from", "#hint-to"].map(async (ring) => {
        const box = await page.locator(ring).boundingBox();
        return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
      }),
    );
    const before = await page.textContent("#moves");
    if (drags) await this.drag(from, to);
    else for (const point of [from, to]) await this.drag(point);
    await page.waitForFunction((text) => document.getElementById("moves").textContent !== text, before);
  }

  async win(how) {
    while (await this.page.isEnabled("#use-hint")) await this.followHint(how);
    await this.page.waitForSelector("#end[open]");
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
