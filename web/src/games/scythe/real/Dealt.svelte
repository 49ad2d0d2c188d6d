<!-- @component Each player's pair, in the order of play. -->
<script lang="ts">
  import { t } from '$shell';
  import Emblem from '../art/Emblem.svelte';
  import { wordPair } from '../words/names';
  import type { Deal, Evening } from './evening.svelte';
  import NameInput from './NameInput.svelte';
  import OnShow from './OnShow.svelte';
  import TakingBack from './TakingBack.svelte';

  const { evening, deal }: { evening: Evening; deal: Deal } = $props();
</script>

<p class="muted">{t('scythe.real.order', { name: evening.nameOf(deal.pairs[0].seat ?? 0) })}</p>
<ol>
  {#each deal.pairs as { faction, mat, seat, bid } (faction)}
    <li>
      <Emblem {faction} size={2} />
      <span>
        <b>{wordPair(faction, mat)}</b>
        {#if evening.kept.options.auction}
          <small class="muted">{t('scythe.real.paid', { coins: bid })}</small>
        {/if}
      </span>
      <NameInput {evening} seat={seat ?? 0} />
    </li>
  {/each}
</ol>
<OnShow {evening} {deal} />
<button class="button primary" onclick={() => evening.update({ step: 'count' })}>
  {t('scythe.real.toCount')}
</button>
<TakingBack {evening} {deal} />

<style>
  ol {
    display: grid;
    gap: var(--space-2);
    margin: 0;
    padding: 0;
  }
  li {
    display: flex;
    align-items: center;
    gap: var(--space-2);
  }
  span {
    flex: 1.6;
    line-height: 1.15;
  }
  small {
    display: block;
  }
</style>
