<!-- @component An objective: its conditions and, for its owner, how far each has come. -->
<script lang="ts">
  import Check from '~icons/lucide/check';
  import { t, tooltip } from '$shell';
  import { byNumber, type Components, type ObjectiveView } from '../model';
  import { pick } from '../play/offer';
  import type { Play } from '../play/play.svelte';
  import { withLine } from '../words/tips';
  import Vignette from './Vignette.svelte';

  interface Props {
    card: number;
    components: Components;
    standing?: ObjectiveView;
    revealed?: boolean;
    play?: Play;
  }
  const { card, components, standing, revealed = false, play }: Props = $props();

  const printed = $derived(byNumber(components.objectives, card));
  const together = $derived(printed.all.some((entry) => 'one_territory' in entry));
  const bounds = $derived(
    printed.all.flatMap((entry) => ('one_territory' in entry ? entry.one_territory : [entry])),
  );
  const progress = $derived(standing?.open ? standing.progress : []);
  const discarded = $derived(standing?.open === false && !revealed);
  const offer = $derived(play?.offer(`objective:${card}`));

  function wordBound({ min, max }: (typeof bounds)[number], value: number | undefined) {
    const bound = max === undefined ? 'least' : min === max && max > 0 ? 'exactly' : 'most';
    return t(`scythe.objective.${bound}`, { limit: max ?? min, value: value ?? 'none' });
  }

  const tip = () =>
    withLine(
      {
        title: t('scythe.objective.title', { card }),
        text: t('scythe.objective.about'),
        rule: 'objectives',
      },
      standing?.open ? play?.outcome(`objective:${card}`) : '',
    );
</script>

<div
  class={['paper', 'scythe-print', 'card', { discarded }]}
  data-objective={card}
  {@attach tooltip(tip)}
>
  <span class="scythe-caption title">{t('scythe.objective.title', { card })}</span>
  <ul>
    {#if together}<li class="muted">{t('scythe.objective.together')}</li>{/if}
    {#each bounds as bound, index (index)}
      {const { value, met } = $derived(progress[index] ?? { value: undefined, met: revealed })}
      <li
        class={['bound', { met }]}
        style:--done="{met
          ? 100
          : bound.max === undefined
            ? ((value ?? 0) / (bound.min ?? 1)) * 100
            : 0}%"
      >
        <span>{t(`scythe.count.${bound.terrain ?? bound.count}`)}</span>
        <b>
          {#if met}<Check width="1em" height="1em" aria-hidden="true" />{/if}{wordBound(
            bound,
            value,
          )}
        </b>
      </li>
    {/each}
  </ul>
  {#if bounds.length <= 2}<Vignette count={bounds[0].count} terrain={bounds[0].terrain} />{/if}
  {#if offer}
    <button class="scythe-spot reveal" {...pick(offer)}>{t('scythe.objective.reveal')}</button>
  {:else}
    <span class="muted when">
      {t(
        `scythe.objective.${revealed ? 'revealed' : discarded ? 'discarded' : printed.end_of_turn ? 'endOfTurn' : 'anyTime'}`,
      )}
    </span>
  {/if}
</div>

<style>
  .card {
    display: flex;
    flex-direction: column;
    gap: 0.25rem;
    min-width: 0;
    min-height: 9.5rem;
    padding: 0.35rem 0.4rem;
    font-size: var(--text-sm);
    line-height: 1.1;
  }
  .title {
    padding-bottom: 0.2rem;
    border-bottom: 1px solid var(--line-strong);
    text-align: center;
  }
  ul {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: 0.2rem;
    margin: 0;
    padding: 0;
  }
  li {
    display: flex;
    flex-wrap: wrap;
    column-gap: 0.3rem;
  }
  /* The count goes under its name if a word would have to be broken. */
  li span {
    flex: 1 1 min-content;
    overflow-wrap: break-word;
    min-width: 0;
  }
  b {
    display: flex;
    align-items: center;
    align-self: start;
    margin-left: auto;
    white-space: nowrap;
  }
  .bound {
    padding-bottom: 0.3rem;
    background: linear-gradient(90deg, var(--scythe-green) var(--done), var(--line) var(--done))
      bottom / 100% 3px no-repeat;
  }
  ul:has(> :nth-child(4)) {
    gap: 1px;
    font-size: var(--text-xs);
  }
  ul:has(> :nth-child(4)) .bound {
    padding-bottom: 0.2rem;
  }
  .met {
    color: var(--gain);
  }
  .when,
  .reveal {
    margin-top: auto;
  }
  .when {
    font-size: var(--text-xs);
    font-style: italic;
    text-align: center;
  }
  .reveal {
    min-height: 1.6rem;
    background: var(--scythe-green);
    color: #fffaf0;
    font-weight: 700;
  }
  .discarded {
    filter: grayscale(1) brightness(0.85);
  }
  .discarded li {
    text-decoration: line-through;
  }
</style>
