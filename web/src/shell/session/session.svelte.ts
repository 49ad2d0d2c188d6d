/** One seat's connection to one table: the server's latest word, and what is on screen. */
import { tick } from 'svelte';
import { api, ApiError, tablePath, type Call } from '../api/client';
import { ANSWER_TIME, isRefusal, resending } from '../api/resend';
import type { ChatMessage, Hint, SeatGranted, TableAnswer } from '../api/types';
import { pace } from '../browser/settings';
import { loadKit, type Kit } from '../catalogue/catalogue';
import { seatNames } from '../catalogue/names';
import { namesAmong, standInsAt } from '../catalogue/succession';
import type { Shapes, Wording } from '../contract';
import { announce, announcements } from '../ui/announcer.svelte';
import { playSound } from '../ui/sound';
import { isGameEvent, wordEvent, type TableEvent } from './events';
import { seatTokens } from './keys';
import { beatsAfter, Playback, type Beat } from './playback.svelte';
import { holdsReveal, isShared, seatsHere } from './sharing';
import { listen } from './socket';

const USUAL_PAUSE = 700;
/** The table is drawn as it was for this long, so that what follows is seen to happen. */
const LEAD_IN = 400;
const LONG_SILENCE = 30_000;

function beatOf({ seq, view, player, events = [] }: TableAnswer): Beat {
  return { seq, view, player, events: events as TableEvent[] };
}

function call<T>(id: string, method: string, path: string, request: Call): Promise<T> {
  return api<T>(method, tablePath(id) + path, { token: seatTokens.value[id], ...request });
}

async function lookAt(id: string): Promise<TableAnswer> {
  try {
    return await call<TableAnswer>(id, 'GET', '', {});
  } catch (error) {
    const revoked = error instanceof ApiError && error.status === 401 && seatTokens.value[id];
    if (!revoked) throw error;
    seatTokens.update({ [id]: undefined });
    return lookAt(id);
  }
}

/** The table as a spectator sees it, with the seats that this browser holds. */
export async function peek(id: string): Promise<TableAnswer> {
  const table = await lookAt(id);
  // Safari empties `localStorage` after seven idle days, so a token is kept in a cookie too.
  // The table opens even if that fails.
  // The browser's session gets the seat too, and with it My games and any rematch.
  for (const path of seatTokens.value[id] ? ['/token/kept', '/device'] : [])
    await call(id, 'PUT', path, {}).catch(() => null);
  // A token opens the rematch too, which may have been made before this browser came.
  if (table.rematch && seatTokens.value[id])
    seatTokens.update({ [table.rematch]: seatTokens.value[id] });
  if (table.mine.length) return table;
  const kept = await call<SeatGranted | null>(id, 'GET', '/token/kept', {}).catch(() => null);
  if (!kept) return table;
  seatTokens.update({ [id]: kept.token });
  return lookAt(id);
}

export class Session {
  answer: TableAnswer;
  /** When `answer` came, by `performance.now()`: clocks count down from there. */
  answeredAt = $state(performance.now());
  chat = $state.raw<ChatMessage[]>([]);
  /** The latest message from someone else that came while this page was open. */
  news = $state.raw<ChatMessage>();
  #listening = $state(true);
  #resending = $state(false);
  /** Set once the server no longer lets this browser hold the seat. */
  refused = $state.raw<ApiError | null>(null);
  sending = $state(false);
  hint = $state.raw<Hint | null>(null);
  /** The last step for this seat's eyes only, once a later one is for everyone at the screen. */
  sharedAfter = $state<number | null>(null);
  readonly kit: Kit;
  readonly playback: Playback;
  readonly names: string[];
  readonly #lesson: boolean;
  /** Called when the table moves on after a move was sent: the move's own answer may be lost. */
  #onaccepted: (() => void) | undefined;

  /** A `lesson` holds several seats too, but for one person. */
  static async open(
    id: string,
    game: string,
    seat: number | null,
    lesson = false,
  ): Promise<Session> {
    const query = { seat, since: 0, explain: true };
    const [kit, answer] = await Promise.all([
      loadKit(game),
      call<TableAnswer>(id, 'GET', '', { query }),
    ]);
    return new Session(kit, answer, lesson);
  }

