import { onDemand } from '../../../base/on-demand.ts';

function callOnDemand<Values extends unknown[], Result>(
  load: () => Promise<(...values: Values) => Result>,
): (...values: Values) => Result {
  const loaded = onDemand(load);
  return (...values) => loaded()(...values);
}

export const readPenpaLink = callOnDemand(async () => (await import('../../../formats/penpa/read.ts')).readPenpaLink);
export const formatPenpaLink = callOnDemand(
  async () => (await import('../../../formats/penpa/write.ts')).formatPenpaLink,
);
export const readPuzzLink = callOnDemand(async () => (await import('../../../formats/puzzlink/link.ts')).readPuzzLink);
export const formatPuzzLink = callOnDemand(
  async () => (await import('../../../formats/puzzlink/link.ts')).formatPuzzLink,
);
export const readPzprFile = callOnDemand(
  async () => (await import('../../../formats/puzzlink/pzprv3.ts')).readPzprFile,
);
export const formatPzprFile = callOnDemand(
  async () => (await import('../../../formats/puzzlink/pzprv3.ts')).formatPzprFile,
);
export const readPzprAnswer = callOnDemand(
  async () => (await import('../../../formats/puzzlink/pzprv3-answer.ts')).readPzprAnswer,
);
export const puzzleFileOfGameId = callOnDemand(
  async () => (await import('../../../formats/tatham/read.ts')).puzzleFileOfGameId,
);
