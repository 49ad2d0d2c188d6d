<!-- @component The answers that are not pieces: finish this step, end the turn, take only part. -->
<script lang="ts">
  import Part from '~icons/lucide/chart-pie';
  import Lock from '~icons/lucide/lock';
  import { hasMessage, t, tooltip } from '$shell';
  import { PAID_FOR } from '../model';
  import { pick } from '../play/offer';
  import type { Play } from '../play/play.svelte';

  const { play }: { play: Play } = $props();

  const kind = $derived(play.task?.kind ?? '');
  const hasMoved = $derived(
    ['move', 'step'].includes(kind) && play.table.view.turn.moved.length > 0,
  );
  const ending = $derived(play.wayTo('end_turn'));
  /** Finishing a Move ends the turn too, if nothing else could follow it. */
  const endsToo = $derived(
    hasMoved &&
      ending?.lead.length === 1 &&
      !ending.explanation.unused?.length &&
      !play.table.view.options.gifts,
  );
  const action = $derived(kind === 'turn' || endsToo ? 'end_turn' : 'done');
  const offer = $derived.by(() => {
    const both = endsToo && play.offerOnward(action);
    return both ? { ...both, shortcut: false, hinted: play.hints('done') } : play.offer(action);
  });
  const wording = $derived(
    `scythe.done.${endsToo ? 'turn' : PAID_FOR.includes(kind) ? 'paid' : kind}`,
  );
  const partial = $derived(play.partSwitch);
  /** It stands out only when little else is left to do. */
  const due = $derived(kind === 'turn' ? !ending?.explanation.unused?.length : hasMoved);
</script>

{#if partial}
  <button
    class={['button', 'icon', 'small', partial.held ? 'primary' : 'quiet']}
    aria-label={t('scythe.action.partial')}
    data-quiet
    {...pick(partial)}
    {@attach tooltip(() => ({
      title: t('scythe.action.partial'),
      text: t('scythe.partial.about'),
      rule: 'turn',
    }))}
  >
    <Part />
  </button>
{/if}
{#if offer}
  <button
    class={['button', 'finish', { primary: due }]}
    {...pick(offer)}
    data-final={undefined}
    {@attach tooltip(() => play.outcome(action))}
  >
    {#if offer.final}<Lock width="0.9em" height="0.9em" aria-hidden="true" />{/if}
    {t(hasMessage(wording) ? wording : 'scythe.done.other')}
  </button>
{/if}

<style>
  .finish {
    flex: none;
  }
  @media (width < 900px) {
    .finish {
      gap: var(--space-1);
      max-width: 6.25rem;
      padding-inline: var(--space-2);
      font-size: var(--text-sm);
    }
  }
</style>
