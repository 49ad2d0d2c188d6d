<!-- @component The map's controls: one for each hex, and one for each group of units that can move. -->
<svelte:options namespace="svg" />

<script lang="ts">
  import { t, tooltip, withoutFling, type Tip } from '$shell';
  import type { March } from '../play/march.svelte';
  import { marks, type Offer } from '../play/offer';
  import type { Play } from '../play/play.svelte';
  import { actionAt } from '../play/targets';
  import { wordAction } from '../words/actions';
  import { wordPlace } from '../words/names';
  import { wordOutcome } from '../words/outcomes';
  import { describeContents, tipOfHex, withLine } from '../words/tips';
  import { isUnit, type PlacedGroup } from './crowd';
  import { pointOn, type Drag } from './drag.svelte';
  import { ARROWS, centreOf, hexToward, outline, translate } from './geometry';
  import { middleOf, shareHex } from './reach';

  interface Unit {
    group: PlacedGroup;
    offer: Offer;
  }
  interface Props {
    play: Play;
    march: March;
    hexes: string[];
    targets: Record<string, Offer>;
    units: Unit[];
    /** Pixels to a unit of the map. */
    scale: number;
    drag: Drag;
    groups: PlacedGroup[];
    onaim: (hex: string | null) => void;
  }
  const { play, march, hexes, targets, units, scale, drag, groups, onaim }: Props = $props();

  let layer: SVGGElement;

  function roam(event: KeyboardEvent, from: string) {
    if (!(event.key in ARROWS)) return;
    event.preventDefault();
    const hex = hexToward(from, ARROWS[event.key], hexes);
    layer.querySelector<SVGElement>(`[data-hex="${hex}"]`)?.focus();
  }

  const unitsOn = (hex: string) =>
    groups.find(
      (group) => group.hex === hex && group.seat === play.task?.seat && isUnit(group.kind),
    );

  function outcomeAt(hex: string) {
    const arrival = march.arrival(hex);
    if (march.unit?.pick) {
      return arrival
        ? wordOutcome(arrival, play.wording)
        : hex === march.unit.hex
          ? ''
          : t('scythe.refusal.not_adjacent');
    }
    const action = actionAt(play, hex);
    if (action) return play.outcome(action);
    const mine = unitsOn(hex);
    return mine && play.task?.kind === 'move' ? play.outcome(`unit:${mine.kind}:${hex}`) : '';
  }

  /** While the map is being pointed at, a tooltip says only what matters, and has no link to get in the way. */
  async function tipAt(hex: string): Promise<Tip | null> {
    const tip = tipOfHex(hex, play.wording);
    if (Object.keys(targets).length === 0 && units.every(({ offer }) => offer.shortcut)) {
      const movable = units.some(({ group }) => group.hex === hex);
      return withLine(tip, movable ? t('scythe.hex.drag') : '');
    }
    const outcome = await outcomeAt(hex);
    const lines = [...describeContents(hex, play.table.view, groups), outcome].filter(Boolean);
    return lines.length > 0 ? { title: tip.title, text: lines.join('\n') } : null;
  }

  function labelOf(hex: string): string {
    const { wording } = play;
    const name = targets[hex]
      ? wordAction(targets[hex].key, wording)
      : wordPlace(hex, wording.components);
    return [`${name}.`, ...describeContents(hex, wording.view, groups)].join(' ');
  }

  /** A hex with a single group of movable units stands for them; any other puts down what is held. */
  function pressHex(hex: string) {
    const here = units.filter(({ group }) => group.hex === hex);
    if (targets[hex]) targets[hex].press();
    else if (here.length === 1) here[0].offer.press();
    else if (march.unit) play.drop();
  }

  function onkeydown(event: KeyboardEvent, hex: string, press: () => void) {
    if (event.key !== 'Enter' && event.key !== ' ') return roam(event, hex);
    event.preventDefault();
    press();
  }

  const reaches = $derived(
    [...new Set(units.map(({ group }) => group.hex))].flatMap((hex) =>
      shareHex(
        units.filter(({ group }) => group.hex === hex),
        scale,
      ),
    ),
  );

  /** Of units that share a target: the one that a hint means, or the one in hand, or the first. */
  const foremost = (sharing: Unit[]) =>
    sharing.find(({ offer }) => offer.hinted) ??
    sharing.find(({ offer }) => offer.held) ??
    sharing[0];

  function nearest(sharing: Unit[], event: MouseEvent): Unit {
    const { x } = pointOn(layer.ownerSVGElement ?? layer, event);
    const gap = ({ group }: Unit) => Math.abs(middleOf(group) - x);
    return (
      sharing.find(({ offer }) => offer.hinted) ?? sharing.toSorted((a, b) => gap(a) - gap(b))[0]
    );
  }

  function beginDrag(event: PointerEvent, { group, offer }: Unit) {
    if (offer.key.startsWith('send:')) return;
    drag.begin(event, layer.ownerSVGElement ?? layer, {
      // The unit that is under way is in hand already: pressing it would stop it.
      lift: () => offer.held === false && offer.press(),
      drop(hex) {
        if (hex && targets[hex]) targets[hex].press();
        else if (hex !== group.hex) play.drop();
      },
    });
  }
