import { availableParallelism } from 'node:os';
import type * as Runtime from 'onnxruntime-node';

/** RGB bytes, row by row. */
export interface Picture {
  data: Buffer;
  width: number;
  height: number;
}

export type Model = (picture: Picture) => Promise<{ scores: Float32Array; shape: readonly number[] }>;

const MAX_THREADS = 4;

export async function loadModel(runtime: typeof Runtime, file: string): Promise<Model> {
  const session = await runtime.InferenceSession.create(file, {
    intraOpNumThreads: Math.min(MAX_THREADS, availableParallelism()),
    // Every line has another width, so a plan for one shape is no use for the next.
    enableMemPattern: false,
    logSeverityLevel: 3,
    // Idle threads that spin would take the cores from an emulator or a build.
    extra: { session: { intra_op: { allow_spinning: '0' } } },
  });
  const [input = '', output = ''] = [session.inputNames[0], session.outputNames[0]];
  return async (picture) => {
    const tensor = new runtime.Tensor('float32', planesOf(picture), [1, 3, picture.height, picture.width]);
    const { data, dims } = (await session.run({ [input]: tensor }))[output] as Runtime.Tensor;
    return { scores: data as Float32Array, shape: dims };
  };
}

/** The models take planes of blue, green and red, from -1 to 1. */
function planesOf({ data, width, height }: Picture): Float32Array {
  const size = width * height;
  const planes = new Float32Array(3 * size);
  for (let plane = 0; plane < 3; plane++) {
    for (let at = 0; at < size; at++) planes[plane * size + at] = (data[3 * at + 2 - plane] as number) / 127.5 - 1;
  }
  return planes;
}
