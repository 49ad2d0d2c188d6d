<!-- @component A player's name, losses, actions, reveal tokens and decrees. -->
<script lang="ts">
  import { t, tooltip } from '$shell';
  import Candle from '../art/Candle.svelte';
  import Coin from '../art/Coin.svelte';
  import { DECREES, SEAT_COLORS } from '../model';
  import { getPlay } from '../play/play.svelte';
  import { seatOf, sideOf, type Half } from '../play/spots';
  import SpotButton from './SpotButton.svelte';

  const { half }: { half: Half } = $props();
  const play = getPlay();

  const { view, names, player, pieces } = $derived(play.props);
  const { limits } = $derived(play.props.components);
  const seat = $derived(seatOf(view, half));
  const side = $derived(sideOf(view, half));
  const main = $derived(view.turn > 0 && view.active === seat && view.main_action);

  const tip = (key: string, rule: string, values: Record<string, number | boolean>) => ({
    title: t(`voltrine.plaque.${key}.count`, values),
    text: t(`voltrine.plaque.${key}.help`),
    rule,
  });
  const losses = $derived(tip('losses', 'victory', { count: side.losses, limit: limits.losses }));
  const actions = $derived(tip('actions', 'turn', { count: side.bonus, main }));
</script>

<section
  class={[`plaque ${half}`, { deciding: player === seat }]}
  style:--seat={SEAT_COLORS[seat]}
  data-part="{half}-plaque"
  aria-label={t(`voltrine.plaque.${half}`, { name: names[seat] })}
>
  <header>
    <h2 data-layout="shortens">{names[seat]}</h2>
    {@render pieces.clock(seat)}
  </header>
  <div
    class="candles"
    role="img"
    aria-label={losses.title}
    data-part="{half}-losses"
    {@attach tooltip(() => losses)}
  >
    {#each { length: limits.losses }, index (index)}<Candle
        lit={index < limits.losses - side.losses}
      />{/each}
  </div>
  <div
    class="purse"
    role="img"
    aria-label={actions.title}
    data-part="{half}-actions"
    {@attach tooltip(() => actions)}
  >
    <span class="coins">
      <span class="main"><Coin kind="main" spent={!main} /></span>
      {#each { length: limits.bonus }, index (index)}<Coin
          kind="bonus"
          spent={index >= side.bonus}
        />{/each}
    </span>
    <small>{t('voltrine.plaque.actions.name')}</small>
  </div>
  <div class="purse" data-part="{half}-tokens">
    <SpotButton
      spot="{half}.tokens"
      shape="round"
      tip={tip('tokens', 'tokens', { count: side.tokens })}
    >
      <span class="coins">
        {#each { length: limits.tokens }, index (index)}<Coin
            kind="token"
            spent={index >= side.tokens}
          />{/each}
      </span>
    </SpotButton>
    <small aria-hidden="true">{t('voltrine.plaque.tokens.name')}</small>
  </div>
  <div class="decrees" data-part="{half}-decrees">
    {#each DECREES as decree (decree)}
      {const spent = $derived(side.decrees_used.includes(decree))}
      {const title = $derived(t(`voltrine.decree.${decree}.name`))}
      {const text = $derived(
        spent
          ? t('voltrine.plaque.decreeUsed')
          : `${t(`voltrine.decree.${decree}.effect`)} ${t(`voltrine.decree.${decree}.needs`)}`,
      )}
      <SpotButton spot="{half}.{decree}" shape="plate" tip={{ title, text, rule: decree }}>
        <span aria-hidden="true" class={['decree', { spent }]}>
          <Coin kind={decree} {spent} /><span>{title}</span>
        </span>
      </SpotButton>
    {/each}
  </div>
</section>

<style>
  .plaque {
    --coin: 1.75rem;
    display: grid;
    grid-template-columns: 1fr auto;
    align-items: center;
    gap: 0.5rem;
    padding: 0.6rem 0.75rem 0.75rem;
    border-left: 3px solid transparent;
    background: var(--surface);
    transition: all var(--slide);
  }
  .own {
    grid-area: own;
  }
  .foe {
    grid-area: foe;
  }
  .deciding {
    border-color: var(--seat);
    background: var(--surface-raised);
  }
  header {
    display: flex;
    align-items: center;
    gap: 0.5rem;
    min-width: 0;
  }
  h2 {
    overflow: hidden;
    color: var(--seat);
    font-size: var(--text-xl);
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .candles,
  .coins {
    display: flex;
    justify-content: end;
    gap: 3px;
  }
  .main {
    display: flex;
    margin-right: 6px;
  }
  .purse {
    display: grid;
    gap: 2px;
    justify-items: center;
    justify-self: start;
  }
  small {
    color: var(--text-muted);
    font-size: var(--text-xs);
    line-height: 1.1;
  }
  .decrees {
    display: grid;
    grid-column: 1 / -1;
    grid-template-columns: repeat(3, minmax(0, 1fr));
    gap: 6px;
  }
  .decree {
    display: grid;
    align-content: start;
    justify-items: center;
    gap: 2px;
    height: 100%;
    padding: 4px 1px;
    border: 1px solid var(--line);
    border-radius: inherit;
    background: var(--bg);
    font-size: var(--text-xs);
    line-height: 1.1;
  }
  .decree.spent {
    color: var(--text-muted);
    text-decoration: line-through;
  }
  @container small (width) {
    .plaque {
      --coin: 1.375rem;
      --candle: 1.75rem;
      display: flex;
      gap: 4px;
      min-height: 2rem;
      padding: 1px 5px;
    }
    header {
      flex: 1;
      flex-wrap: wrap;
      gap: 0 4px;
    }
    h2 {
      font-size: var(--text-sm);
    }
    .candles,
    .coins {
      gap: 0;
    }
    .coins > :global(.coin + .coin) {
      margin-left: -0.45rem;
    }
    .main {
      margin-right: 2px;
    }
    small,
    .decree > span {
      display: none;
    }
    .decrees {
      --coin: 1.25rem;
      display: flex;
      gap: 2px;
    }
    .own .decrees {
      --coin: 1.875rem;
      gap: 4px;
    }
    .own .coins {
      padding: 4px 0;
    }
    .decree {
      padding: 0;
      border: 0;
      background: none;
    }
  }
  @container sideways (width) {
    .plaque {
      --candle: 1.375rem;
      display: grid;
      grid-template-columns: auto 1fr auto;
      gap: 0 3px;
      padding: 2px 4px;
    }
    header {
      grid-column: span 2;
      flex-wrap: nowrap;
    }
    .decrees,
    .own .decrees {
      --coin: 1.5625rem;
      gap: 3px;
      grid-column: auto;
    }
    .own .coins {
      padding: 2px 0;
    }
  }
</style>
