/** Where an event is: the same path serves its page and, under `/api`, its requests. */
export const eventPath = (id: string) => `/events/${encodeURIComponent(id)}`;

export const entrantPath = (id: string, name: string) =>
  `${eventPath(id)}/entrants/${encodeURIComponent(name)}`;

export const pairingPath = (id: string, round: number, number: number) =>
  `${eventPath(id)}/rounds/${round}/tables/${number}`;
