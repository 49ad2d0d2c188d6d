import { wordError } from '../api/client';

/** A form that is sent once at a time, and keeps what was typed if the server refuses. */
export class Submission {
  problem = $state('');
  sending = $state(false);

  /** A handler for `onsubmit` or `onclick`. */
  of(work: () => Promise<unknown>): (event: Event) => Promise<void> {
    return async (event) => {
      event.preventDefault();
      if (this.sending) return;
      this.sending = true;
      this.problem = '';
      try {
        await work();
      } catch (error) {
        this.problem = wordError(error);
      }
      this.sending = false;
    };
  }
}
