/** Takes the answers that a search finds. A search is over when no answer below `limit` is left to offer. */
export interface Collector<Answer> {
  /** Infinite until enough answers have been found, and from then on the least length among them. */
  readonly limit: number;
  /** A search that can meet one solution twice gives it the same `identity` each time. */
  offer(answer: Answer, length: number, identity?: string): void;
}
