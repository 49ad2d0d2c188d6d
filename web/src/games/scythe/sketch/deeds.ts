/** Sorts the events of a told turn into the few deeds that a player would mention. */
import type { ToldTurn } from '$shell';
import type { Amounts, Event, EventOf, Scythe } from '../model';

export type Turn = ToldTurn<Scythe>;
type Work = EventOf<'upgrade' | 'deploy' | 'build' | 'enlist'>;

/** An action that gives something: an option of the mat, a bottom action or an encounter. */
export interface Benefit {
  kind: 'benefit';
  /** `rest` is what remains of an action that began before the telling. */
  source:
    | Exclude<EventOf<'top'>['option'], 'move'>
    | Work['kind']
    | 'encounter'
    | 'unknown_encounter'
    | 'rest';
  gains: Amounts;
  works: Work[];
}
export interface March {
  kind: 'march';
  /** The steps of each unit. */
  journeys: EventOf<'step'>[][];
  drivenOff: number;
}
export interface Fight {
  kind: 'fight';
  combat?: EventOf<'combat'>;
  power?: number;
  cards: number[];
}
/** The action token went to a section whose top action was not taken. */
export interface Skip {
  kind: 'skip';
  section: string;
}
type Single =
  | EventOf<'factory_visit' | 'gift' | 'retreat' | 'transfer' | 'value' | 'star'>
  | Extract<Event, { kind: 'objective' | 'encounter' | 'factory_card' }>
  | Extract<Event, { kind: 'flag' | 'trap' | 'trap_sprung' | 'rearm' }>
  | Extract<Event, { kind: 'bid' | 'pair_won' }>;
export type Deed = Benefit | March | Fight | Skip | Single;

/** A structure's bonus comes with these, and goes without saying. */
const UNSAID: Partial<Record<Benefit['source'], string>> = {
  resources: 'power',
  popularity: 'power',
  power: 'popularity',
  cards: 'popularity',
};

/** The turn's events, without the next turn's: the Automa plays within the last step. */
export function eventsOf({ steps }: Turn): Event[] {
  const events = steps.flatMap((step) => step.events);
  const next = events.findIndex(({ kind }) => kind === 'turn');
  return next < 0 ? events : events.slice(0, next);
}

class Gathering {
  /** A phase is a top action, a bottom action or an objective, with all that follows from it. */
  readonly phases: Deed[][] = [[]];
  /** Where gains go. Null while they are a side effect, such as a recruit's bonus. */
  #benefit: Benefit | null | undefined;

  /** A proposal counts on no star from a combat, nor on any that follows one. */
  #sure = true;

  constructor(
    private readonly seat: number,
    private readonly played: boolean,
  ) {}

  #latest<Kind extends Deed['kind']>(kind: Kind) {
    const phase = this.phases[this.phases.length - 1];
    return phase.findLast((deed): deed is Extract<Deed, { kind: Kind }> => deed.kind === kind);
  }

  #add<Added extends Deed>(deed: Added): Added {
    this.phases[this.phases.length - 1].push(deed);
    return deed;
  }

  #replace(old: Deed | undefined): void {
    const phase = this.phases[this.phases.length - 1];
    if (old) phase.splice(phase.indexOf(old), 1);
  }

  open(source: Benefit['source']): Benefit {
    return (this.#benefit = this.#add({ kind: 'benefit', source, gains: {}, works: [] }));
  }

  #march(): March {
    this.#benefit = null;
    return this.#latest('march') ?? this.#add({ kind: 'march', journeys: [], drivenOff: 0 });
  }

  fight(): Fight {
    this.#benefit = null;
    return this.#latest('fight') ?? this.#add({ kind: 'fight', cards: [] });
  }

  hear(event: Event): void {
    if (event.kind === 'combat') {
      this.#benefit = null;
      this.#add({ kind: 'fight', combat: event, cards: [] });
    } else if (event.kind === 'retreat' && event.cause === 'driven_off') {
      this.#march().drivenOff += event.units.length;
    } else if (event.kind === 'combat_result') {
      this.#sure = this.played;
      const side = [event.attacker, event.defender].find(({ seat }) => seat === this.seat);
      if (side) Object.assign(this.fight(), { power: side.power, cards: side.cards });
    } else if ('seat' in event && event.seat === this.seat) this.#hearOwn(event);
  }

  #hearOwn(event: Event): void {
    switch (event.kind) {
      case 'section':
        this.phases.push([{ kind: 'skip', section: event.section }]);
        return;
      case 'top':
        // An objective may have come between the section and its top action.
        for (const phase of this.phases) if (phase[0]?.kind === 'skip') phase.shift();
        this.phases.push([]);
        return void (event.option === 'move' ? this.#march() : this.open(event.option));
      case 'bottom':
        this.phases.push([]);
        return void (event.action === 'move' ? this.#march() : this.open(event.action));
      case 'step': {
        const { journeys } = this.#march();
        const journey = journeys.find(([{ unit }]) => unit === event.unit);
        return void (journey ? journey.push(event) : journeys.push([event]));
      }
      case 'produce':
        return void (this.#benefit ?? this.open('produce'));
      case 'encounter':
        return void this.open('encounter');
      case 'option':
        return void (this.#benefit ?? this.open('encounter'));
      case 'recruit':
        this.#benefit = null;
        return;
      case 'gain': {
        const benefit = this.#benefit === undefined ? this.open('rest') : this.#benefit;
        if (benefit && event.amount > 0 && event.good !== UNSAID[benefit.source])
          benefit.gains[event.good] = (benefit.gains[event.good] ?? 0) + event.amount;
        return;
      }
      case 'upgrade':
      case 'deploy':
      case 'build':
      case 'enlist':
        return void (this.#benefit ?? this.open('rest')).works.push(event);
      case 'commit':
        return void Object.assign(this.fight(), { power: event.power, cards: event.cards ?? [] });
      case 'objective':
        return void this.phases.push([event]);
      case 'factory_card':
        this.#replace(this.#latest('factory_visit'));
        return void this.#add(event);
      case 'value':
        return void (this.#latest('value') ?? this.#add(event));
      case 'retreat':
        // Going home after a defeat is no choice.
        return void (this.#latest('fight') ?? this.#add(event));
      case 'star':
        return void (this.#sure && this.#add(event));
      case 'factory_visit':
      case 'flag':
      case 'trap':
      case 'rearm':
      case 'gift':
      case 'bid':
      case 'transfer':
        return void this.#add(event);
    }
  }
}

export function deedsOf(turn: Turn): Deed[][] {
  const gathering = new Gathering(turn.seat, turn.played);
  const told = new Set(eventsOf(turn));
  for (const { seat, action, events, unsure } of turn.steps) {
    const [verb, amount] = (seat === turn.seat && action?.split(':')) || [];
    if (verb === 'dial') gathering.fight().power = Number(amount);
    for (const event of events) if (told.has(event)) gathering.hear(event);
    if (unsure.includes('encounter')) gathering.open('unknown_encounter');
  }
  return gathering.phases.filter((phase) => phase.length > 0);
}
