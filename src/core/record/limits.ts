/** Past one of these, input is refused at once. Below them nothing is cut silently. */
export const LIMITS = {
  textBytes: 5_000_000,
  nesting: 64,
  steps: 500,
} as const;
