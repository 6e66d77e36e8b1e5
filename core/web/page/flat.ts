import {
  type Assets,
  glyphsAcross,
  instanceFloats,
  type LayerArt,
  type LevelArt,
  type SceneLayer,
  type Texture,
  vertexFloats,
} from "./assets";
import type { Game, Point, Renderer } from "./game";

/** The passes of `LayerForm`. Solids and pictures are drawn together, by depth. */
const passes = [[0], [1], [2, 4], [3], [5]];
/** From this one on, the glyphs are shadows and flashes. */
const firstEffect = 48;
const mostPoints = 240;

/** The convex outline of the points. */
function outlineOf(points: Point[]): Point[] {
  const half = (): Point[] => {
    const chain: Point[] = [];
    for (const next of points) {
      for (;;) {
        const [a, b] = chain.slice(-2);
        if (!a || !b || (b.x - a.x) * (next.y - a.y) > (b.y - a.y) * (next.x - a.x)) break;
        chain.pop();
      }
      chain.push(next);
    }
    points.reverse();
    return chain;
  };
  points.sort((a, b) => a.x - b.x || a.y - b.y);
  return [...half(), ...half()];
}

function dot(numbers: Float32Array, start: number, step: number, [x, y, z]: Vector): number {
  const at = (place: number): number => numbers[start + place * step] ?? 0;
  return at(0) * x + at(1) * y + at(2) * z + at(3);
}

type Vector = [number, number, number];

function placed(instance: Float32Array, point: Vector): Vector {
  return [dot(instance, 0, 1, point), dot(instance, 4, 1, point), dot(instance, 8, 1, point)];
}

/** For a browser without WebGL: each instance as its outline, in one color. */
export class FlatRenderer implements Renderer {
  private readonly glyphs = document.createElement("canvas");
  private readonly pictures = new Map<string, HTMLCanvasElement>();
  private art?: LevelArt;
  private layers: SceneLayer[] = [];
  private matrices: Float32Array = new Float32Array(32);

  constructor(
    private readonly pen: CanvasRenderingContext2D,
    private readonly assets: Assets,
  ) {}

  setLevel(art: LevelArt, marks: (Texture | undefined)[]): void {
    this.art = art;
    this.layers = this.assets.layersOf(art);
    const { glyphs } = this.assets.index.art;
    this.glyphs.width = this.glyphs.height = glyphs.width;
    [glyphs, ...marks].forEach((texture, index) => {
      if (!texture) return;
      const cell = Math.max(0, index - 1);
      const image = new ImageData(new Uint8ClampedArray(this.assets.bytes(texture.pixels)), texture.width);
      this.glyphs
        .getContext("2d")
        ?.putImageData(
          image,
          (cell % glyphsAcross) * texture.width,
          Math.floor(cell / glyphsAcross) * texture.width,
        );
    });
  }

  draw(game: Game): void {
    this.matrices = game.floats(game.core.matrices()).slice();
    this.pen.clearRect(0, 0, this.pen.canvas.width, this.pen.canvas.height);
    for (const pass of passes) {
      const things: { layer: LayerArt; instance: Float32Array; depth: number }[] = [];
      for (const { number, layer } of this.layers.filter((each) => pass.includes(each.layer.pass))) {
        const rows = game.floats(game.core.instances(number)).slice();
        for (let at = 0; at < rows.length; at += instanceFloats) {
          const instance = rows.subarray(at, at + instanceFloats);
          things.push({ layer, instance, depth: dot(this.matrices, 2, 4, placed(instance, [0, 0, 0])) });
        }
      }
      if (pass.length > 1) things.sort((a, b) => a.depth - b.depth);
      for (const { layer, instance } of things) {
        if (layer.fragmentShader === "card.frag") this.drawSign(instance);
        else if (layer.sheet && layer.artStyle[2]) this.drawPicture(layer, layer.sheet, instance);
        else this.drawBody(layer, instance);
      }
    }
  }

