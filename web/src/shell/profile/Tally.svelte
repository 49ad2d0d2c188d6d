<!-- @component A small table of figures by name. With no rows it is left out. -->
<script lang="ts">
  import { t } from '../i18n/i18n.svelte';

  interface Props {
    heading: string;
    columns: string[];
    rows: { name: string; href?: string; cells: (string | number)[] }[];
  }
  const { heading, columns, rows }: Props = $props();

  let most = $state(8);
</script>

{#if rows.length}
  <div>
    <table class="data-table" aria-label={heading}>
      <thead>
        <tr>
          <th>{heading}</th>
          {#each columns as column (column)}<th class="figure">{column}</th>{/each}
        </tr>
      </thead>
      <tbody>
        {#each rows.slice(0, most) as { name, href, cells }, index (index)}
          <tr>
            <th scope="row">
              {#if href}<a {href}>{name}</a>{:else}{name}{/if}
            </th>
            {#each cells as cell, at (at)}<td class="figure">{cell}</td>{/each}
          </tr>
        {/each}
      </tbody>
    </table>
    {#if rows.length > most}
      <button class="button small quiet" onclick={() => (most = rows.length)}>
        {t('ranked.profile.all', { count: rows.length })}
      </button>
    {/if}
  </div>
{/if}

<style>
  .data-table .figure {
    width: 1%;
    padding-inline: var(--space-4) 0;
    text-align: right;
    white-space: nowrap;
  }
  a {
    display: inline-block;
  }
  .data-table th:first-child {
    padding-left: 0;
    overflow-wrap: anywhere;
  }
</style>
