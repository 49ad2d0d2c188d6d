/** One game at a real table: who plays, the deal, and the counts. The browser keeps all of it. */
import { Stored, t, type Finisher, type RealTableProps } from '$shell';
import type { Scythe, View } from '../model';
import type { Pad, Sums } from '../types';

export type Props = RealTableProps<Scythe>;
export const STEPS = ['players', 'count', 'result'] as const;

export interface Player {
  name: string;
  /** What the player has chosen. Null is dealt, or not known. */
  faction: string | null;
  mat: string | null;
  factory: boolean;
  counts: Record<string, number>;
}

/** While the auction runs, a pair's `seat` is its highest bidder. */
export interface Pair {
  faction: string;
  mat: string;
  seat: number | null;
  bid: number;
}

/** What the engine last said of the deal. `pairs` end up in the order of play. */
export interface Deal {
  position: object;
  bids: string[];
  pairs: Pair[];
  triumphs: View['triumph_track'];
  /** Null once everyone has a pair. */
  bidder: number | null;
  legalBids: string[];
}

interface Kept {
  id: string;
  step: (typeof STEPS)[number];
  players: Player[];
  options: { edition: Pad['edition']; invaders: boolean; auction: boolean; triumphs: string };
  deal: Deal | null;
  tile: string | null;
  /** The count that the keypad writes. */
  cursor: { seat: number; count: string };
}

export const newPlayer = (name = ''): Player => ({
  name,
  faction: null,
  mat: null,
  factory: false,
  counts: {},
});

function fresh(names: string[]): Omit<Kept, 'options'> {
  const id = Date.now().toString(36);
  const cursor = { seat: 0, count: 'popularity' };
  return { id, step: 'players', players: names.map(newPlayer), deal: null, tile: null, cursor };
}

const stored = new Stored<Kept>('scythe.real-table', {
  ...fresh(['', '']),
  options: { edition: 'tournament', invaders: false, auction: false, triumphs: 'standard' },
});

function pairsOf({ seats, auction, order }: View): Pair[] {
  return (auction ? [...seats.keys()] : order).map((index) => {
    const { faction, mat, score } = seats[index];
    const { seat = null, coins = 0 } = auction ? (auction[index] ?? {}) : {};
    return {
      faction,
      mat: mat ?? '',
      ...(auction ? { seat, bid: coins } : { seat: index, bid: score.bid }),
    };
  });
}

export class Evening {
  /** The engine's latest answer, which may be of slightly older counts. */
  sums = $state.raw<Sums>();
  failure = $state('');
  busy = $state(false);
  #summed = $state('');

  constructor(readonly props: () => Props) {
    const pad = $derived(JSON.stringify(this.#pad()));
    $effect(() => void this.#addUp(pad));
  }

  get kept(): Kept {
    return stored.value;
  }

  /** Whether `sums` is of the counts as they are now. */
  get isSummed(): boolean {
    return this.#summed === JSON.stringify(this.#pad());
  }

  /** All the options of a deal. */
  get options(): Record<string, unknown> {
    const { options, players } = this.kept;
    const [factions, mats] = [players.map((one) => one.faction), players.map((one) => one.mat)];
    return { ...options, players: players.length, factions, mats };
  }

  update(changes: Partial<Kept>): void {
    stored.update(changes);
    const needed = this.props().switchesNeeded(this.options);
    const on = Object.fromEntries(needed.map((name) => [name, true]));
    if (needed.length > 0) stored.update({ options: { ...this.kept.options, ...on } });
  }

  edit(seat: number, changes: Partial<Player>): void {
    const players = this.kept.players.map((one, at) =>
      at === seat ? { ...one, ...changes } : one,
    );
    this.update({ players });
  }

  count(seat: number, name: string, value: number | undefined): void {
    const others = Object.entries(this.kept.players[seat].counts).filter(([key]) => key !== name);
    const counts = Object.fromEntries(value === undefined ? others : [...others, [name, value]]);
    this.edit(seat, { counts });
  }

  /** Only one player can hold it, so it is taken from whoever had it. */
  holdFactory(seat: number, holds: boolean): void {
    const players = this.kept.players.map((one, at) => ({ ...one, factory: holds && at === seat }));
    this.update({ players });
  }

  nameOf(seat: number): string {
    return this.kept.players[seat].name.trim() || t('shell.player', { number: seat + 1 });
  }

  pairOf(seat: number): Pick<Player, 'faction' | 'mat'> {
    const { deal, players } = this.kept;
    if (!deal) return players[seat];
    const won = deal.bidder === null && deal.pairs.find((pair) => pair.seat === seat);
    return won || { faction: null, mat: null };
  }

  /** Null until every place is settled. */
  get finishers(): Finisher[] | null {
    if (!this.isSummed || this.sums?.problems.length !== 0) return null;
    return this.sums.columns.map(({ place, score }, seat) => {
      const { faction, mat } = this.pairOf(seat);
      const picks = { ...(faction && { factions: faction }), ...(mat && { mats: mat }) };
      return { name: this.nameOf(seat), place: place ?? 0, score: score?.total ?? 0, picks };
    });
  }

  startOver(): void {
    this.update(fresh(this.kept.players.map(({ name }) => name)));
  }

  deal(): Promise<void> {
    return this.#ask(async () => {
      await this.#replay(await this.props().engine.deal(this.options), []);
    });
  }

  /** The bids so far, with one more or one fewer. */
  bid(bids: string[]): Promise<void> {
    return this.#ask(() => this.#replay(this.kept.deal?.position ?? {}, bids));
  }

  retry(): void {
    this.failure = '';
    void this.#addUp(JSON.stringify(this.#pad()));
  }

  async #replay(position: object, bids: string[]): Promise<void> {
    const { view, player, actions } = await this.props().engine.playOn(position, bids);
    const [bidder, legalBids] = view.auction ? [player, actions] : [null, []];
    const pairs = pairsOf(view);
    const deal = { position, bids, pairs, triumphs: view.triumph_track, bidder, legalBids };
    this.update({ deal, tile: view.structure_tile });
    if (!view.options.auction) return;
    for (const seat of view.seats.keys())
      this.count(seat, 'bid', view.auction ? undefined : view.seats[seat].score.bid);
  }

  async #ask(work: () => Promise<void>): Promise<void> {
    if (this.busy) return;
    [this.busy, this.failure] = [true, ''];
    await work().catch((error) => (this.failure = this.props().engine.wordError(error)));
    this.busy = false;
  }

  #pad(): Pad {
    const { options, tile, players } = this.kept;
    return {
      edition: options.edition,
      auction: options.auction,
      structure_tile: tile,
      players: players.map(({ factory, counts }, seat) => ({
        faction: this.pairOf(seat).faction,
        factory,
        counts,
      })),
    };
  }

  /** An answer to counts that have changed since is dropped. */
  async #addUp(pad: string): Promise<void> {
    const { engine } = this.props();
    const isCurrent = () => pad === JSON.stringify(this.#pad());
    try {
      const sums = (await engine.addUp(JSON.parse(pad))) as Sums;
      if (isCurrent()) [this.sums, this.#summed, this.failure] = [sums, pad, ''];
    } catch (error) {
      if (isCurrent()) this.failure = engine.wordError(error);
    }
  }
}
