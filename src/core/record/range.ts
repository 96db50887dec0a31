/** UTF-16 code units, end exclusive. */
export interface Range {
  start: number;
  end: number;
}

export interface Span extends Range {
  /** Index into `sources`. */
  source: number;
}
