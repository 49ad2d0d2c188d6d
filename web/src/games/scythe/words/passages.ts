/** Gathers the events of one action into a passage, which the log tells in one sentence. */
import type { Event, EventOf } from '../model';

type Kind = Event['kind'];

/** They announce what is to come, and have nothing to add once it has. */
const PREFACES: Kind[] = ['section', 'top', 'bottom', 'encounter', 'option', 'factory_visit'];
/** They open a sentence, or complete a preface. */
const OPENERS: Kind[] = ['top', 'bottom', 'option', 'step', 'factory_card'];
/** They go on with whatever their seat is doing. */
const DETAILS: Kind[] = [
  'ability',
  'pay',
  'produce',
  'gain',
  'upgrade',
  'deploy',
  'build',
  'enlist',
  'transfer',
];
/** They have a line of their own, and the action goes on around them. */
const ASIDES: Kind[] = ['star', 'reshuffle', 'automa_combat', 'automa_shuffle'];
/** A passage that starts with any other kind is a sentence already. */
const GROWING: Kind[] = [...PREFACES, ...OPENERS, ...DETAILS, 'retreat', 'lose'];

export const isMadeOfClauses = ([first]: Event[]) => GROWING.includes(first.kind);

const seatOf = (event: Event) => ('seat' in event ? event.seat : null);
const loadOf = ({ unit, workers, resources }: EventOf<'step'>) =>
  JSON.stringify([unit, workers.length, resources]);

function continues(passage: Event[], event: Event): boolean {
  const [first] = passage;
  const last = passage[passage.length - 1];
  if (first.kind === 'recruit') return event.kind === 'recruit' || event.kind === 'gain';
  if (first.kind === 'commit') return event.kind === 'commit';
  if (first.kind === 'value') return event.kind === 'value' && event.seat === first.seat;
  if (!isMadeOfClauses(passage) || seatOf(event) !== seatOf(first)) return false;
  if (event.kind === 'step' && last.kind === 'step') return loadOf(event) === loadOf(last);
  if (!OPENERS.includes(event.kind)) return DETAILS.includes(event.kind);
  return passage.every(({ kind }) => kind === 'ability' || PREFACES.includes(kind));
}

/** Each passage, under its first event. */
function gather(events: readonly Event[]): Map<Event, Event[]> {
  const passages = new Map<Event, Event[]>();
  let open: Event[] | undefined;
  for (const event of events) {
    if (open && continues(open, event)) {
      open.push(event);
      continue;
    }
    // The result shows what was committed.
    if (event.kind === 'combat_result' && open?.[0].kind === 'commit') passages.delete(open[0]);
    const passage = [event];
    passages.set(event, passage);
    if (!ASIDES.includes(event.kind)) open = passage;
  }
  return passages;
}

// The log asks once for each of its lines, and is replaced whole when it grows.
const gathered = new WeakMap<readonly Event[], Map<Event, Event[]>>();

/** The passage that an event opens, or undefined if an earlier sentence has told of it. */
export function passageOf(event: Event, among: readonly Event[]): Event[] | undefined {
  const passages = gathered.get(among) ?? gather(among);
  gathered.set(among, passages);
  return passages.get(event);
}
