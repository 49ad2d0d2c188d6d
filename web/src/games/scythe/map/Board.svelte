<!-- @component The map in play. -->
<script lang="ts">
  import Lock from '~icons/lucide/lock';
  import { t } from '$shell';
  import { INK } from '../art/glyphs';
  import Shape from '../art/Shape.svelte';
  import type { Scene } from '../automa/scenes';
  import type { March } from '../play/march.svelte';
  import type { Play } from '../play/play.svelte';
  import { offerAt } from '../play/targets';
  import { isOnMap } from '../sketch/marks';
  import Sketches from '../sketch/Sketches.svelte';
  import type { Cover } from '../stages/cover';
  import Arrow from './Arrow.svelte';
  import { isUnit, piecesOf, placeArmies, tokensOf, type PlacedGroup } from './crowd';
  import { Drag } from './drag.svelte';
  import Figures from './Figures.svelte';
  import { centreOf, MAP, outline, translate, viewBoxOf } from './geometry';
  import Land from './Land.svelte';
  import Pieces from './Pieces.svelte';
  import Spots from './Spots.svelte';
  import Trails from './Trails.svelte';
  import Viewport from './Viewport.svelte';

  interface Props {
    play: Play;
    march: March;
    scene?: Scene;
    cover?: Cover | null;
  }
  const { play, march, scene, cover }: Props = $props();

  const view = $derived(play.table.view);
  const components = $derived(play.table.components);
  const events = $derived(play.table.events);
  const sketches = $derived(play.table.sketches ?? []);
  let pointedAt = $state<string | null>(null);
  const drag = new Drag(() => hexes);
  const aim = $derived(drag.at ? drag.over : pointedAt);

  const hexes = $derived(
    [...components.territories, ...components.home_bases].map(({ id }) => id).sort(),
  );
  const factions = $derived(view.seats.map(({ faction }) => faction).join(' '));
  const groups = $derived(placeArmies(view.seats));
  const targets = $derived(
    Object.fromEntries(
      hexes.flatMap((hex) => {
        const offer = offerAt(play, march, hex);
        return offer ? [[hex, offer]] : [];
      }),
    ),
  );

  /** The unit that is under way stops when it is pressed. Units on a target yield to it. */
  const units = $derived(
    groups.flatMap((group) => {
      if (group.seat !== play.task?.seat || !isUnit(group.kind) || targets[group.hex]) return [];
      const offer = offerOf(group);
      return offer ? [{ group, offer }] : [];
    }),
  );

  function offerOf(group: PlacedGroup) {
    if (play.task?.kind === 'transfer')
      return play.task.hexes.includes(group.hex) ? play.offer(`send:${group.kind}`) : null;
    if (group.ids.includes(march.unit?.id ?? '')) return play.offer('done');
    // While one unit is in hand, only its targets glow.
    const offer = march.pickUp(group);
    return offer && march.unit && !offer.held && !offer.hinted
      ? { ...offer, shortcut: true }
      : offer;
  }

  /** The hexes that stand out: where a unit can be picked up, or else the targets. */
  const lit = $derived.by(() => {
    const asked = march.unit ? [] : units.filter(({ offer }) => !offer.shortcut);
    return (
      scene?.lit ?? [...new Set([...asked.map(({ group }) => group.hex), ...Object.keys(targets)])]
    );
  });

  function stateOf(group: PlacedGroup, id: string) {
    if (scene) return group.seat === scene.deed.seat && id === scene.lifted ? 'held' : undefined;
    if (group.seat === play.task?.seat && play.task.kind === 'retreat' && id === play.task.detail)
      return 'held';
    if (group.seat === play.task?.seat && play.task.kind === 'transfer') {
      if (!play.task.hexes.includes(group.hex) || !isUnit(group.kind)) return;
      return view.turn.moved.includes(id) ? 'held' : 'ready';
    }
    if (group.seat !== play.task?.seat) return;
    if (!march.unit && !['move', 'step'].includes(play.task.kind)) return;
    if (id === march.unit?.id) return 'held';
    if (view.turn.moved.includes(id)) return 'spent';
    const offer = units.find((unit) => unit.group === group)?.offer;
    if (!march.unit) return offer && 'ready';
    if (offer?.held && id === group.ids.findLast((each) => !view.turn.moved.includes(each)))
      return 'held';
  }

  const tokens = $derived(tokensOf(view.seats));

  const route = $derived(
    march.unit && aim && march.routes[aim] ? [march.unit.hex, ...march.routes[aim]] : [],
  );
  const fights = $derived(
    hexes.filter((hex) => {
      const sides = groups.filter((group) => group.hex === hex && isUnit(group.kind));
      return sides.some(({ seat }) => seat !== sides[0].seat);
    }),
  );

  /** What the camera keeps in sight: the choices, else what just happened, else the player's pieces. */
  const focus = $derived.by(() => {
    if (cover) return cover.hex;
    if (march.unit) return [march.unit.hex, ...lit].join(' ');
    const drawn = sketches.flatMap(({ marks }) => marks.filter(isOnMap));
    const shown = [...lit, ...drawn.flatMap(({ from, at }) => (from ? [from, at] : at))];
    if (shown.length > 0) return shown.join(' ');
    if (view.combat) return view.combat.hex;
    // A lesson's text may speak of any part of the map.
    if (play.task && play.table.actions.length === 0) return hexes.join(' ');
    if (play.task && !view.auction)
      return piecesOf(view.seats[play.task.seat])
        .map(([, hex]) => hex)
        .join(' ');
    return events
      .flatMap((event) =>
        'origin' in event && event.kind !== 'retreat' && event.kind !== 'automa_blocked'
          ? [event.origin, event.hex]
          : [],
      )
      .join(' ');
  });

  const isPerilous = (hex: string) =>
    march
      .arrival(hex)
      ?.effects?.some((effect) => ['combat', 'drives_off', 'trap'].includes(effect));
  /** A combat that is pending already is no news of this hex. */
  const mayEndGame = (hex: string) =>
    march.arrival(hex)?.endings?.some(({ by }) => by !== 'combat' || isPerilous(hex));
