<!-- @component Choosing power and cards in secret. They are two decisions, played by one press. -->
<script lang="ts">
  import { t, tooltip } from '$shell';
  import CombatCard from '../cards/CombatCard.svelte';
  import { sum, type SeatView } from '../model';
  import { marks, pick } from '../play/offer';
  import type { Play } from '../play/play.svelte';
  import Dial from './Dial.svelte';

  const { play, seat, limit }: { play: Play; seat: SeatView; limit: number } = $props();

  let setting = $state(0);
  /** Places in the hand. */
  let chosen = $state<number[]>([]);

  const hand = $derived(seat.hand ?? []);
  const dialling = $derived(play.task?.kind === 'dial');
  const power = $derived(dialling ? setting : (seat.commitment?.power ?? setting));
  const values = $derived(chosen.map((place) => hand[place]).sort());
  const actions = $derived([
    ...(dialling ? [`dial:${power}`] : []),
    `cards:${values.join('+') || 'none'}`,
  ]);

  const advice = (verb: string) =>
    play.table.hint.find((action) => action.startsWith(verb))?.slice(verb.length);
  const countOf = (value: number, list: number[]) => list.filter((each) => each === value).length;

  /** Whether pressing this card brings the choice nearer to the hint's. */
  function isAdvised(place: number): boolean {
    const [value, wanted] = [hand[place], advice('cards:')];
    if (!wanted || wanted === '*') return false;
    const lacking = countOf(value, wanted.split('+').map(Number)) - countOf(value, values);
    return chosen.includes(place) ? lacking < 0 : lacking > 0;
  }

  function toggle(place: number) {
    chosen = chosen.includes(place)
      ? chosen.filter((other) => other !== place)
      : [...chosen, place].slice(-limit);
  }

  const commit = $derived({
    key: 'commit',
    hinted: play.hints(...actions),
    press: () => void play.send(actions),
  });
</script>

<div class="commit">
  <Dial
    most={play.table.components.max_dial}
    value={power}
    settings={play.starting('dial').map((action) => Number(action.slice('dial:'.length)))}
    advised={Number(advice('dial:'))}
    whyNot={(value) => play.outcome(`dial:${value}`)}
    onset={(value) => (setting = value)}
  />
  <div class="cards">
    <span class="muted">{t('scythe.combat.limit', { count: hand.length > 0 ? limit : 0 })}</span>
    <div class="hand">
      {#each hand as value, place (place)}
        {const press = () => toggle(place)}
        <button
          class="scythe-spot"
          aria-label={t('scythe.card.combat', { value })}
          {...marks({
            key: `card:${value}`,
            press,
            held: chosen.includes(place),
            hinted: isAdvised(place),
          })}
          onclick={press}
        >
          <CombatCard {value} />
        </button>
      {/each}
    </div>
  </div>
  <button
    class="button primary"
    {...pick(commit)}
    {@attach tooltip(() => ({ text: t('scythe.combat.about'), rule: 'combat' }))}
  >
    {t('scythe.combat.commit', { total: power + sum(values) })}
  </button>
  <small class="muted">{t('scythe.combat.final')}</small>
</div>

<style>
  .commit {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    align-items: center;
    gap: var(--space-1) var(--space-3);
  }
  .commit > :is(button, small) {
    grid-column: 1 / 3;
  }
  :global(.docked) .commit > :global(:first-child) {
    font-size: var(--text-sm);
  }
  :global(.sideways) .commit > :global(:first-child) {
    grid-row: 1 / 4;
  }
  :global(.sideways) .commit > :is(button, small) {
    --control: 2rem;
    grid-column: 2;
  }
  .cards {
    display: grid;
    gap: var(--space-2);
    font-size: var(--text-sm);
    line-height: 1.1;
  }
  .hand {
    display: flex;
    flex-wrap: wrap;
    gap: 0.6rem 0.45rem;
    font-size: var(--text-md);
  }
  :global(.docked) .hand,
  .hand:has(> :nth-child(9)) {
    gap: 0.4rem 0.3rem;
    font-size: var(--text-xs);
  }
  .hand [aria-pressed='false'] {
    box-shadow: none;
  }
  .hand [aria-pressed='true'] {
    translate: 0 -6px;
  }
  small {
    line-height: 1.1;
    text-align: center;
  }
</style>
