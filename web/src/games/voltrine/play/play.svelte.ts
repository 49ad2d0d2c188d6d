/** What the player has selected, is pointing at or is about to confirm. */
import { createContext } from 'svelte';
import { announce, playSound, settings, Stored, t } from '$shell';
import type { Props, Row, Wording } from '../model';
import type { Card } from '../types';
import { attempted, hintedMove, intended, kindOf, movesOf, type Move } from './moves';
import { cardAt, parseSpot, sideOf, type Spot } from './spots';

export const preferences = new Stored('voltrine', { notebook: true });

const DECREED = ['infiltrate', 'total_war', 'peace_treaty'];
/** These wait for a confirmation whatever the settings say, since their preview is the point. */
const WEIGHTY = ['pick', 'attack', 'strike', 'reveal', 'reorder', ...DECREED];
/** These have one destination, so selecting the card is enough to propose them. */
const ONE_WAY = ['pick', 'discard'];

export class Play {
  readonly #props: () => Props;

  selected = $state<Spot | null>(null);
  /** Kinds of move that a button in the dock has narrowed the table to. */
  narrowed = $state.raw<string[] | null>(null);
  /** The move that waits for "Confirm". */
  proposed = $state.raw<Move | null>(null);
  /** The action under the pointer or the keyboard's focus. */
  pointed = $state<string | null>(null);
  /** What the last press found: a description, or why nothing happened. */
  notice = $state('');
  crafting = $state(false);
  busy = $state(false);
  readonly #slotCount = $derived.by(() => this.view.sides[0].court.length);
  /** The numbers of a row's slots. */
  readonly slots = $derived(Array.from({ length: this.#slotCount }, (_, index) => index + 1));
  /** While rearranging: for each slot, the slot that its card is from. */
  order = $derived(this.slots);

  constructor(props: () => Props) {
    this.#props = props;
  }

  get props() {
    return this.#props();
  }
  get view() {
    return this.props.view;
  }
  get wording(): Wording {
    const { view, components, names, seat } = this.props;
    return { view, components, names, seat };
  }
  get deciding() {
    return this.props.actions.length > 0;
  }

  /** One protagonist left: its fall loses the game, however many candles still burn. */
  get lone() {
    return sideOf(this.view, 'own').court.filter(Boolean).length === 1;
  }

  readonly arranging: Row | null = $derived.by(() => {
    const { kind } = this.view.decision;
    return this.deciding && kind.startsWith('arrange_') ? (kind.slice(8) as Row) : null;
  });

  readonly moves: Move[] = $derived.by(() =>
    this.arranging
      ? this.#swaps(this.arranging)
      : this.props.actions.flatMap((action) => movesOf(this.view, action)),
  );

  /** The moves that the next press can complete. */
  readonly open: Move[] = $derived.by(() =>
    this.moves.filter((move) => move.from === this.selected),
  );

  readonly hinted: Move | null = $derived.by(() => {
    const [action] = this.props.hint;
    return action ? hintedMove(this.view, action) : null;
  });

  /** The one spot to press next in order to follow the hint. */
  readonly hintedSpot: Spot | null = $derived.by(() => {
    const hint = this.hinted;
    if (!hint || this.proposed?.action === hint.action || this.crafting) return null;
    return hint.from === this.selected || !hint.from ? hint.to : hint.from;
  });

  /** Whether a move has been begun here that the engine has not been told of. */
  get begun(): boolean {
    const rearranged = this.order.some((from, index) => from !== index + 1);
    return Boolean(this.selected ?? this.narrowed ?? this.proposed) || rearranged;
  }

  /** The action whose consequences the table shows. */
  get previewed(): string | null {
    return this.proposed?.action ?? this.pointed;
  }

  get arrangement(): string {
    return `arrange_${this.arranging}:${this.order.join('')}`;
  }

  /** The card to draw on a spot, with any rearrangement in progress. */
  cardAt(spot: Spot): Card | null {
    const { half, zone, number } = parseSpot(spot);
    const moved = half === 'own' && zone === this.arranging;
    return cardAt(this.view, moved ? `own.${zone}${this.order[number - 1]}` : spot);
  }

  isLegal(action: string): boolean {
    return this.props.actions.includes(action);
  }

  isSource(spot: Spot): boolean {
    return this.moves.some(
      ({ from, kind }) => from === spot && (this.narrowed?.includes(kind) ?? true),
    );
  }

  /** A card that can only be revealed stays dark: the tokens glow for all such cards. */
  invites(spot: Spot): boolean {
    const meant = ({ from, kind, to }: Move) => from === spot && (kind !== 'reveal' || to);
    return this.isSource(spot) && this.moves.some(meant);
  }

  moveTo(spot: Spot): Move | undefined {
    return this.narrowed ? undefined : this.open.find((move) => move.to === spot);
  }

  /** Forget whatever belonged to the previous decision. */
  reset(): void {
    this.cancel();
    this.order = this.slots;
  }

  cancel(): void {
    this.selected = this.narrowed = this.proposed = this.pointed = null;
    this.notice = '';
    this.crafting = false;
  }

  select(spot: Spot): void {
    this.cancel();
    this.selected = spot;
    playSound('tap');
  }

  narrow(kinds: string[]): void {
    this.cancel();
    this.narrowed = kinds;
  }

  /** A tap, a click, Enter or Space. `description` is what to say if there is nothing to play. */
  async press(spot: Spot, description: string): Promise<void> {
    if (this.busy) return;
    const move = this.moveTo(spot) ?? this.moves.find(({ from, to }) => !from && to === spot);
    if (move) return this.choose(move);
    if (spot === this.selected) return this.cancel();
    if (!this.moves.some(({ from }) => from === spot)) return this.#refuse(spot, description);
    this.select(spot);
    this.proposed = this.open.find(({ kind }) => ONE_WAY.includes(kind)) ?? null;
  }

  /** The end of a drag, which never selects what it lands on. */
  async drop(spot: Spot | null): Promise<void> {
    const move = spot && this.moveTo(spot);
    if (move) return this.choose(move);
    if (spot && spot !== this.selected) await this.#refuse(spot, '');
  }

  /** Play a move, or propose it if it must be confirmed. Choosing it again confirms it. */
  async choose(move: Move): Promise<void> {
    const { action, kind, from, to } = move;
    if (kind === 'swap' && from && to) return this.#swap(from, to);
    if (kind === 'craft' && !this.crafting) {
      this.proposed = null;
      this.crafting = true;
      return;
    }
    this.crafting = false;
    if (this.proposed?.action === action || !this.#needsConfirming(action)) {
      return this.commit(action);
    }
    if (!from) this.cancel();
    this.notice = '';
    this.proposed = move;
  }

  /** The control that calls this has already said whether the step can be undone. */
  async commit(action: string, warning?: string): Promise<void> {
    if (this.busy) return;
    this.busy = true;
    try {
      await this.props.act(action, { blocksUndo: false, warning });
    } finally {
      this.busy = false;
    }
  }

  /** Why pressing a spot plays nothing; empty if it does, or if nobody would expect it to. */
  async whyNot(spot: Spot): Promise<string> {
    const { view, selected } = this;
    if (!this.deciding || spot === selected || this.moveTo(spot)) return '';
    if (!selected && this.isSource(spot)) return '';
    const action = selected ? attempted(view, selected, spot) : intended(view, spot);
    if (action) return this.props.whyNot(action);
    if (!selected || this.isSource(spot)) return '';
    return t('voltrine.refusal.wrong_place');
  }

  say(notice: string): void {
    this.notice = notice;
    if (notice) announce(notice);
  }

  async #refuse(spot: Spot, description: string): Promise<void> {
    const { view, selected } = this;
    const reason = await this.whyNot(spot);
    if (view !== this.view || selected !== this.selected) return;
    this.proposed = null;
    this.say(reason || description);
  }

  #needsConfirming(action: string): boolean {
    const { may_end, blocks_undo } = this.props.explanations[action] ?? {};
    if (may_end?.length || WEIGHTY.includes(kindOf(action))) return true;
    return Boolean(blocks_undo) && settings.value.confirmIrreversible;
  }

  /** Swaps are drafted here and sent as one arrangement: those that lead to a legal one. */
  #swaps(zone: Row): Move[] {
    const cards = sideOf(this.view, 'own')[zone];
    return this.slots
      .filter((slot) => cards[this.order[slot - 1] - 1])
      .flatMap((slot) =>
        this.slots
          .filter(
            (other) =>
              other !== slot &&
              this.isLegal(`arrange_${zone}:${this.#swapped(slot, other).join('')}`),
          )
          .map((other) => ({
            action: '',
            kind: 'swap',
            from: `own.${zone}${slot}`,
            to: `own.${zone}${other}`,
          })),
      );
  }

  #swapped(first: number, second: number): number[] {
    return this.order
      .with(first - 1, this.order[second - 1])
      .with(second - 1, this.order[first - 1]);
  }

  #swap(from: Spot, to: Spot): void {
    this.order = this.#swapped(parseSpot(from).number, parseSpot(to).number);
    this.cancel();
    playSound('card');
  }
}

export const [getPlay, setPlay] = createContext<Play>();
