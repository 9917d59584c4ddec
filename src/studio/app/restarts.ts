// The steps of a history at which the solver started again. Going over one, either way, brings back the time on its other side.

export interface Restart {
  /** How many steps ahead of the present it ends: 0 or less while it stands, and more once it is undone. */
  readonly step: number;
  /** The time on the side of it that the present is not on. */
  readonly seconds: number;
}

/** A new step ends the future. */
export const afterNewStep = (restarts: readonly Restart[]): Restart[] =>
  restarts.filter(({ step }) => step <= 0).map(({ step, seconds }) => ({ step: step - 1, seconds }));

/** After going so many steps back, or for a negative count forward, with the clock at `seconds`. */
export function afterUndo(
  restarts: readonly Restart[],
  steps: number,
  seconds: number,
): { restarts: Restart[]; seconds: number } {
  let clock = seconds;
  const inOrderMet = restarts.toSorted((one, other) => Math.sign(steps) * (other.step - one.step));
  const moved = inOrderMet.map((restart) => {
    const step = restart.step + steps;
    if (step > 0 === restart.step > 0) return { ...restart, step };
    const left = clock;
    clock = restart.seconds;
    return { step, seconds: left };
  });
  return { restarts: moved, seconds: clock };
}