  /** The spectator's view of the table, which plays what has happened since step `seq`. */
  static async watch(kit: Kit, id: string, seq: number): Promise<Session> {
    const [whole, answer] = await Promise.all([
      call<TableAnswer>(id, 'GET', '', { query: { since: -1 } }),
      call<TableAnswer>(id, 'GET', '', { query: { since: seq - 1, frames: true } }),
    ]);
    const start = answer.frames?.[0] ?? answer;
    const events = whole.events?.filter((event) => Number(event.seq) <= start.seq);
    const session = new Session(kit, { ...answer, ...start, events }, false);
    // What was said to the last player may hold their secrets.
    announcements.splice(0);
    session.#receive(answer, LEAD_IN * pace());
    return session;
  }

  private constructor(kit: Kit, answer: TableAnswer, lesson: boolean) {
    this.kit = kit;
    this.#lesson = lesson;
    this.answer = $state.raw(answer);
    this.names = $derived(seatNames(this.answer.seats));
    this.playback = new Playback(beatOf(answer), {
      isOwn: ({ player }) => player !== null && player === this.seat && !this.forfeited,
      pause: (beat) => this.#pause(beat),
      halts: (beat) => this.together && holdsReveal(beat, kit.module),
      onshow: (beat) => this.#narrate(beat),
    });
  }

  get seat(): number | null {
    return this.answer.seat;
  }

  get connected(): boolean {
    return this.#listening && !this.#resending;
  }

  get forfeited(): boolean {
    return this.seat !== null && this.answer.seats[this.seat].forfeited;
  }

  get ended(): boolean {
    return this.answer.status === 'finished' || this.answer.status === 'aborted';
  }

  /** Whether the screen has yet to catch up with the server. */
  get behind(): boolean {
    return this.playback.behind || this.sharedAfter !== null;
  }

