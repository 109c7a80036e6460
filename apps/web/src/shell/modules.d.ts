declare module '~icons/*' {
  /** The icon as SVG text. */
  const svg: string;
  export default svg;
}

declare module 'zzfx' {
  export const ZZFX: {
    readonly audioContext: AudioContext;
    readonly sampleRate: number;
    buildSamples(...parameters: (number | undefined)[]): number[];
  };
  export function zzfx(...parameters: (number | undefined)[]): AudioBufferSourceNode;
}
