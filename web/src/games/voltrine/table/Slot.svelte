<!-- @component One of a side's places, with the card on it if there is one. -->
<script lang="ts">
  import { t } from '$shell';
  import { ICONS } from '../art/icons';
  import PlayingCard from '../art/PlayingCard.svelte';
  import { ROLE_OF, type Row } from '../model';
  import { getPlay, preferences } from '../play/play.svelte';
  import { parseSpot, spotOf, type Spot } from '../play/spots';
  import { describeCard, titleOf } from '../words/describe';
  import { piecesOn } from '../words/names';
  import type { Note } from '../words/preview';
  import SpotButton from './SpotButton.svelte';

  const { spot }: { spot: Spot } = $props();
  const play = getPlay();
  const RULES = { hand: 'deploy', court: 'field', walls: 'shields', backstage: 'conspiracy' };

  const { half, zone, number } = $derived(parseSpot(spot));
  const { components, view } = $derived(play.props);
  const card = $derived(play.cardAt(spot));
  const role = $derived(ROLE_OF[zone as Row]);
  const Role = $derived(ICONS[role ?? 'hero']);
  const notebook = $derived(preferences.value.notebook ? card?.notebook : null);
  const sought = $derived(play.props.explanations[play.moveTo(spot)?.action ?? '']?.combat?.beats);
  const tip = $derived({
    title: titleOf(play, spot, card),
    text: card ? describeCard(play, spot, card) : t(`voltrine.zoneHelp.${zone}`),
    rule: notebook ? 'notebook' : (RULES[zone as Row] ?? 'heroes'),
  });

  const is = (seat: number, place: string | null) => place && spotOf(view, seat, place) === spot;
  const powered = $derived(zone === 'backstage' && card?.power);
  const attacks = $derived(is(view.active, view.decision.source));

  const tags = $derived.by((): Note[] => {
    const { target, picked } = view.decision;
    if (attacks && !powered) return [{ text: t('voltrine.tag.attacker'), tone: 'bad' }];
    if (is(1 - view.active, target)) return [{ text: t('voltrine.tag.target') }];
    return is(0, picked) ? [{ text: t('voltrine.tag.picked') }] : [];
  });
</script>

<SpotButton {spot} {tip} {tags}>
  {#if card}
    <PlayingCard
      face={card.value ? components.cards[card.value - 1] : null}
      veiled={!card.up && (zone !== 'hand' || half === 'foe')}
      eye={card.up && zone !== 'hand' ? null : card.seen ? 'open' : 'shut'}
      pieces={piecesOn(card)}
      {notebook}
      deck={components.cards}
      {sought}
      captioned={Boolean(powered) || zone === 'hero'}
    />
    {#if powered && card.power}
      {const beats = $derived(components.cards[card.power - 1].beats)}
      <span class={['caption', { altered: card.power !== card.value, attacks }]} aria-hidden="true">
        <span class="long">{t('voltrine.card.power', { power: card.power, beats })}</span>
        <span class="brief">{card.power}›{beats}</span>
      </span>
    {:else if zone === 'hero' && card.value}
      {const { band } = $derived(components.cards[card.value - 1])}
      <span class="caption" aria-hidden="true"><span>{band[0]}–{band.at(-1)}</span></span>
    {/if}
  {:else}
    <span class="empty" aria-hidden="true">
      <Role /><small>{number || ''}</small>
      {#if role && play.moveTo(spot)}
        <span class="name">{t(`voltrine.group.${role}.name`)}</span>
      {/if}
    </span>
  {/if}
</SpotButton>

<style>
  .empty {
    display: grid;
    place-content: center;
    justify-items: center;
    width: var(--w);
    aspect-ratio: 5 / 7;
    border: 1px solid rgb(230 184 79 / 0.17);
    border-radius: inherit;
    background: rgb(10 3 8 / 0.3);
    box-shadow: inset 0 2px 10px rgb(0 0 0 / 0.45);
    color: rgb(230 184 79 / 0.24);
    font-size: calc(var(--w) * 0.34);
    container-type: inline-size;
  }
  small {
    color: #b0916f;
    font: 600 max(0.42em, 0.625rem) / 1.4 var(--font-serif);
    font-variant-numeric: lining-nums;
  }
  .name {
    position: absolute;
    inset: auto 0 0;
    color: #f3d795;
    font: 700 16cqw / 1.7 var(--font-serif);
  }
  @container (width < 42px) {
    .name {
      display: none;
    }
  }
  .caption {
    position: absolute;
    /* On a narrow card it takes the place of the name, and leaves room for equipment. */
    inset: auto 0 clamp(1px, (var(--w) - 55px) * 99, var(--foot));
    z-index: 3;
    display: flex;
    justify-content: center;
    container-type: inline-size;
  }
  .caption span {
    padding: 0.1em 0.45em;
    border: 1px solid var(--line-strong);
    border-radius: 1em;
    background: var(--bg);
    font: 700 clamp(0.5625rem, 15cqw, 0.8125rem) / 1.1 var(--font-body);
    white-space: nowrap;
  }
  .altered span {
    border-color: #a5e69a;
    color: #c5f5bc;
  }
  .attacks span {
    border-color: #ffa79b;
    background: #a3202f;
    color: #fff;
  }
  .brief,
  .caption:has(~ :global(.tags)) {
    display: none;
  }
  /* A caption is never wider than its card, or it would hide its neighbour's last digit. */
  @container (width < 56px) {
    .caption span {
      padding-inline: 0.25em;
      font-size: clamp(0.5625rem, 25cqw, 0.75rem);
      line-height: 1;
    }
    .long {
      display: none;
    }
    .brief {
      display: inline;
    }
  }
</style>
