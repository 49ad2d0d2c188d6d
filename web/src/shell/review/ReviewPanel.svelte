<!-- @component Each player's accuracy and mistakes, the reader's first; then luck, and the charts. -->
<script lang="ts">
  import { t } from '../i18n/i18n.svelte';
  import { sketchOf } from '../table/sketch';
  import { attempt } from '../ui/overlays/toast.svelte';
  import MistakeCard from './MistakeCard.svelte';
  import type { Replayer } from './replay.svelte';
  import ReviewChart from './ReviewChart.svelte';
  import { lostFrom, wordLuck } from './wording';

  const { replayer }: { replayer: Replayer } = $props();

  const { review, kit, wording } = $derived(replayer);
  const names = $derived(replayer.namesAt(0));
  const seats = $derived(review.judged);
  const lucky = $derived(review.turns.filter((turn) => turn.told));
  const go = (step: number) => void attempt(() => replayer.goTo(step));
</script>

{#if seats.length}
  <table>
    <thead>
      <tr>
        <td></td>
        <th scope="col">{t('study.review.accuracy')}</th>
        <th scope="col">{t('study.review.luck')}</th>
      </tr>
    </thead>
    <tbody>
      {#each seats as seat (seat)}
        {const { accuracy, luck } = $derived(review.players[seat])}
        <tr>
          <th scope="row">{names[seat]}</th>
          <td>{Math.round(accuracy ?? 0)}%</td>
          <td>{wordLuck(luck)}</td>
        </tr>
      {/each}
    </tbody>
  </table>
{/if}

{#each seats as seat (seat)}
  {const mistakes = $derived(review.mistakesOf(seat))}
  {const lost = $derived(review.done ? lostFrom(review.turns, seat) : undefined)}
  {const shown = $derived(replayer.mistake?.seat === seat)}
  <details open={seat === review.seats[0] || shown} data-testid="mistakes">
    <summary>{t('study.review.mistakesOf', { name: names[seat], count: mistakes.length })}</summary>
    {#if mistakes.length}
      <ol>
        {#each mistakes as mistake (mistake.better.index)}<MistakeCard
            {replayer}
            {mistake}
          />{/each}
      </ol>
    {:else if review.done}
      <p class="muted">{t('study.review.noMistakes')}</p>
    {/if}
    {#if lost}
      <p class="muted">{t('study.review.lost', { when: replayer.when(lost.index) })}</p>
    {/if}
  </details>
{/each}

{#if lucky.length}
  <details data-testid="luck">
    <summary>{t('study.review.luckyTurns', { count: lucky.length })}</summary>
    <ol>
      {#each lucky as { index, seat, luck, told } (index)}
        <li>
          <button class="turn" onclick={() => go(index)}>
            <strong>
              {t(luck > 0 ? 'study.review.lucky' : 'study.review.unlucky', {
                when: replayer.when(index),
                name: names[seat],
                points: Math.round(Math.abs(luck)),
              })}
            </strong>
            {#if told}{sketchOf(kit.module, told, wording).sentence}.{/if}
          </button>
        </li>
      {/each}
    </ol>
  </details>
{/if}

<ReviewChart {replayer} of="chances" onpick={go} />
<ReviewChart {replayer} of="scores" onpick={go} />

<details>
  <summary>{t('study.review.how')}</summary>
  <p class="muted">{t('study.review.method')}</p>
</details>

<style>
  table {
    width: 100%;
    border-collapse: collapse;
    font-size: var(--text-sm);
  }
  th,
  td {
    padding: 2px 0 2px var(--space-2);
    text-align: right;
    font-variant-numeric: tabular-nums;
  }
  thead th {
    color: var(--text-muted);
    font-weight: 400;
  }
  tbody tr {
    border-top: 1px solid var(--line);
  }
  tbody th {
    padding-left: 0;
    text-align: left;
    overflow-wrap: anywhere;
  }
  summary {
    padding: var(--space-1) 0;
    font-weight: 600;
    overflow-wrap: anywhere;
    cursor: pointer;
  }
  ol {
    display: grid;
    gap: var(--space-2);
    margin: 0;
    padding: 0;
    list-style: none;
  }
  p,
  .turn {
    font-size: var(--text-sm);
  }
  .turn {
    display: grid;
    width: 100%;
    padding: var(--space-1) var(--space-2);
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--surface-raised);
    text-align: left;
    cursor: pointer;
  }
  ol + p {
    margin-top: var(--space-2);
  }
  .turn:hover {
    border-color: var(--accent);
  }
</style>
