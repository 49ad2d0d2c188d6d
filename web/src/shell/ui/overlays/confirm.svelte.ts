export interface Question {
  title: string;
  text: string;
  /** The label of the button that goes ahead. */
  accept: string;
  danger?: boolean;
  /** Offers "don't ask again", and is called if the user accepts with it ticked. */
  silence?: () => void;
}

export const asking = $state<{ now: (Question & { answer: (yes: boolean) => void }) | null }>({
  now: null,
});

/** Ask in a dialog. Resolves to whether the user went ahead. */
export function confirm(question: Question): Promise<boolean> {
  asking.now?.answer(false);
  return new Promise((resolve) => {
    asking.now = {
      ...question,
      answer(yes) {
        asking.now = null;
        resolve(yes);
      },
    };
  });
}
