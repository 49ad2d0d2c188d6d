<!-- @component Any seat's mats, cards and score. Coins are given from here. -->
<script lang="ts">
  import { Dialog, t } from '$shell';
  import Goods from '../art/Goods.svelte';
  import AutomaPanel from '../automa/AutomaPanel.svelte';
  import type { Recital } from '../automa/recital.svelte';
  import Hand from '../cards/Hand.svelte';
  import Secrets from '../cards/Secrets.svelte';
  import FactionMat from '../mats/FactionMat.svelte';
  import PlayerMat from '../mats/PlayerMat.svelte';
  import Purse from '../mats/Purse.svelte';
  import type { Play } from '../play/play.svelte';
  import { wordAction } from '../words/actions';
  import { wordFaction } from '../words/names';
  import Scores from './Scores.svelte';

  interface Props {
    play: Play;
    recital: Recital;
    seat: number;
    onclose: () => void;
  }
  const { play, recital, seat, onclose }: Props = $props();

  const { view, components, names } = $derived(play.table);
  const holdings = $derived(view.seats[seat]);
  const gifts = $derived(play.starting(`gift:${seat}`));

  function give(action: string) {
    const offer = play.offer(action);
    onclose();
    offer?.press();
  }
</script>

<Dialog title="{wordFaction(holdings.faction)} · {names[seat]}" width="60rem" {onclose}>
  <div class="seat">
    {#if gifts.length > 0}
      <div class="gifts" role="group" aria-label={t('scythe.panel.gift')}>
        <b>{t('scythe.panel.gift')}</b>
        {#each gifts as action (action)}
          <button
            class="button small"
            aria-label={wordAction(action, play.wording)}
            onclick={() => give(action)}
          >
            <Goods amounts={{ coins: Number(action.split(':')[2]) }} quiet />
          </button>
        {/each}
      </div>
    {/if}
    {#if holdings.mat}<PlayerMat mat={holdings.mat} {holdings} {components}>
        <Purse seat={holdings} />
      </PlayerMat>{/if}
    <div class="rest">
      {#if holdings.mat}<FactionMat
          faction={holdings.faction}
          {holdings}
          {components}
          players={view.seats.length}
        />
        <Secrets
          seat={holdings}
          {components}
          seen={view.peek?.target === seat ? view.peek.cards : null}
        />
      {:else}
        <div class="seat">
          <Purse seat={holdings} />
          <AutomaPanel {view} {components} {recital} onrepeat={onclose} />
          <Hand seat={holdings} />
        </div>
      {/if}
      <Scores {view} tiers={components.tiers} {names} seats={[seat]} />
    </div>
    {#if holdings.scouted?.length}
      <p class="muted">{t('scythe.panel.scouted', { cards: holdings.scouted.join(', ') })}</p>
    {/if}
  </div>
</Dialog>

<style>
  .seat,
  .rest {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-3);
  }
  .rest {
    grid-template-columns: repeat(auto-fit, minmax(16rem, 1fr));
    align-items: start;
  }
  .gifts {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: var(--space-2);
  }
</style>
