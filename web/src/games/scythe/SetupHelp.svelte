<!-- @component For beginners: what each faction and mat is good at, and which pairs are too strong. -->
<script lang="ts">
  import Warning from '~icons/lucide/triangle-alert';
  import { formatList, t, type SetupProps } from '$shell';
  import Emblem from './art/Emblem.svelte';
  import type { Scythe } from './model';
  import { wordFaction, wordMat, wordPair } from './words/names';

  const { components, options }: SetupProps<Scythe> = $props();

  const chosen = (option: string) => (options[option] ?? []) as (string | null)[];
  const inBox = ({ set }: { set: string }) => set === 'base' || options.invaders === true;
  const overpowered = $derived(
    components.banned_pairs.filter(([faction, mat]) =>
      chosen('factions').some((each, seat) => each === faction && chosen('mats')[seat] === mat),
    ),
  );
  const pairs = $derived(
    formatList(components.banned_pairs.map(([faction, mat]) => wordPair(faction, mat))),
  );
</script>

<div class="help">
  {#each overpowered as [faction, mat] (faction)}
    <p class="warning" role="alert">
      <Warning aria-hidden="true" />{t('scythe.setup.overpowered', {
        pair: wordPair(faction, mat),
      })}
    </p>
  {/each}

  <h3>{t('scythe.setup.factions')}</h3>
  <ul>
    {#each components.factions.filter(inBox) as { id } (id)}
      <li class={{ chosen: chosen('factions').includes(id) }}>
        <Emblem faction={id} size={1.9} />
        <span><b>{wordFaction(id)}.</b> {t(`scythe.faction.${id}.strength`)}</span>
      </li>
    {/each}
  </ul>

  <h3>{t('scythe.setup.mats')}</h3>
  <ul>
    {#each components.mats.filter(inBox) as { id, number } (id)}
      <li class={{ chosen: chosen('mats').includes(id) }}>
        <span class="paper scythe-print number">{number}</span>
        <span><b>{wordMat(id)}.</b> {t(`scythe.mat.${id}.strength`)}</span>
      </li>
    {/each}
  </ul>

  <p class="muted">
    {t('scythe.setup.pairs', { pairs, tournament: options.edition === 'tournament' })}
  </p>
</div>

<style>
  .help {
    display: grid;
    gap: var(--space-2);
    font-size: var(--text-sm);
    line-height: 1.25;
  }
  h3 {
    font-size: var(--text-lg);
  }
  ul {
    margin: 0;
    padding: 0;
  }
  li,
  .warning {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    padding: var(--space-1);
    border-radius: var(--radius);
  }
  .chosen {
    background: var(--surface-raised);
  }
  .number {
    flex: none;
    width: 1.9em;
    font-weight: 700;
    line-height: 1.6;
    text-align: center;
  }
  .warning {
    padding: var(--space-2);
    border: 1px solid var(--cost);
    color: var(--cost);
  }
  .warning :global(svg) {
    flex: none;
  }
</style>
