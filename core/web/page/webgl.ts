import {
  type Assets,
  glyphsAcross,
  instanceFloats,
  type LayerArt,
  type LevelArt,
  type ShaderName,
  type Texture,
  vertexFloats,
} from "./assets";
import type { Game, Renderer } from "./game";

// The shaders are the studio's own. These give them the names that Qt Quick 3D does.
const common = `#version 300 es
precision highp float;
uniform sampler2D palette, matcap, sprites;
uniform vec3 spritePlace;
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
layout(location = 3) in vec4 row0;
layout(location = 4) in vec4 row1;
layout(location = 5) in vec4 row2;
layout(location = 6) in vec4 INSTANCE_COLOR;
layout(location = 7) in vec4 INSTANCE_DATA;
`;
const fragmentNames = `${common}#define VARYING in
out vec4 FRAGCOLOR;
`;

/** In the order of their texture units. */
const samplers = ["palette", "matcap", "sprites"] as const;

function blends(layer: LayerArt): boolean {
  return layer.shader === "glass" || layer.shader === "card";
}

export class WebGlRenderer implements Renderer {
  private readonly programs = new Map<ShaderName, WebGLProgram>();
  private readonly meshes = new Map<string, WebGLVertexArrayObject>();
  private readonly instances: WebGLBuffer;
  private art?: LevelArt;

  constructor(
    private readonly gl: WebGL2RenderingContext,
    private readonly assets: Assets,
  ) {
    this.instances = gl.createBuffer();
    samplers.forEach((sampler, unit) => {
      gl.activeTexture(gl.TEXTURE0 + unit);
      gl.bindTexture(gl.TEXTURE_2D, gl.createTexture());
      const filter = sampler === "palette" ? gl.NEAREST : gl.LINEAR;
      gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MAG_FILTER, filter);
      gl.texParameteri(
        gl.TEXTURE_2D,
        gl.TEXTURE_MIN_FILTER,
        sampler === "sprites" ? gl.LINEAR_MIPMAP_LINEAR : filter,
      );
    });
    this.upload("matcap", assets.index.art.matcap);
    gl.enable(gl.DEPTH_TEST);
    gl.depthFunc(gl.LEQUAL);
    gl.blendFunc(gl.ONE, gl.ONE_MINUS_SRC_ALPHA);
  }

  setLevel(art: LevelArt, marks: (Texture | undefined)[]): void {
    const { gl } = this;
    this.art = art;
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
      gl.depthMask(!isBlended);
      this.art?.layers.forEach((layer, index) => {
        if (blends(layer) === isBlended)
          this.drawLayer(layer, game.floats(game.core.instances(index)), matrices, index === 0);
      });
    }
  }

  private drawLayer(
    layer: LayerArt,
    instances: Float32Array,
    matrices: Float32Array,
    isPieces: boolean,
  ): void {
    if (instances.length === 0) return;
    const { gl } = this;
    const program = this.programFor(layer.shader);
    gl.useProgram(program);
    gl.uniformMatrix4fv(gl.getUniformLocation(program, "VIEW_MATRIX"), false, matrices, 0, 16);
    gl.uniformMatrix4fv(gl.getUniformLocation(program, "projection"), false, matrices, 16, 16);
    gl.uniform3fv(
      gl.getUniformLocation(program, "spritePlace"),
      isPieces && this.art ? this.art.spritePlace : [0, 0, 1],
    );
    gl[layer.shader === "liquid" ? "disable" : "enable"](gl.CULL_FACE);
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

  private programFor(name: ShaderName): WebGLProgram {
    const { gl } = this;
    const known = this.programs.get(name);
    if (known) return known;
    const { shaders } = this.assets.index.art;
    const program = gl.createProgram();
    for (const [kind, source] of [
      [gl.VERTEX_SHADER, vertexNames + shaders.vertex],
      [gl.FRAGMENT_SHADER, fragmentNames + shaders[name]],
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
    [3, 3, 2].forEach((size, location) => {
      gl.enableVertexAttribArray(location);
      gl.vertexAttribPointer(location, size, gl.FLOAT, false, 4 * vertexFloats, 12 * location);
    });
    gl.bindBuffer(gl.ARRAY_BUFFER, this.instances);
    for (let row = 0; row < instanceFloats / 4; row++) {
      gl.enableVertexAttribArray(3 + row);
      gl.vertexAttribPointer(3 + row, 4, gl.FLOAT, false, 4 * instanceFloats, 16 * row);
      gl.vertexAttribDivisor(3 + row, 1);
    }
    this.meshes.set(key, mesh);
    return mesh;
  }
}
