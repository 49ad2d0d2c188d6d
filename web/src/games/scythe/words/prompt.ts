/** The line that says whose decision it is, and what it is. */
import { t } from '$shell';
import type { Task } from '../model';
import type { March } from '../play/march.svelte';
import type { Play } from '../play/play.svelte';
import { wordAmount, wordPlace, wordSeat } from './names';

function wordDecision({ kind, detail, amount, hexes }: Task, play: Play, march: March): string {
  if (play.partSwitch?.held) return t('scythe.prompt.inPart');
  if (march.unit?.pick)
    return t('scythe.prompt.route', { cargo: Object.keys(march.available).length > 0 });
  if (play.takesShortcuts && detail === 'section' && play.offerIn('move', 'top:move'))
    return t('scythe.prompt.turn.sectionOrUnit');
  if (play.mustPass) return t('scythe.prompt.turn.pass');
  if (kind === 'turn') {
    const unused = play.table.explanations.end_turn?.unused ?? [];
    const spent = detail !== 'section' && !unused.includes('top') && !unused.includes('bottom');
    return t(`scythe.prompt.turn.${spent ? 'end' : detail}`);
  }
  if (kind === 'resources' && hexes.length === 1) {
    const place = wordPlace(hexes[0], play.table.components);
    return t('scythe.prompt.resourceFor', { place, count: amount });
  }
  if (kind === 'transfer')
    return t('scythe.prompt.transfer', { picked: play.starting('transfer').length > 0 });
  if (kind === 'spend' && play.starting('discard').length > 0 && !play.held)
    return t('scythe.prompt.spendOrCard', { count: amount });
  const priced = kind === 'pay' || kind === 'coerce' || kind === 'amount';
  return t(`scythe.prompt.${kind}`, {
    count: amount,
    held: play.held !== null,
    amount: priced ? wordAmount(detail, amount) : '',
  });
}

/** `fought` says that a combat's result lies over the table. */
export function wordPrompt(play: Play, march: March, fought: boolean): string {
  const { view, player, names } = play.table;
  const task = view.tasks.at(-1);
  if (player === null || !task) return t('scythe.prompt.over');
  const who = wordSeat(player, play.wording);
  if (play.task) {
    const decision = fought ? t('scythe.prompt.fought') : wordDecision(task, play, march);
    return t('scythe.prompt.yours', { who, decision });
  }
  return t('scythe.prompt.theirs', {
    who: view.auction ? who : `${who} (${names[player]})`,
    doing: view.combat ? 'combat' : task.kind,
  });
}
