/** One seat's connection to one table: the server's latest word, and what is on screen. */
import { tick } from 'svelte';
import { api, ApiError, tablePath, type Call } from '../api/client';
import { ANSWER_TIME, resending } from '../api/resend';
import type { ChatMessage, Hint, SeatGranted, TableAnswer } from '../api/types';
import { PACES, settings } from '../browser/settings';
import { loadKit, type Kit } from '../catalogue/catalogue';
import { seatNames } from '../catalogue/names';
import type { Shapes, Wording } from '../contract';
import { announce } from '../ui/announcer.svelte';
import { playSound } from '../ui/sound';
import { isGameEvent, wordEvent, type TableEvent } from './events';
import { seatTokens } from './keys';
import { beatsAfter, Playback, type Beat } from './playback.svelte';
import { listen } from './socket';

const USUAL_PAUSE = 700;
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
  if (seatTokens.value[id]) await call(id, 'PUT', '/token/kept', {}).catch(() => null);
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
  readonly kit: Kit;
  readonly playback: Playback;
  readonly names: string[];

  static async open(id: string, game: string, seat: number | null): Promise<Session> {
    const query = { seat, since: 0, explain: true };
    const [kit, answer] = await Promise.all([
      loadKit(game),
      call<TableAnswer>(id, 'GET', '', { query }),
    ]);
    return new Session(kit, answer);
  }

  private constructor(kit: Kit, answer: TableAnswer) {
    this.kit = kit;
    this.answer = $state.raw(answer);
    this.names = $derived(seatNames(this.answer.seats));
    this.playback = new Playback(beatOf(answer), {
      isOwn: ({ player }) => player !== null && player === this.seat && !this.forfeited,
      pause: (beat) => this.#pause(beat),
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

  /** Legal actions are offered only once the screen has caught up with the server. */
  get actions(): string[] {
    return this.playback.behind || this.answer.status !== 'playing' ? [] : this.answer.actions;
  }

  get wording(): Wording<Shapes> {
    const { view } = this.playback.shown;
    return { view, components: this.kit.components, names: this.names, seat: this.seat };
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
    await this.#change('/moves', { seq: this.answer.seq, action: names });
    onaccepted();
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
      if (error instanceof ApiError && error.status === 409) await this.refresh();
      throw error;
    } finally {
      this.sending = this.#resending = false;
    }
  }

  /** The socket and a request may both bring the same moves, in either order. */
  #receive(answer: TableAnswer): void {
    const before = this.answer;
    if (answer.seq < before.seq) return;
    const unchanged = answer.seq === before.seq && answer.status === before.status;
    const { actions, explanations } = unchanged ? before : answer;
    this.answer = { ...answer, actions, explanations };
    this.answeredAt = performance.now();
    if (answer.seq === before.seq) return;

    this.hint = null;
    this.playback.add(beatsAfter(before.seq, beatOf(answer), answer.frames ?? []));
    // A running clock is never spent on watching, and a hidden tab has nobody to watch it.
    const onMyTime = answer.clock?.kind === 'budget' && answer.clock.running === this.seat;
    if ((onMyTime && this.seat !== null) || document.hidden) this.playback.skip();
  }

  #pause({ events }: Beat): number {
    const { module } = this.kit;
    const pauses = events
      .filter(isGameEvent)
      .map(
        (event) =>
          module.pauseAfter?.(event) ?? (wordEvent(event, module, this.wording) ? USUAL_PAUSE : 0),
      );
    return Math.max(0, ...pauses) * (PACES[settings.value.pace] ?? 1);
  }

  #narrate({ events }: Beat): void {
    const { module } = this.kit;
    const sentences = events.flatMap(
      (event) => wordEvent(event, module, this.wording, events) ?? [],
    );
    if (sentences.length) announce(sentences.join(' '));
    const sounds = events.filter(isGameEvent).map((event) => module.soundOf?.(event));
    const sound = sounds.findLast(Boolean);
    if (sound) playSound(sound);
  }
}
