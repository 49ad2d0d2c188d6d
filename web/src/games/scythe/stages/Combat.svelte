<!-- @component A combat under way: both sides' strength, and this seat's part in it. -->
<script lang="ts">
  import { t, tooltip } from '$shell';
  import Emblem from '../art/Emblem.svelte';
  import Stat from '../art/Stat.svelte';
  import { byId, type View } from '../model';
  import { pick } from '../play/offer';
  import type { Play } from '../play/play.svelte';
  import { describeAbility, wordAbility, wordFaction, wordPlace } from '../words/names';
  import { wordEndings } from '../words/warnings';
  import Commit from './Commit.svelte';
  import Stage from './Stage.svelte';

  const { play, combat }: { play: Play; combat: NonNullable<View['combat']> } = $props();

  const { view, components } = $derived(play.table);
  const sides = $derived([combat.attacker, combat.defender]);
  const task = $derived(play.task);
  const mine = $derived(task && view.seats[task.seat]);
  /** Every faction's mat has its combat ability third. */
  const ability = $derived(mine && byId(components.factions, mine.faction).mech_abilities[2]);
  const endings = $derived(
    wordEndings(
      Object.values(play.table.explanations).find((each) => each.endings),
      play.wording,
    ),
  );
</script>

<Stage
  title={t('scythe.combat.title', { place: wordPlace(combat.hex, components) })}
  beside={combat.hex}
>
  <div class="combat">
    <div class="sides">
      {#each sides as seat, side (seat)}
        {const { faction, power, hand_size } = $derived(view.seats[seat])}
        <div class="side">
          <span><Emblem {faction} /> <b>{wordFaction(faction)}</b></span>
          <small class="muted">
            {t('scythe.combat.role', { attacker: side === 0, count: combat.card_limits[side] })}
          </small>
          <span class="stats">
            <Stat good="power" value={power} /><Stat good="combat_cards" value={hand_size} />
          </span>
        </div>
      {/each}
    </div>

    {#if endings}<p class="endings" role="status" data-part="endings">{endings}</p>{/if}

    <div class="answer">
      {#if task?.kind === 'ability' && mine && ability}
        <p>{describeAbility(ability, mine.faction, components)}</p>
        <button
          class="button primary"
          {...pick(play.offer('ability'))}
          {@attach tooltip(() => play.outcome('ability'))}
        >
          {t('scythe.combat.use', { ability: wordAbility(ability) })}
        </button>
      {:else if task && mine}
        {#key `${task.seat} ${combat.hex}`}
          <Commit {play} seat={mine} limit={combat.card_limits[sides.indexOf(task.seat)]} />
        {/key}
      {:else}
        <p class="muted">{t('scythe.combat.waiting')}</p>
      {/if}
    </div>
  </div>
</Stage>

<style>
  .combat {
    display: grid;
    gap: var(--space-2);
  }
  .sides {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: var(--space-2);
  }
  .side {
    display: grid;
    justify-items: center;
    padding: var(--space-1);
    border-radius: var(--radius);
    background: var(--surface-raised);
    line-height: 1.25;
    text-align: center;
  }
  .stats {
    display: flex;
    gap: var(--space-3);
  }
  p {
    text-align: center;
  }
  .endings {
    color: var(--cost);
    font-size: var(--text-sm);
    font-weight: 600;
    line-height: 1.15;
  }
  :global(.docked) .combat {
    gap: var(--space-1);
  }
  :global(.sideways) .combat {
    grid-template-columns: 13.5rem minmax(0, 1fr);
    align-items: center;
    column-gap: var(--space-3);
  }
  :global(.sideways) .sides {
    grid-template-columns: 1fr;
    gap: 2px;
    font-size: var(--text-sm);
  }
  :global(.sideways) .endings {
    grid-area: 2 / 1 / 3 / 3;
  }
  .answer {
    display: grid;
    gap: var(--space-2);
  }
</style>
