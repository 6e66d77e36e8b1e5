import { Assets } from "./assets";
import { part } from "./dom";
import { Game } from "./game";
import { Player } from "./player";
import { Store } from "./store";

function wearTheme(assets: Assets): void {
  const { colors, fontFamily, font, background, panel } = assets.index.art;
  const { style } = document.documentElement;
  for (const [name, color] of Object.entries(colors)) style.setProperty(`--${name}`, color);
  const [red = 0, green = 0, blue = 0] = (colors.accent?.match(/\w\w/g) ?? []).map((digits) =>
    parseInt(digits, 16),
  );
  style.setProperty("--on-accent", 0.3 * red + 0.59 * green + 0.11 * blue > 130 ? "#241500" : "#ffffff");
  style.setProperty("--font", font ? "theme" : CSS.escape(fontFamily));
  if (font) document.fonts.add(new FontFace("theme", assets.bytes(font)));
  if (background) {
    const image = new Blob([assets.bytes(background)], { type: "image/jpeg" });
    style.setProperty("--image", `url(${URL.createObjectURL(image)})`);
  }
  if (panel) {
    const address = URL.createObjectURL(new Blob([assets.bytes(panel.image)]));
    style.setProperty("--panel-image", `url(${address}) ${panel.corner} fill`);
    document.documentElement.classList.add("own-panel");
  }
}

async function start(): Promise<Player> {
  const assets = await Assets.unpack(part("assets").textContent);
  wearTheme(assets);
  const module = await WebAssembly.compile(assets.bytes(assets.index.wasm));
  const pack = assets.bytes(assets.index.pack);
  const store = new Store(assets.index.name, assets.index.levels);
  const stored = store.get("results");
  const remarks: string[] = [];
  const game = await Game.start(module, pack, stored).catch(() => {
    store.set("unreadable", stored ?? "");
    remarks.push("Your earlier progress could not be read, so you start anew.");
    return Game.start(module, pack, null);
  });
  part("waiting").hidden = true;
  part("game").hidden = false;
  return new Player(game, assets, store, remarks);
}

start().catch((error: unknown) => {
  part("game").hidden = true;
  part("waiting").hidden = false;
  part("no-game").textContent =
    "The game cannot start. The file may be cut off, or this browser too old: it takes iOS 16.4, or " +
    `Chrome 97 on Android. (${String(error)})`;
  document.documentElement.classList.remove("loading");
});
