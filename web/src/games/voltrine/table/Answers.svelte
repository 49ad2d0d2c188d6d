<!-- @component The buttons that close a decision: end the turn, pass, call off, intercept. -->
<script lang="ts">
  import Lock from '~icons/lucide/lock';
  import { formatList, t, tooltip } from '$shell';
  import { getPlay } from '../play/play.svelte';
  import { wordAction } from '../words/actions';
  import { stakesOf } from '../words/preview';

  const play = getPlay();
  const { explanations } = $derived(play.props);
  const ANSWERS = ['decline', 'intercept', 'done', 'pass', 'call_off', 'end_turn'];
  const offered = $derived(
    play.arranging ? [play.arrangement] : ANSWERS.filter((action) => play.isLegal(action)),
  );

  /** Bonus actions keep for later, so only what the end of the turn wastes is worth a warning. */
  function waste(): string | undefined {
    const costing = (cost: string) =>
      play.moves.filter(({ action }) => explanations[action]?.cost === cost);
    if (costing('main').length) return t('voltrine.dock.wasteMain');
    const free = ['deploy', 'conspire']
      .filter((type) => costing('free').some(({ kind }) => kind === type))
      .map((type) => t(`voltrine.type.${type}.name`));
    return free.length ? t('voltrine.dock.wasteFree', { actions: formatList(free) }) : undefined;
  }

  function warning(action: string): string | undefined {
    const stakes = explanations[action] ? stakesOf(action, explanations[action]) : [];
    if (stakes.length) return stakes.map(({ text }) => text).join(' ');
    const rescue = play.props.actions.some((name) => /^deploy:.*court|^peace_treaty/.test(name));
    if (['end_turn', 'pass'].includes(action) && play.lone && rescue)
      return t('voltrine.dock.lone');
    return action === 'end_turn' ? waste() : undefined;
  }
</script>

<div class="answers">
  {#each offered as action (action.split(':')[0])}
    {const final = $derived(explanations[action]?.blocks_undo)}
    <button
      class={[
        'button',
        {
          primary: action !== 'decline' && (action !== 'end_turn' || !play.view.main_action),
          hinted: play.hinted?.kind === action.split(':')[0],
        },
      ]}
      data-action={action}
      onclick={() => play.commit(action, warning(action))}
      data-pick
      {@attach tooltip(() => (final ? t('voltrine.dock.final') : null))}
    >
      {play.arranging ? t('voltrine.dock.keepOrder') : wordAction(action, play.wording)}
      {#if final}<Lock role="img" aria-label={t('voltrine.dock.final')} />{/if}
    </button>
  {/each}
</div>

<style>
  .answers {
    display: flex;
    justify-content: end;
    gap: var(--space-2);
    min-width: 10rem;
  }
  .button {
    flex: 1 0 auto;
    border-radius: 8px;
    font: 700 var(--text-lg) / 1.1 var(--font-serif);
  }
  .button > :global(svg) {
    font-size: 0.7rem;
  }
  @container tablet (width) {
    .answers {
      flex-direction: column;
      min-width: 8rem;
    }
    .button {
      padding: 0 var(--space-2);
    }
  }
  @container small (width) {
    .answers {
      gap: 4px;
      --answer: 5.25rem;
      min-width: var(--answer);
    }
    .button {
      flex-direction: column;
      gap: 3px;
      width: var(--answer);
      padding: 0 2px;
      font-size: 0.9375rem;
    }
    :global(.tiles) ~ .answers {
      --answer: 4.5rem;
    }
  }
  @container sideways (width) {
    .answers {
      min-height: 2.25rem;
    }
    .button {
      flex-direction: row;
    }
  }
</style>
