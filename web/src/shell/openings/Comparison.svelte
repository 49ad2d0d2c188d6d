<!-- @component What the player has built beside what a line had by then, item by item. -->
<script lang="ts">
  import type { Practice } from '../api/types';
  import { t } from '../i18n/i18n.svelte';
  import { wordItem, wordLine, type Book } from './book';

  const { book, practice, line }: { book: Book; practice: Practice; line: number } = $props();
  const { own, par, turns } = $derived(practice);
  const { Sign } = $derived(book.kit.module);
</script>

<table class="data-table" data-testid="comparison">
  <thead>
    <tr>
      <th scope="col">{t('study.openings.after', { rounds: turns })}</th>
      <th scope="col">{t('study.openings.you')}</th>
      <th scope="col">{wordLine(line)}</th>
      <th scope="col" aria-label={t('study.openings.difference')}>±</th>
    </tr>
  </thead>
  <tbody>
    {#each Object.entries(own.built) as [item, count] (item)}
      {const lead = $derived(count - par.built[item])}
      <tr data-item={item}>
        <th scope="row">
          {#if Sign}<Sign name={item} />{/if}
          {wordItem(book, item)}
        </th>
        <td>{count}</td>
        <td>{par.built[item]}</td>
        <td class={lead > 0 ? 'ahead' : 'behind'}>
          {#if lead}{lead > 0 ? '+' : '−'}{Math.abs(lead)}{/if}
        </td>
      </tr>
    {/each}
  </tbody>
</table>

<style>
  table {
    font-size: var(--text-sm);
  }
  table :is(th, td) {
    padding: 2px var(--space-1);
    line-height: 1.25;
  }
  tbody th {
    font-weight: 400;
  }
  table :is(td, th + th) {
    text-align: right;
  }
  td:last-child {
    font-weight: 700;
  }
  .ahead {
    color: var(--gain);
  }
  .behind {
    color: var(--cost);
  }
</style>
