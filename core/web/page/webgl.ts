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
import type { Game, Renderer } from "./game";

// The shaders are the studio's own. These give them the names that Qt Quick 3D does.
const common = `#version 300 es
precision highp float;
uniform sampler2D palette, matcap, sprites, sheet;
uniform vec3 spritePlace, artStyle;
const float lighting = 1.0;
#define MAIN main
`;
const vertexNames = `${common}#define VARYING out
#define POSITION gl_Position
#define INSTANCE_MODEL_MATRIX transpose(mat4(row0, row1, row2, vec4(0, 0, 0, 1)))
#define INSTANCE_MODELVIEWPROJECTION_MATRIX (projection * VIEW_MATRIX * INSTANCE_MODEL_MATRIX)
uniform mat4 VIEW_MATRIX, projection;
layout(location = 0) in vec3 VERTEX;
layout(location = 1) in vec3 NORMAL;
layout(location = 2) in vec2 UV0;
layout(location = 3) in vec2 UV1;
layout(location = 4) in vec3 TANGENT;
layout(location = 5) in vec4 row0;
layout(location = 6) in vec4 row1;
layout(location = 7) in vec4 row2;
layout(location = 8) in vec4 INSTANCE_COLOR;
layout(location = 9) in vec4 INSTANCE_DATA;
`;
const fragmentNames = `${common}#define VARYING in
out vec4 FRAGCOLOR;
`;

/** In the order of their texture units. */
const samplers = ["palette", "matcap", "sprites", "sheet"] as const;
const vertexParts = [3, 3, 2, 2, 3];

export class WebGlRenderer implements Renderer {
  private readonly programs = new Map<string, WebGLProgram>();
  private readonly sheets = new Map<Texture, WebGLTexture>();
  private readonly meshes = new Map<string, WebGLVertexArrayObject>();
  private readonly instances: WebGLBuffer;
  private layers: SceneLayer[] = [];

  constructor(
    private readonly gl: WebGL2RenderingContext,
    private readonly assets: Assets,
  ) {
    this.instances = gl.createBuffer();
    for (const sampler of samplers) this.newTexture(sampler);
    this.upload("matcap", assets.index.art.matcap);
    gl.enable(gl.DEPTH_TEST);
    gl.depthFunc(gl.LEQUAL);
    gl.blendFunc(gl.ONE, gl.ONE_MINUS_SRC_ALPHA);
  }

  setLevel(art: LevelArt, marks: (Texture | undefined)[]): void {
    const { gl } = this;
    this.layers = this.assets.layersOf(art);
    this.upload("palette", art.palette);
    this.upload("sprites", this.assets.index.art.glyphs);
    marks.forEach((mark, cell) => {
      if (!mark) return;
      const [x, y] = [(cell % glyphsAcross) * mark.width, Math.floor(cell / glyphsAcross) * mark.height];
      gl.texSubImage2D(
        gl.TEXTURE_2D,
        0,
        x,
        y,
        mark.width,
        mark.height,
        gl.RGBA,
        gl.UNSIGNED_BYTE,
        this.assets.bytes(mark.pixels),
      );
    });
    gl.generateMipmap(gl.TEXTURE_2D);
  }

  draw(game: Game): void {
    const { gl } = this;
    if (gl.isContextLost()) return;
    gl.viewport(0, 0, gl.drawingBufferWidth, gl.drawingBufferHeight);
    gl.depthMask(true);
    gl.clear(gl.COLOR_BUFFER_BIT | gl.DEPTH_BUFFER_BIT);
    const matrices = game.floats(game.core.matrices()).slice();
    for (const isBlended of [false, true]) {
      gl[isBlended ? "enable" : "disable"](gl.BLEND);
      for (const { number, layer } of this.layers) {
        if (layer.blends === isBlended)
          this.drawLayer(layer, game.floats(game.core.instances(number)), matrices);
      }
    }
  }

  private drawLayer(layer: LayerArt, instances: Float32Array, matrices: Float32Array): void {
    if (instances.length === 0) return;
    const { gl } = this;
    const program = this.programFor(layer);
    gl.useProgram(program);
    gl.uniformMatrix4fv(gl.getUniformLocation(program, "VIEW_MATRIX"), false, matrices, 0, 16);
    gl.uniformMatrix4fv(gl.getUniformLocation(program, "projection"), false, matrices, 16, 16);
    gl.uniform3fv(gl.getUniformLocation(program, "spritePlace"), layer.spritePlace);
    gl.uniform3fv(gl.getUniformLocation(program, "artStyle"), layer.artStyle);
    gl[layer.showsInside ? "disable" : "enable"](gl.CULL_FACE);
    gl.depthMask(layer.writesDepth);
    if (layer.sheet) this.useSheet(layer.sheet);
    gl.bindVertexArray(this.meshFor(layer));
    gl.bindBuffer(gl.ARRAY_BUFFER, this.instances);
    gl.bufferData(gl.ARRAY_BUFFER, instances, gl.STREAM_DRAW);
    gl.drawElementsInstanced(
      gl.TRIANGLES,
      layer.indices[1] / 2,
      gl.UNSIGNED_SHORT,
      0,
      instances.length / instanceFloats,
    );
  }

