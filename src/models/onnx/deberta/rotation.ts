// A few of DeBERTa's channels are up to 60 times the size of the rest, and would take all of a
// token's 8 bits. Turning both inputs and weights by a Hadamard matrix leaves their product as it
// was, and spreads each outlier over a block of channels. It needs no sample text to calibrate on.

/** Wider blocks spread further, but cost more to turn at each call. */
export const BLOCK = 32;

/** Turns each block of `values`, in place. */
export function rotate(values: Float32Array): Float32Array {
  for (let span = 1; span < BLOCK; span *= 2) {
    for (let start = 0; start < values.length; start += 2 * span) {
      for (let at = start; at < start + span; at++) {
        const left = values[at] ?? 0;
        const right = values[at + span] ?? 0;
        values[at] = (left + right) * Math.SQRT1_2;
        values[at + span] = (left - right) * Math.SQRT1_2;
      }
    }
  }
  return values;
}

/** The matrix that does to a block what `rotate` does. */
export const rotationMatrix = (): Float32Array =>
  rotate(Float32Array.from({ length: BLOCK * BLOCK }, (_, at) => (at % (BLOCK + 1) ? 0 : 1)));
