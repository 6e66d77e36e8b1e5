// What the studio packs into the page; its side of this is editor/players/share.

type Slice = [offset: number, size: number];

/** Rows of RGBA. */
export interface Texture {
  width: number;
  height: number;
  pixels: Slice;
}
/** `LayerForm` and `LayerDrawing` in editor/support/paint/scene. */
export interface LayerArt {
  vertices: Slice;
  indices: Slice;
  vertexShader: string;
  fragmentShader: string;
  pass: number;
  blends: boolean;
  writesDepth: boolean;
  showsInside: boolean;
  spritePlace: number[];
  artStyle: [cellsAcross: number, isGlass: number, isImage: number];
  sheet?: Texture;
}

export interface SceneLayer {
  number: number;
  layer: LayerArt;
}

export interface LevelArt {
  /** Those that the level can show: their number in the scene, and their place among the page's. */
  layers: [number, number][];
  colors: { css: string; symbol: Texture; sprite?: Texture }[];
  palette: Texture;
  ownArt: Slice;
}

export interface Level {
  file: string;
  /** Empty for a level without one. */
  id: string;
  fingerprint: string;
  number: number;
  name: string;
  chapter: string;
  isVariant: boolean;
  art: LevelArt;
}

interface Index {
  name: string;
  levels: Level[];
  pack: Slice;
  wasm: Slice;
  art: {
    shaders: Record<string, string>;
    layers: LayerArt[];
    colors: Record<string, string>;
    fontFamily: string;
    font?: Slice;
    background?: Slice;
    panel?: { image: Slice; corner: number };
    matcap: Texture;
    glyphs: Texture;
  };
}

/** A vertex is a position, a normal, a tint, a paint, a place in its texture and a color. */
export const vertexFloats = 13;
/** `InstanceRows` in core/motion. */
export const instanceFloats = 20;
export const glyphsAcross = 8;

export class Assets {
  readonly index: Index;
  private readonly start: number;

  private constructor(private readonly buffer: ArrayBuffer) {
    this.start = 4 + new DataView(buffer).getUint32(0, true);
    this.index = JSON.parse(new TextDecoder().decode(buffer.slice(4, this.start))) as Index;
  }

  static async unpack(base64: string): Promise<Assets> {
    const text = atob(base64);
    const bytes = new Uint8Array(text.length);
    for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
    const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"));
    return new Assets(await new Response(stream).arrayBuffer());
  }

  bytes([offset, size]: Slice): Uint8Array<ArrayBuffer> {
    return new Uint8Array(this.buffer, this.start + offset, size);
  }

  floats([offset, size]: Slice): Float32Array {
    return new Float32Array(this.buffer, this.start + offset, size / 4);
  }

  /** In the order of their passes. */
  layersOf(art: LevelArt): SceneLayer[] {
    return art.layers
      .flatMap(([number, place]) =>
        this.index.art.layers.slice(place, place + 1).map((layer) => ({ number, layer })),
      )
      .sort((a, b) => a.layer.pass - b.layer.pass);
  }

  level(index: number): Level {
    const level = this.index.levels[index];
    if (!level) throw new Error("there is no such level");
    return level;
  }
}

/** What stands on each color's pieces, if anything. */
export function marksOf(art: LevelArt, showsSymbols: boolean): (Texture | undefined)[] {
  return art.colors.map((color) => (showsSymbols ? color.symbol : color.sprite));
}