  /** It is bound to the sampler from then on. */
  private newTexture(sampler: (typeof samplers)[number]): WebGLTexture {
    const { gl } = this;
    const texture = gl.createTexture();
    gl.activeTexture(gl.TEXTURE0 + samplers.indexOf(sampler));
    gl.bindTexture(gl.TEXTURE_2D, texture);
    const filter = sampler === "palette" ? gl.NEAREST : gl.LINEAR;
    const hasMipmaps = sampler === "sprites" || sampler === "sheet";
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MAG_FILTER, filter);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, hasMipmaps ? gl.LINEAR_MIPMAP_LINEAR : filter);
    for (const way of [gl.TEXTURE_WRAP_S, gl.TEXTURE_WRAP_T])
      gl.texParameteri(gl.TEXTURE_2D, way, gl.CLAMP_TO_EDGE);
    return texture;
  }

  private useSheet(sheet: Texture): void {
    const { gl } = this;
    const known = this.sheets.get(sheet);
    if (known) {
      gl.activeTexture(gl.TEXTURE0 + samplers.indexOf("sheet"));
      gl.bindTexture(gl.TEXTURE_2D, known);
      return;
    }
    this.sheets.set(sheet, this.newTexture("sheet"));
    this.upload("sheet", sheet);
    gl.generateMipmap(gl.TEXTURE_2D);
  }

  private upload(sampler: (typeof samplers)[number], { width, height, pixels }: Texture): void {
    const { gl } = this;
    gl.activeTexture(gl.TEXTURE0 + samplers.indexOf(sampler));
    gl.texImage2D(
      gl.TEXTURE_2D,
      0,
      gl.RGBA,
      width,
      height,
      0,
      gl.RGBA,
      gl.UNSIGNED_BYTE,
      this.assets.bytes(pixels),
    );
  }

  private programFor({ vertexShader, fragmentShader: name }: LayerArt): WebGLProgram {
    const { gl } = this;
    const known = this.programs.get(name);
    if (known) return known;
    const { shaders } = this.assets.index.art;
    const program = gl.createProgram();
    for (const [kind, source] of [
      [gl.VERTEX_SHADER, vertexNames + (shaders[vertexShader] ?? "")],
      [gl.FRAGMENT_SHADER, fragmentNames + (shaders[name] ?? "")],
    ] as const) {
      const shader = gl.createShader(kind);
      if (!shader) continue;
      gl.shaderSource(shader, source);
      gl.compileShader(shader);
      gl.attachShader(program, shader);
    }
    gl.linkProgram(program);
    gl.useProgram(program);
    samplers.forEach((sampler, unit) => {
      gl.uniform1i(gl.getUniformLocation(program, sampler), unit);
    });
    this.programs.set(name, program);
    return program;
  }

  private meshFor(layer: LayerArt): WebGLVertexArrayObject {
    const { gl } = this;
    const key = [layer.vertices, layer.indices].join();
    const known = this.meshes.get(key);
    if (known) return known;
    const mesh = gl.createVertexArray();
    gl.bindVertexArray(mesh);
    for (const [kind, slice] of [
      [gl.ELEMENT_ARRAY_BUFFER, layer.indices],
      [gl.ARRAY_BUFFER, layer.vertices],
    ] as const) {
      gl.bindBuffer(kind, gl.createBuffer());
      gl.bufferData(kind, this.assets.bytes(slice), gl.STATIC_DRAW);
    }
    let offset = 0;
    vertexParts.forEach((size, location) => {
      gl.enableVertexAttribArray(location);
      gl.vertexAttribPointer(location, size, gl.FLOAT, false, 4 * vertexFloats, offset);
      offset += 4 * size;
    });
    gl.bindBuffer(gl.ARRAY_BUFFER, this.instances);
    for (let row = 0; row < instanceFloats / 4; row++) {
      gl.enableVertexAttribArray(vertexParts.length + row);
      gl.vertexAttribPointer(vertexParts.length + row, 4, gl.FLOAT, false, 4 * instanceFloats, 16 * row);
      gl.vertexAttribDivisor(vertexParts.length + row, 1);
    }
    this.meshes.set(key, mesh);
    return mesh;
  }
}
