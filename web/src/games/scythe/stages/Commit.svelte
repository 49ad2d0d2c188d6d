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
</div>
<button
  class="button primary"
  {...pick(commit)}
  {@attach tooltip(() => ({ text: t('scythe.combat.about'), rule: 'combat' }))}
>
  {t('scythe.combat.commit', { total: power + sum(values) })}
</button>
<small class="muted">{t('scythe.combat.final')}</small>

<style>
  .commit {
    display: flex;
    align-items: center;
    gap: var(--space-3);
  }
  .cards {
    display: grid;
    gap: var(--space-3);
    font-size: var(--text-sm);
  }
  .hand {
    display: flex;
    flex-wrap: wrap;
    gap: 0.6rem 0.45rem;
    font-size: var(--text-md);
  }
  .hand [aria-pressed='false'] {
    box-shadow: none;
  }
  .hand [aria-pressed='true'] {
    translate: 0 -6px;
  }
  small {
    text-align: center;
  }
</style>
