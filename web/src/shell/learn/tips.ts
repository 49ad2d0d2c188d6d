/** The advice of a guided game: each tip is given once, and stays only while it applies. */
import type { LessonTip } from '../contract';
import { matches } from './script';

export interface Moment {
  /** What the learner may play. */
  actions: string[];
  /** The kinds of the events on screen. */
  events: string[];
  /** How many moves the learner has made. */
  moves: number;
}

const applies = ({ action, event }: LessonTip, { actions, events }: Moment) =>
  actions.some((name) => action && matches(action, name)) || events.some((kind) => kind === event);

export class Adviser {
  #unsaid: LessonTip[];
  #said: { tip: LessonTip; moves: number } | undefined;

  constructor(tips: LessonTip[]) {
    this.#unsaid = tips;
  }

  /** A tip about an event stays until the learner's next move, which leaves time to read it. */
  tipFor(moment: Moment): LessonTip | undefined {
    const { moves } = moment;
    const fresh = this.#unsaid.find((tip) => applies(tip, moment));
    if (fresh) {
      this.#unsaid = this.#unsaid.filter((tip) => tip !== fresh);
      this.#said = { tip: fresh, moves };
    } else if (this.#said) {
      const { tip } = this.#said;
      const stays = tip.event ? moves === this.#said.moves : applies(tip, moment);
      if (!stays) this.#said = undefined;
    }
    return this.#said?.tip;
  }
}
