<!-- @component The popularity or the power track, with every faction's marker. -->
<script lang="ts">
  import { t, tooltip } from '$shell';
  import Emblem from '../art/Emblem.svelte';
  import Icon from '../art/Icon.svelte';
  import { range, type Components } from '../model';
  import { wordFaction } from '../words/names';
  import { tipOfGood } from '../words/tips';

  interface Props {
    good: 'popularity' | 'power';
    /** The last space. */
    end: number;
    /** The space that earns a star, if one does. */
    star?: number;
    markers: { faction: string; value: number }[];
    /** What each band of the track pays at the end. */
    tiers?: Components['tiers'];
  }
  const { good, end, star, markers, tiers = [] }: Props = $props();

  const label = $derived(
    markers.map(({ faction, value }) => `${wordFaction(faction)} ${value}`).join(', '),
  );

  function tip() {
    const about = tipOfGood(good);
    return {
      ...about,
      text: `${about.text} ${t('scythe.track.starAt', { star: star ?? 'none' })}`,
    };
  }

  /** Markers on one space pile up, closer together the more there are. */
  function lift(index: number): number {
    const level = markers.filter(({ value }) => value === markers[index].value);
    return level.indexOf(markers[index]) * Math.min(0.7, 1.15 / Math.max(1, level.length - 1));
  }
</script>

<div class={['track', good]} data-part={good} style:--spaces={end + 1} {@attach tooltip(tip)}>
  <span class="scythe-caption title">
    <Icon name={good} size={1.4} />{t(`scythe.good.${good}`)}
  </span>
  <div class="markers" role="img" aria-label={label}>
    {#each markers as { faction, value }, index (faction)}
      <span
        class="marker"
        style:left="{((value + 0.5) / (end + 1)) * 100}%"
        style:bottom="{lift(index)}rem"
      >
        <Emblem {faction} size={1.1} />
      </span>
    {/each}
  </div>
  <div class="spaces" aria-hidden="true">
    {#each range(end + 1) as space (space)}
      <span class="tier{tiers.findIndex(({ max }) => space <= max)}">
        {#if space === star}<Icon name="star" size={1.25} />{:else}{space}{/if}
      </span>
    {/each}
  </div>
  <div class="tiers">
    {#each tiers as { min, max, per_star, per_territory, per_two_resources }, index (min)}
      {const text = $derived(
        t('scythe.panel.tier', { min, max, per_star, per_territory, per_two_resources }),
      )}
      <span
        class="tier{index}"
        style:flex={max - min + 1}
        role="img"
        aria-label={text}
        {@attach tooltip(() => ({ text, rule: 'scoring' }))}
      >
        <Icon name="star" size={1} />{per_star}
        <Icon name="territory" size={1} />{per_territory}
        <Icon name="resources" size={1} />{per_two_resources}
      </span>
    {/each}
  </div>
</div>

<style>
  .title {
    display: flex;
    align-items: center;
    gap: 0.35rem;
  }
  .markers {
    position: relative;
    height: 2.25rem;
  }
  .markers:not(:has(> :nth-child(3))) {
    height: 1.75rem;
  }
  .marker {
    position: absolute;
    display: flex;
    translate: -50% -1px;
    transition:
      left var(--slide),
      bottom var(--slide);
  }
  .spaces {
    display: grid;
    grid-template-columns: repeat(var(--spaces), minmax(0, 1fr));
    gap: 1px;
    font-size: 0.6875rem;
    font-weight: 600;
    letter-spacing: -0.04em;
  }
  .spaces span,
  .tiers span {
    display: flex;
    align-items: center;
    justify-content: center;
    height: 1.15rem;
    background: #454c75;
    color: #fffaf0;
  }
  .tiers {
    display: flex;
    gap: 1px;
    margin-top: 1px;
    font-size: var(--text-xs);
    font-weight: 700;
  }
  .tiers span {
    gap: 2px;
  }
  span.tier0:not(.power *) {
    background: #5a3230;
  }
  span.tier1:not(.power *) {
    background: #833a38;
  }
  span.tier2:not(.power *) {
    background: #ad4042;
  }
</style>
