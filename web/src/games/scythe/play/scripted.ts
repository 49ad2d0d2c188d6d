import type { TableProps } from '$shell';
import type { Scythe } from '../model';

/** Whether a lesson leads: it offers fewer actions than the engine has explained. */
export const isScripted = ({ actions, explanations }: TableProps<Scythe>) =>
  actions.length < Object.keys(explanations).length;
