<!-- @component The answers that are not pieces: finish this step, end the turn, take only part. -->
<script lang="ts">
  import Part from '~icons/lucide/chart-pie';
  import Lock from '~icons/lucide/lock';
  import { hasMessage, t, tooltip } from '$shell';
  import { pick } from '../play/offer';
  import { PAID_FOR, type Play } from '../play/play.svelte';

  const { play }: { play: Play } = $props();

  const action = $derived(play.task?.kind === 'turn' ? 'end_turn' : 'done');
  /** Asking at the end of every turn would be tiresome, so its button shows a lock instead. */
  const final = $derived(action === 'end_turn');
  const offer = $derived(play.offer(action, { silent: final }));
  const wording = $derived(
    `scythe.done.${PAID_FOR.includes(play.task?.kind ?? '') ? 'paid' : play.task?.kind}`,
  );
  const partial = $derived(play.partSwitch);
  /** It stands out only when little else is left to do. */
  const due = $derived(
    action === 'done'
      ? ['move', 'step'].includes(play.task?.kind ?? '') && play.table.view.turn.moved.length > 0
      : !play.table.explanations.end_turn?.unused?.length,
  );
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
    {@attach tooltip(() => play.outcome(action))}
  >
    {#if final}<Lock width="0.9em" height="0.9em" aria-hidden="true" />{/if}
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