  /** A seat that has just resigned counts: a bot plays on with its hand. */
  get #shared(): boolean {
    const others = seatsHere(this.answer).filter((seat) => seat !== this.seat);
    return !this.#lesson && others.length > (this.seat === null ? 1 : 0);
  }

  /** Whether the people who share this screen are all watching it, on a view with no secrets. */
  get together(): boolean {
    return this.seat === null && this.#shared;
  }

  /** Another seat of this browser's that must decide now. */
  get awaited(): number | null {
    const { player, status } = this.answer;
    if (player === null || player === this.seat || status !== 'playing' || this.behind) return null;
    return seatsHere(this.answer).includes(player) ? player : null;
  }

  /** Legal actions are offered only once the screen has caught up with the server. */
  get actions(): string[] {
    return this.behind || this.answer.status !== 'playing' ? [] : this.answer.actions;
  }

  get wording(): Wording<Shapes> {
    const { view } = this.playback.shown;
    return { view, components: this.kit.components, names: this.names, seat: this.seat };
  }

  /** The seats that a bot plays for their people, as far as the screen has got. */
  get standIns(): number[] {
    return standInsAt(this.answer.seats, (left) =>
      this.playback.log.some(({ kind, seat }) => kind === 'forfeit' && seat === left),
    );
  }

  /** Follow the table until the returned function is called. */
  connect(): () => void {
    const { id } = this.answer;
    let first = true;
    const hangUp = listen(id, {
      hello: () => ({ token: seatTokens.value[id], ...this.#following() }),
      onanswer: (answer) => {
        this.#hear(answer.chat ?? [], first);
        this.#receive(answer);
        first = false;
      },
      onconnection: (connected) => (this.#listening = connected),
      onrefused: (error) => (this.refused = error),
    });
    // A browser cannot tell a quiet socket from a dead one, so a long silence is checked.
    const watchdog = setInterval(() => {
      const silent = performance.now() - this.answeredAt > LONG_SILENCE;
      if (silent && !this.ended && !document.hidden) this.refresh().catch(() => undefined);
    }, LONG_SILENCE / 3);
    return () => {
      clearInterval(watchdog);
      hangUp();
      this.playback.stop();
    };
  }

  /** Any request about this table, as this seat. */
  request<T>(method: string, path: string, { query, ...rest }: Call = {}): Promise<T> {
    return call<T>(this.answer.id, method, path, { ...rest, query: { seat: this.seat, ...query } });
  }

  async refresh(): Promise<void> {
    this.#receive(await this.request('GET', '', { query: this.#following() }));
  }

  /** `onaccepted` runs before the new position is drawn. */
  async move(names: string[], onaccepted: () => void): Promise<void> {
    const hint = this.hint;
    this.#onaccepted = onaccepted;
    await this.#change('/moves', { seq: this.answer.seq, action: names });
    const followed = hint && names.every((name, index) => name === hint.actions[index]);
    if (followed && hint.actions.length > names.length && this.actions.length) {
      this.hint = { ...hint, actions: hint.actions.slice(names.length) };
    }
    await tick();
  }

  undo(): Promise<void> {
    return this.#change('/undo', { seq: this.answer.seq });
  }

  resign(): Promise<void> {
    return this.#change('/resign');
  }

  async askForHint(): Promise<void> {
    const hint = await this.request<Hint>('POST', '/hint', { patient: true });
    if (hint.seq === this.answer.seq) this.hint = hint;
  }

  /** Adds the messages before the first one here, and says whether there were any. */
  async readEarlierChat(): Promise<boolean> {
    const query = { before: this.chat.at(0)?.number };
    const earlier = await this.request<ChatMessage[]>('GET', '/chat', { query });
    this.#hear(earlier, true);
    return earlier.length > 0;
  }

  /** Each connection starts with the chat so far. */
  #hear(messages: ChatMessage[], old: boolean): void {
    const fresh = messages.filter(
      ({ number }) => !this.chat.some((known) => known.number === number),
    );
    if (fresh.length) this.chat = [...this.chat, ...fresh].sort((a, b) => a.number - b.number);
    if (!old) this.news = fresh.findLast(({ seat }) => seat !== this.seat) ?? this.news;
  }

  #following() {
    return { seat: this.seat, since: this.answer.seq, explain: true, frames: true };
  }

  /** A `seq` makes it safe to send a change again. */
  async #change(path: string, body?: { seq: number; action?: string[] }): Promise<void> {
    const send = (timeout?: number) =>
      this.request<TableAnswer>('POST', path, { body, timeout, query: this.#following() });
    const onretry = () => (this.#resending = true);
    this.sending = true;
    try {
      const answer = await (body ? resending(() => send(ANSWER_TIME), onretry) : send());
      if (answer) this.#receive(answer);
      else await this.refresh();
    } catch (error) {
      if (isRefusal(error)) this.#onaccepted = undefined;
      if (error instanceof ApiError && error.status === 409) await this.refresh();
      throw error;
    } finally {
      this.sending = this.#resending = false;
    }
  }

  /** The socket and a request may both bring the same moves, in either order. */
  #receive(answer: TableAnswer, delay = 0): void {
    const before = this.answer;
    if (answer.seq < before.seq) return;
    const unchanged = answer.seq === before.seq && answer.status === before.status;
    const { actions, explanations } = unchanged ? before : answer;
    this.answer = { ...answer, actions, explanations };
    this.answeredAt = performance.now();
    if (answer.seq === before.seq) return;

    const onaccepted = this.#onaccepted;
    this.#onaccepted = undefined;
    onaccepted?.();
    this.hint = null;
    const beats = beatsAfter(before.seq, beatOf(answer), answer.frames ?? []);
    this.playback.add(this.#forThisView(beats, before.seq), delay);
    // A running clock is never spent on watching, and a hidden tab has nobody to watch it.
    const watchers = this.together ? answer.mine : [this.seat];
    const running = answer.clock?.kind === 'budget' ? answer.clock.running : null;
    if ((running !== null && watchers.includes(running)) || document.hidden) this.playback.skip();
  }

  /** At a shared screen a seat's own view stops short of the first moment that is for everyone. */
  #forThisView(beats: Beat[], seq: number): Beat[] {
    if (this.sharedAfter !== null) return [];
    if (this.seat === null || !this.#shared) return beats;
    const here = seatsHere(this.answer);
    const first = beats.findIndex((beat) => isShared(beat, here, this.kit.module));
    if (first < 0) return beats;
    this.sharedAfter = beats[first - 1]?.seq ?? seq;
    return beats.slice(0, first);
  }

  #pause({ events }: Beat): number {
    const { module } = this.kit;
    const pauses = events
      .filter(isGameEvent)
      .map(
        (event) =>
          module.pauseAfter?.(event) ?? (wordEvent(event, module, this.wording) ? USUAL_PAUSE : 0),
      );
    return Math.max(0, ...pauses) * pace();
  }

  #narrate({ events }: Beat): void {
    const { module } = this.kit;
    const namesAt = namesAmong(events, this.names, this.standIns);
    const sentences = events.flatMap(
      (event, at) =>
        wordEvent(event, module, { ...this.wording, names: namesAt(at) }, events) ?? [],
    );
    if (sentences.length) announce(sentences.join(' '));
    const sounds = events.filter(isGameEvent).map((event) => module.soundOf?.(event));
    const sound = sounds.findLast(Boolean);
    if (sound) playSound(sound);
  }
}
