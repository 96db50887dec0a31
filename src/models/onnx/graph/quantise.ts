import type { Matrix } from './safetensors';

/** Symmetric quantisation, with one scale for each `run` values. */
export function quantise(values: Float32Array, run: number, limit: number) {
  const levels = new Int8Array(values.length);
  const scales = new Float32Array(values.length / run);
  for (let index = 0; index < scales.length; index++) {
    const [from, to] = [index * run, (index + 1) * run];
    let largest = 0;
    for (let at = from; at < to; at++) {
      const size = Math.abs(values[at] ?? 0);
      if (size > largest) largest = size;
    }
    const scale = largest / limit || 1;
    scales[index] = scale;
    for (let at = from; at < to; at++) levels[at] = Math.floor((values[at] ?? 0) / scale + 0.5);
  }
  return { levels, scales };
}

export function transpose<T extends Int8Array | Float32Array>(
  values: T,
  { rows, columns }: Omit<Matrix, 'values'>,
): T {
  const result = values.slice() as T;
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++) {
      result[column * rows + row] = values[row * columns + column] ?? 0;
    }
  }
  return result;
}