</script>

<Viewport {focus} coveredLeft={cover?.left} coveredRight={cover?.right} still={drag.at !== null}>
  {#snippet children(scale)}
    <svg class="printed" viewBox={viewBoxOf(MAP)} aria-hidden="true">
      <Land {components} factions={factions.split(' ')} />
    </svg>
    <svg viewBox={viewBoxOf(MAP)} role="group" aria-label={t('scythe.map.label')}>
      <g class="drawing" aria-hidden="true" stroke-linejoin="round">
        {#if lit.length > 0}
          {#each components.territories.filter(({ id }) => !lit.includes(id) && id !== march.unit?.hex) as { id } (id)}
            <path d={outline()} transform={translate(centreOf(id))} fill={INK} opacity="0.3" />
          {/each}
        {/if}
        {#each fights as hex (hex)}
          <g transform={translate(centreOf(hex))}>
            <path
              d={outline(0.96)}
              fill="#d2321e"
              fill-opacity="0.4"
              stroke="#8f1608"
              stroke-width="5"
            />
            <Shape name="combat" y={-48} size={26} halo="#fbf3dc" />
          </g>
        {/each}
        {#each lit as hex (hex)}
          {const colour = $derived(isPerilous(hex) ? '#ff6a4d' : '#ffd45e')}
          <g transform={translate(centreOf(hex))}>
            <path
              d={outline(0.92)}
              fill="#fff3bd"
              fill-opacity="0.12"
              stroke={INK}
              stroke-width="9"
              stroke-opacity="0.7"
            />
            <path d={outline(0.92)} fill="none" stroke={colour} stroke-width="6" />
            {#if march.routes[hex]?.length > 1}
              <circle cx="-45" cy="26" r="11" fill={colour} stroke={INK} stroke-width="1.5" />
              <text x="-45" y="31.5" fill={INK}>{march.routes[hex].length}</text>
            {/if}
          </g>
        {/each}
        <g visibility={scene || sketches.length > 0 ? 'hidden' : undefined}>
          <Trails {events} {view} />
        </g>
        <Pieces
          {groups}
          resources={view.resources}
          encounters={view.encounter_tokens}
          {tokens}
          {stateOf}
        />
        {#each Object.entries(targets) as [hex, { final }] (hex)}
          <g transform={translate(centreOf(hex))}>
            {#if final}
              <circle cx="46" cy="22" r="16" fill={INK} stroke="#ffd45e" stroke-width="2" />
              <Lock x="36" y="12" width="20" height="20" color="#ffd45e" />
            {/if}
            {#if mayEndGame(hex)}
              <Shape name="star" x={-44} y={-22} size={40} halo="#8f1608" />
            {/if}
          </g>
        {/each}
        {#if !scene}<Figures {events} />
        {:else if scene.arrow}<Arrow
            from={scene.arrow[0]}
            to={scene.arrow[1]}
            colour="#ffd45e"
          />{/if}
        {#if sketches.length > 0}
          <Sketches {sketches} faction={view.seats[view.turn.seat].faction} />
        {/if}
        {#each route.slice(1) as hex, index (index)}
          <Arrow from={route[index]} to={hex} colour="#ffd45e" />
        {/each}
        {#if drag.at && march.unit && play.task}
          {const { faction } = $derived(view.seats[play.task.seat])}
          <Shape name={march.unit.kind} {faction} {...drag.at} size={64} halo="#ffc926" />
        {/if}
      </g>
      <Spots
        {play}
        {march}
        {hexes}
        {targets}
        {units}
        {scale}
        {drag}
        {groups}
        onaim={(hex) => (pointedAt = hex)}
      />
    </svg>
  {/snippet}
</Viewport>
<span class="legend" data-layout="floats"><Lock aria-hidden="true" />{t('scythe.map.final')}</span>

<style>
  svg.printed,
  svg[role] {
    position: absolute;
    inset: 0;
  }
  .drawing {
    pointer-events: none;
  }
  /* A layer of its own, so that a sliding piece never repaints the terrain. */
  .printed {
    backface-visibility: hidden;
  }
  .legend {
    position: absolute;
    top: var(--space-1);
    left: var(--space-1);
    display: none;
    align-items: center;
    gap: 0.3em;
    padding: 0.1em 0.5em;
    border-radius: 1em;
    background: var(--surface);
    color: var(--glow);
    font-size: var(--text-xs);
    font-weight: 600;
    pointer-events: none;
  }
  :global(.scythe:has([data-final])) .legend {
    display: flex;
  }
  text {
    font: 700 16px var(--font-body);
    text-anchor: middle;
  }
</style>