  private project(point: Vector): Point {
    const { matrices } = this;
    const depth = -dot(matrices, 2, 4, point);
    return {
      x: (this.pen.canvas.width / 2) * (1 + ((matrices[16] ?? 0) * dot(matrices, 0, 4, point)) / depth),
      y: (this.pen.canvas.height / 2) * (1 - ((matrices[21] ?? 0) * dot(matrices, 1, 4, point)) / depth),
    };
  }

  private channelsOf(instance: Float32Array): number[] {
    const paint = 4 * (instance[16] ?? 0);
    return this.art ? Array.from(this.assets.bytes(this.art.palette.pixels).subarray(paint, paint + 3)) : [];
  }

  private colorOf(instance: Float32Array): string {
    const shade = 255 * (instance[17] ?? 0) * 0.5;
    return `rgb(${this.channelsOf(instance)
      .map((channel) => channel + shade)
      .join()})`;
  }

  private drawBody(layer: LayerArt, instance: Float32Array): void {
    const { pen } = this;
    const vertices = this.assets.floats(layer.vertices);
    const step = vertexFloats * Math.ceil(vertices.length / vertexFloats / mostPoints);
    const points: Point[] = [];
    for (let at = 0; at < vertices.length; at += step) {
      const point = placed(instance, [vertices[at] ?? 0, vertices[at + 1] ?? 0, vertices[at + 2] ?? 0]);
      if (layer.fragmentShader === "liquid.frag")
        point[1] = Math.min(instance[13] ?? 0, Math.max(instance[12] ?? 0, point[1]));
      points.push(this.project(point));
    }
    pen.beginPath();
    for (const { x, y } of outlineOf(points)) pen.lineTo(x, y);
    pen.fillStyle = this.colorOf(instance);
    pen.strokeStyle = layer.blends ? pen.fillStyle : "#00000060";
    pen.lineWidth = 2;
    pen.globalAlpha = layer.blends ? Math.max(0.15, instance[18] ?? 1) : 1;
    pen.fill();
    pen.globalAlpha = 1;
    pen.stroke();
  }

  private drawPicture(layer: LayerArt, sheet: Texture, instance: Float32Array): void {
    const isTinted = this.assets.floats(layer.vertices)[6] === 1;
    const tint = isTinted ? this.channelsOf(instance) : [];
    const key = [sheet.pixels, tint].join();
    let picture = this.pictures.get(key);
    if (!picture) {
      picture = Object.assign(document.createElement("canvas"), { width: sheet.width, height: sheet.height });
      const pixels = Uint8ClampedArray.from(
        this.assets.bytes(sheet.pixels),
        (value, at) => (value * (tint[at % 4] ?? 255)) / 255,
      );
      picture.getContext("2d")?.putImageData(new ImageData(pixels, sheet.width), 0, 0);
      this.pictures.set(key, picture);
    }
    const from = this.project(placed(instance, [-1, 1, 0]));
    const to = this.project(placed(instance, [1, -1, 0]));
    this.pen.drawImage(picture, from.x, from.y, to.x - from.x, to.y - from.y);
  }

  private drawSign(instance: Float32Array): void {
    const glyph = instance[19] ?? 0;
    if (glyph >= firstEffect) return;
    const side = this.glyphs.width / glyphsAcross;
    const from = this.project(placed(instance, [-1, 1, 0]));
    const to = this.project(placed(instance, [1, -1, 0]));
    if (glyph === firstEffect - 1) {
      // A disc stands for its color.
      this.pen.fillStyle = this.colorOf(instance);
      this.pen.beginPath();
      this.pen.arc((from.x + to.x) / 2, (from.y + to.y) / 2, Math.abs(to.x - from.x) * 0.42, 0, 2 * Math.PI);
      this.pen.fill();
    } else {
      this.pen.drawImage(
        this.glyphs,
        (glyph % glyphsAcross) * side,
        Math.floor(glyph / glyphsAcross) * side,
        side,
        side,
        from.x,
        from.y,
        to.x - from.x,
        to.y - from.y,
      );
    }
  }
}
