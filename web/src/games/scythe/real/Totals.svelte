<!-- @component The places and how each score came about, or else what is still to be counted. -->
<script lang="ts">
  import { formatList, t } from '$shell';
  import Emblem from '../art/Emblem.svelte';
  import Icon from '../art/Icon.svelte';
  import type { Sums } from '../types';
  import { wordFaction } from '../words/names';
  import type { Evening } from './evening.svelte';
  import { iconOf, wordCount, wordProblem, type Problem } from './words';

  const { evening }: { evening: Evening } = $props();
  const { components, pieces } = $derived(evening.props());
  const { finishers } = $derived(evening);
  const sums = $derived(evening.isSummed ? evening.sums : undefined);

  const ranked = $derived(
    (sums?.columns ?? [])
      .map((column, seat) => ({ ...column, seat }))
      .sort((one, other) => (one.place ?? 0) - (other.place ?? 0)),
  );

  /** A player's blanks make one line. */
  const lines = $derived(
    (sums?.problems ?? []).flatMap((problem, _, all) => {
      if (problem.code !== 'missing') return { problem, text: wordProblem(problem, evening) };
      const blanks = all.filter(({ code, seat }) => code === 'missing' && seat === problem.seat);
      if (blanks[0] !== problem) return [];
      const text = t('scythe.real.problem.missing', {
        name: evening.nameOf(problem.seat),
        count: formatList(blanks.map(({ count }) => wordCount(count ?? ''))),
        level: sums?.columns[problem.seat].tie_break !== null,
      });
      return { problem, text };
    }),
  );

  function mend({ seat, count }: Problem) {
    evening.update(count ? { step: 'count', cursor: { seat, count } } : { step: 'players' });
  }

  function workingOf(part: string, { tier, parts }: NonNullable<Sums['columns'][number]['score']>) {
    const { per_star, per_territory, per_two_resources } = components.tiers[tier];
    const rate = { stars: per_star, territories: per_territory, resources: per_two_resources }[
      part
    ];
    return rate ? `(${parts[part] / rate}×${rate})` : '';
  }
</script>

{#if finishers}
  <ol data-testid="places">
    {#each ranked as { seat, place, score, tie_break } (seat)}
      {const { faction } = $derived(evening.pairOf(seat))}
      <li class={['panel', { first: place === 1 }]}>
        <h2>
          <span class="place">{t('events.place', { place })}</span>
          {#if faction}<Emblem {faction} /><span class="sr-only">{wordFaction(faction)}</span>{/if}
          <span class="name" data-layout="shortens">{evening.nameOf(seat)}</span>
          <b data-testid="total">{score?.total}</b>
        </h2>
        {#if score}
          <dl>
            {#each Object.entries(score.parts) as [part, coins] (part)}
              <div>
                <dt class="muted">
                  <Icon name={iconOf(part)} size={1.2} halo="#fbf3dc" />{t(
                    `scythe.real.part.${part}`,
                  )}
                </dt>
                <dd><b>{coins}</b> <small class="muted">{workingOf(part, score)}</small></dd>
              </div>
            {/each}
          </dl>
        {/if}
        {#if tie_break}<p class="tie">{t('scythe.real.tie', { by: tie_break })}</p>{/if}
      </li>
    {/each}
  </ol>
  <p class="muted legend">{t('scythe.real.legend')}</p>
  {@render pieces.keeping(evening.kept.id, finishers)}
{:else if sums}
  <p>{t('scythe.real.unfinished')}</p>
  {#each lines as { problem, text }, index (index)}
    <button class="button line" onclick={() => mend(problem)}>{text}</button>
  {/each}
{/if}

<style>
  ol {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-2);
    margin: 0;
    padding: 0;
    list-style: none;
  }
  .panel {
    padding: var(--space-2) var(--space-3);
  }
  .first {
    border-color: var(--accent);
  }
  h2 {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    font: 600 var(--text-lg) var(--font-body);
  }
  .first .place,
  .first h2 b,
  .tie {
    color: var(--accent);
  }
  .name {
    flex: 1;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  h2 b {
    font-size: var(--text-xl);
  }
  dl {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(9rem, 1fr));
    gap: 2px var(--space-3);
    margin: 0;
    font-size: var(--text-sm);
  }
  dl div,
  dt {
    display: flex;
    align-items: center;
    gap: var(--space-1);
  }
  dd {
    margin: 0;
    white-space: nowrap;
  }
  .tie,
  .legend {
    font-size: var(--text-sm);
  }
  .line {
    justify-content: start;
    padding-block: var(--space-2);
    font-weight: 400;
    overflow-wrap: anywhere;
    text-align: left;
    white-space: normal;
  }
</style>
