/** A finished game's review, which fills in piece by piece while the page is open. */
import { api, tablePath } from '../api/client';
import { resending } from '../api/resend';
import type {
  BetterTurn,
  ReviewedPlayer,
  ReviewedTurn,
  ReviewPiece,
  ReviewPoint,
  TableAnswer,
} from '../api/types';

export type Mistake = ReviewedTurn & { better: BetterTurn };

/** Keeps a quick server's pieces under its limit on requests. */
const LEAST_PAUSE = 600;

export class Review {
  points = $state.raw<ReviewPoint[]>([]);
  turns = $state.raw<ReviewedTurn[]>([]);
  players = $state.raw<ReviewedPlayer[]>([]);
  total = $state<number>();
  failure = $state.raw<unknown>();
  /** The reader's own seats, then other people's, then the bots'. */
  readonly seats: number[];
  readonly #table: string;
  #answers = $state.raw<ReviewedTurn[]>([]);
  #run = 0;

  /** In the order of play. */
  readonly mistakes = $derived(
    [...this.turns, ...this.#answers]
      .filter((turn): turn is Mistake => turn.better !== null)
      .sort((one, other) => one.better.index - other.better.index),
  );

  constructor({ id, seats, mine }: TableAnswer) {
    const rank = (seat: number) => (mine.includes(seat) ? 0 : seats[seat].bot ? 2 : 1);
    this.#table = id;
    this.seats = seats.map((_, seat) => seat).sort((one, other) => rank(one) - rank(other));
  }

  get done(): boolean {
    return this.turns.length === this.total;
  }

  /** Leaves out a seat that has decided nothing, such as the Automa's. */
  get judged(): number[] {
    return this.seats.filter((seat) => typeof this.players[seat]?.accuracy === 'number');
  }

  mistakesOf(seat: number): Mistake[] {
    return this.mistakes.filter((mistake) => mistake.seat === seat);
  }

  mistakeAt(step: number): Mistake | undefined {
    return this.mistakes.find(({ better }) => better.index === step);
  }

  /** Goes on from where it stands. */
  async start(): Promise<void> {
    const run = ++this.#run;
    this.failure = undefined;
    try {
      while (!this.done && run === this.#run) {
        const pause = new Promise((resolve) => setTimeout(resolve, LEAST_PAUSE));
        const piece = await resending(() => this.#ask(run));
        if (!piece || run !== this.#run) return;
        this.#add(piece);
        if (piece.turns.length) await pause;
      }
    } catch (error) {
      if (run === this.#run) this.failure = error;
    }
  }

  stop(): void {
    this.#run++;
  }

  async #ask(run: number): Promise<ReviewPiece | null> {
    if (run !== this.#run) return null;
    const call = { query: { start: this.turns.length }, patient: true };
    return api<ReviewPiece>('POST', `${tablePath(this.#table)}/review/piece`, call);
  }

  #add(piece: ReviewPiece) {
    // A server that has restarted must first catch up with what the page already has.
    if (piece.done >= this.turns.length) this.players = piece.players;
    this.points = piece.points;
    this.total = piece.total;
    this.turns = [...this.turns, ...piece.turns];
    this.#answers = [...this.#answers, ...piece.answers];
  }
}
