/** Gathers a turn's events under the verbs that a player would use. */
import { formatList, t } from '$shell';
import type { EventOf } from '../model';
import { parseSpot } from '../play/spots';
import type { Event } from '../types';
import { pieceName } from '../words/names';
import type { Step, Story } from './story';

export const say = (key: string, values?: Record<string, string | number | boolean>) =>
  t(`voltrine.turn.${key}`, values);

/** One verb and all that it takes, each with where it goes if it goes anywhere. */
export interface Clause {
  verb: string;
  things: { thing: string; to?: string }[];
}

/** A paid action or a decree, with the tokens and equipment around it. */
export interface Phase {
  clauses: Clause[];
  /** Earned in the Gardens. Those that come with a fight are left out, as they may be luck. */
  bonuses: number;
  peaceful: boolean;
}

function wordPlace(form: 'to' | 'toward' | 'the' | 'theirs', place: string): string {
  const { zone, number } = parseSpot(place);
  return say(form, { zone, number });
}

class Teller {
  readonly phases: Phase[] = [];
  #phase = this.#begin();

  constructor(
    private readonly story: Story,
    private readonly card: (value: number | null) => string,
  ) {}

  #begin(peaceful = true): Phase {
    const phase = { clauses: [], bonuses: 0, peaceful };
    this.phases.push(phase);
    return phase;
  }

  /** The player's own events after this one. */
  #after(event: Event): Event[] {
    const { events, seat } = this.story;
    return events.slice(events.indexOf(event) + 1).filter((e) => 'seat' in e && e.seat === seat);
  }

  /** The card that is next given up, from a place if one is given. */
  #spentAfter(event: Event, place?: string): string {
    const spent = this.#after(event).find(
      (one): one is EventOf<'discarded'> =>
        one.kind === 'discarded' && (!place || one.place === place),
    );
    return spent ? this.card(spent.value) : say('card.conspirator');
  }

  /** The attack in which a piece is used: the two are told as one. */
  #attackWith(worn: EventOf<'equipped'>): Event | undefined {
    const next = this.#after(worn).find((one) => 'source' in one && one.source === worn.place);
    return next?.kind === 'attacked' ? next : undefined;
  }

  /** A piece that is made and used in one turn is told where it is used. */
  readonly #used = new Set<Event>();
  #isUsed(made: EventOf<'crafted'>): boolean {
    const worn = this.#after(made).find(
      (one) => one.kind === 'equipped' && one.piece === made.piece && !this.#used.has(one),
    );
    if (worn) this.#used.add(worn);
    return worn?.kind === 'equipped' && Boolean(this.#attackWith(worn));
  }

  #add(verb: string, thing?: string, to?: string): void {
    const { clauses } = this.#phase;
    // The order of a Redeploy's cards makes no difference to what is said.
    const open = (to ? clauses : clauses.slice(-1)).find((clause) => clause.verb === verb);
    const things = thing ? [{ thing, to }] : [];
    if (open) open.things.push(...things);
    else clauses.push({ verb, things });
  }

  /** The declaration goes without saying once a conspirator acts. */
  #spend(verb: string, thing: string): void {
    this.#phase.clauses = this.#phase.clauses.filter((clause) => clause.verb !== 'conspire');
    this.#phase.peaceful = false;
    this.#add(verb, thing);
  }

  #attack(event: EventOf<'attacked'>): void {
    const pieces = this.story.events.flatMap((one) =>
      one.kind === 'equipped' && this.#attackWith(one) === event ? pieceName(one.piece) : [],
    );
    const card = event.source === 'hero' ? say('card.hero') : this.#spentAfter(event, event.source);
    const target = wordPlace('the', event.target);
    this.#spend('attack', say('target', { target, card, pieces: pieces.join(', ') || 'none' }));
  }

  #redeploy(event: EventOf<'redeployed'>, { events }: Step): void {
    if (event.swap && events.find(({ kind }) => kind === 'redeployed') !== event) return;
    const card = this.card(event.value);
    const verb = event.source === 'gardens' ? 'recall' : 'move';
    if (!event.swap) return this.#add(verb, card, wordPlace('toward', event.place));
    const [, second] = events.filter((one) => one.kind === 'redeployed');
    this.#add('swap', say('with', { card, other: this.card(second?.value) }));
  }

  #hear(event: Event, step: Step): void {
    switch (event.kind) {
      case 'paid':
        this.#phase = this.#begin(event.type !== 'conspire');
        if (event.type === 'conspire' || event.type === 'reorder') this.#add(event.type);
        return;
      case 'bonus':
        if (event.gained && this.#phase.peaceful) this.#phase.bonuses++;
        return;
      case 'picked':
        return this.#add('open', this.card(event.value));
      case 'drew':
        return this.#add('draw', say('cards', { count: event.count }));
      case 'deployed':
        return this.#add('deploy', this.card(event.value), wordPlace('to', event.place));
      case 'redeployed':
        return this.#redeploy(event, step);
      case 'arranged':
        return this.#add('reorder');
      case 'discarded':
        if (event.cause !== 'hand_limit') return;
        if (this.#phase.clauses.at(-1)?.verb !== 'discard') this.#phase = this.#begin();
        return this.#add('discard', this.card(event.value));
      case 'spied': {
        const card = this.#spentAfter(event, event.source);
        return this.#spend('spy', say('spied', { zone: event.zone, card }));
      }
      case 'crafted': {
        if (this.#isUsed(event)) return;
        const other = this.#spentAfter(event, event.source);
        return this.#spend('craft', say('with', { card: pieceName(event.piece), other }));
      }
      case 'equipped': {
        const values = { card: wordPlace('the', event.place), other: pieceName(event.piece) };
        return this.#attackWith(event) ? undefined : this.#add('equip', say('with', values));
      }
      case 'attacked':
        return this.#attack(event);
      case 'decree':
        this.#phase = this.#begin(false);
        if (event.decree !== 'infiltration') return this.#add(event.decree);
        return this.#add(event.decree, this.#spentAfter(event));
      case 'hero':
        return this.#add(event.replaced ? 'replace_hero' : 'create_hero', this.card(event.value));
      case 'interception':
        return this.#add(event.taken ? 'intercept' : 'decline');
      case 'passed':
        return this.story.steps.length > 1 ? undefined : this.#add('pass');
      case 'token':
        if (event.owner === event.seat) return this.#add('show', this.card(event.value));
        return this.#add('reveal', wordPlace('theirs', event.place));
    }
  }

  follow(step: Step): void {
    const [kind, place] = step.action?.split(':') ?? [];
    if (kind === 'victim') this.#spend('remove', wordPlace('the', place));
    if (step.unsure.includes('token') && place) {
      if (kind === 'reveal') this.#add('show', wordPlace('the', place));
      else this.#add('reveal', wordPlace('theirs', place));
    }
    for (const event of step.events)
      if ('seat' in event && event.seat === this.story.seat) this.#hear(event, step);
  }
}

export function phasesOf(story: Story, card: (value: number | null) => string): Phase[] {
  const teller = new Teller(story, card);
  for (const step of story.steps) teller.follow(step);
  return teller.phases.filter(({ clauses }) => clauses.length > 0);
}

/** Things that go to the same place are told together. */
export function wordClause({ verb, things }: Clause): string {
  const there = (to?: string) => things.filter((one) => one.to === to).map(({ thing }) => thing);
  const parts = [...new Set(things.map(({ to }) => to))]
    .sort((one, other) => there(other).length - there(one).length)
    .flatMap((to) => (to ? say('placed', { card: formatList(there(to)), to }) : there()));
  return say(`verb.${verb}`, { things: formatList(parts) });
}
