<!-- @component Every opening of a book, each with its par. -->
<script lang="ts">
  import Ban from '~icons/lucide/ban';
  import { t } from '../i18n/i18n.svelte';
  import { tooltip } from '../ui/overlays/tooltip.svelte';
  import { pathOf, wordColumn, wordFared, wordItem, wordRow, type Book } from './book';
  import Built from './Built.svelte';

  const { book }: { book: Book } = $props();
  const { game, rounds, openings } = $derived(book);
  const { Sign } = $derived(book.kit.module);
  const rows = $derived([...new Set(openings.map(({ row }) => row))]);
  const banned = $derived(t(`${game}.book.banned`));
</script>

<p class="muted">{t(`${game}.book.about`, { rounds, games: openings[0].unaided.games })}</p>
<ul class="key muted">
  {#each book.headline as item (item)}
    <li>
      {#if Sign}<Sign name={item} />{/if}{wordItem(book, item)}
    </li>
  {/each}
  <li><Ban class="ban" aria-hidden="true" />{banned}</li>
</ul>

{#each rows as row (row)}
  <section>
    <h2>
      {#if Sign}<Sign name={row} />{/if}{wordRow(book, row)}
    </h2>
    <ul class="cells">
      {#each openings.filter((each) => each.row === row) as opening (opening.column)}
        {const [{ built, fared }] = $derived(opening.lines)}
        <li>
          <a href={pathOf(game, opening)} style:--share={fared.wins / fared.games}>
            <b>
              <span class="sr-only">{wordRow(book, row)}</span>
              {wordColumn(book, opening.column)}
              {#if opening.banned}
                <span role="img" aria-label={banned} {@attach tooltip(() => banned)}>
                  <Ban class="ban" aria-hidden="true" />
                </span>
              {/if}
            </b>
            <Built {book} {built} />
            <small class="muted">{wordFared(book, 'brief', fared)}</small>
          </a>
        </li>
      {/each}
    </ul>
  </section>
{/each}

<style>
  p {
    max-width: 62rem;
  }
  ul {
    margin: 0;
    padding: 0;
    list-style: none;
  }
  .key {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-1) var(--space-4);
    margin: var(--space-2) 0 var(--space-3);
    font-size: var(--text-sm);
  }
  .key li,
  h2,
  b,
  b span[role] {
    display: flex;
    align-items: center;
    gap: var(--space-1);
  }
  ul :global(.ban) {
    color: var(--cost);
  }
  section {
    display: grid;
    gap: var(--space-2);
    margin-top: var(--space-4);
  }
  h2 {
    gap: var(--space-2);
    font-size: var(--text-lg);
  }
  .cells {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(9.5rem, 100%), 1fr));
    gap: 6px;
  }
  /* The bar along its foot is the share of wins. */
  a {
    display: grid;
    align-content: space-between;
    height: 100%;
    padding: var(--space-1) var(--space-2) var(--space-2);
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: linear-gradient(var(--accent) 0 0) 0 100% / calc(var(--share) * 100%) 3px no-repeat
      var(--surface);
    color: var(--text);
    font-size: var(--text-sm);
    text-decoration: none;
    transition: border-color var(--quick);
  }
  a:hover {
    border-color: var(--accent);
  }
  b {
    position: relative;
  }
  small {
    font-size: var(--text-xs);
  }
  @media (width >= 1280px) {
    section {
      grid-template-columns: 8rem minmax(0, 1fr);
      margin-top: 6px;
    }
    .cells {
      grid-auto-columns: minmax(0, 1fr);
      grid-auto-flow: column;
      grid-template-columns: none;
    }
  }
</style>