</script>

<g bind:this={layer}>
  {#each hexes as hex (hex)}
    <path
      class="hex"
      d={outline(0.94)}
      transform={translate(centreOf(hex))}
      role="button"
      tabindex={targets[hex] || hex === 'E4' ? 0 : -1}
      aria-disabled={!targets[hex]}
      aria-label={labelOf(hex)}
      data-hex={hex}
      data-target={targets[hex] && ''}
      {...marks(targets[hex])}
      onclick={() => pressHex(hex)}
      onkeydown={(event) => onkeydown(event, hex, () => pressHex(hex))}
      onpointerenter={() => onaim(hex)}
      onpointerleave={() => onaim(null)}
      onfocus={() => onaim(hex)}
      {@attach tooltip(() => tipAt(hex))}
    />
  {/each}

  {#each reaches as { shape, units: sharing } (`${sharing[0].group.hex} ${sharing[0].group.kind}`)}
    {const { group, offer } = $derived(foremost(sharing))}
    <path
      class="unit"
      d={shape}
      role="button"
      tabindex={offer.shortcut ? -1 : 0}
      aria-label={wordAction(
        offer.key === 'done' ? `unit:${group.kind}:${group.hex}` : offer.key,
        play.wording,
      )}
      data-drags
      {...marks(offer)}
      onclick={(event) => (event.detail > 0 ? nearest(sharing, event).offer : offer).press()}
      onkeydown={(event) => onkeydown(event, group.hex, offer.press)}
      onpointerdown={(event) => beginDrag(event, nearest(sharing, event))}
      {@attach withoutFling(() => drag.at !== null)}
      {@attach tooltip(() => tipAt(group.hex))}
    />
  {/each}
</g>

<style>
  .hex,
  .unit {
    fill: transparent;
    outline: none;
    stroke-linejoin: round;
  }
  /* A lesson's outline would be a thin square otherwise. */
  .hex {
    outline-width: 7px !important;
    border-radius: 50%;
  }
  .hex:not([data-offer]) {
    cursor: inherit;
  }
  [data-offer]:hover,
  [data-shortcut]:hover {
    fill: rgb(255 244 190 / 0.3);
  }
  [data-hinted] {
    filter: drop-shadow(0 0 2px #fff) drop-shadow(0 0 3px #fff);
    stroke: var(--hint);
    stroke-dasharray: 10 5;
    stroke-width: 7;
  }
  .hex:focus-visible,
  .unit:focus-visible {
    stroke: #101010;
    stroke-width: 7;
  }
</style>
