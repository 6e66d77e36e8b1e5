import { sampleRate } from "./game";

export class Speaker {
  private context?: AudioContext;

  /** Browsers allow sound only once the player has touched the page. */
  wake(): void {
    this.context ??= new AudioContext();
    if (this.context.state !== "running") void this.context.resume();
  }

  play(samples: Int16Array): void {
    if (!this.context || samples.length === 0) return;
    const buffer = this.context.createBuffer(1, samples.length, sampleRate);
    buffer.copyToChannel(
      Float32Array.from(samples, (sample) => sample / 32768),
      0,
    );
    const source = new AudioBufferSourceNode(this.context, { buffer });
    source.connect(this.context.destination);
    source.start();
  }
}
