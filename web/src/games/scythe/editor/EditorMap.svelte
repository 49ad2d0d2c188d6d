<!-- @component The map, on which a tap places or removes a piece. -->
<script lang="ts">
  import { t } from '$shell';
  import { placeArmies, tokensOf } from '../map/crowd';
  import {
    ARROWS,
    centreOf,
    hexToward,
    MAP,
    outline as hexagon,
    translate,
    viewBoxOf,
  } from '../map/geometry';
  import Land from '../map/Land.svelte';
  import Pieces from '../map/Pieces.svelte';
  import Viewport from '../map/Viewport.svelte';
  import { wordPlace } from '../words/names';
  import { describeContents } from '../words/tips';
  import { armiesOf, type Finding, type SheetProps } from './model';
  import { erase, place, takesAway, topmost } from './tools';
  import { wordTool } from './words';

  interface Props extends SheetProps {
    tool: string;
    erasing: boolean;
    problems: Finding[];
    focus: string;
  }
  const { draft, outline, components, seat, change, tool, erasing, problems, focus }: Props =
    $props();

  const hexes = $derived(
    [...components.territories, ...components.home_bases].map(({ id }) => id).sort(),
  );
  const seats = $derived(armiesOf(draft));
  const groups = $derived(placeArmies(seats));
  const factions = $derived(draft.options.factions.join(' '));
  const encounters = $derived(
    outline.encounter_tokens.filter((hex) => draft.encounter_tokens.includes(hex)),
  );
  const ground = $derived({ seats, resources: draft.resources, encounter_tokens: encounters });
  const wrong = $derived(problems.map(({ hex }) => hex));

  const press = (hex: string) =>
    change((edited) => (erasing ? erase : place)(edited, seat, tool, hex));

  /** It names the command alone, so that the guard on second presses lets a pile grow. */
  function labelOf(hex: string): string {
    const where = wordPlace(hex, components);
    const taken = erasing ? topmost(draft, seat, tool, hex) : { tool, owner: seat };
    if (!taken) return where;
    const name = wordTool(taken.tool, taken.owner, { draft, outline, components });
    const away = erasing || takesAway(draft, seat, tool, hex);
    return t(away ? 'scythe.editor.remove' : 'scythe.editor.place', { name, place: where });
  }

  function onkeydown(event: KeyboardEvent & { currentTarget: Element }, hex: string) {
    if (event.key === 'Enter' || event.key === ' ') press(hex);
    else if (event.key in ARROWS) {
      const next = hexToward(hex, ARROWS[event.key], hexes);
      event.currentTarget.parentElement?.querySelector<SVGElement>(`[data-hex="${next}"]`)?.focus();
    } else return;
    event.preventDefault();
  }
</script>

<Viewport {focus}>
  <svg class="printed" viewBox={viewBoxOf(MAP)} aria-hidden="true">
    <Land {components} factions={factions.split(' ')} />
  </svg>
  <svg viewBox={viewBoxOf(MAP)} role="group" aria-label={t('scythe.map.label')}>
    <g aria-hidden="true" stroke-linejoin="round">
      {#each hexes.filter((hex) => wrong.includes(hex)) as hex (hex)}
        <path class="wrong" d={hexagon(0.94)} transform={translate(centreOf(hex))} />
      {/each}
      <Pieces {groups} resources={draft.resources} {encounters} tokens={tokensOf(seats)} />
    </g>
    <g>
      {#each hexes as hex (hex)}
        <path
          class="hex"
          d={hexagon(0.98)}
          transform={translate(centreOf(hex))}
          role="button"
          tabindex={hex === 'E4' ? 0 : -1}
          aria-label={labelOf(hex)}
          data-hex={hex}
          onclick={() => press(hex)}
          onkeydown={(event) => onkeydown(event, hex)}
        >
          <desc>{describeContents(hex, ground, groups).join(' ')}</desc>
        </path>
      {/each}
    </g>
  </svg>
</Viewport>

<style>
  svg {
    position: absolute;
    inset: 0;
  }
  /* A layer of its own, so that a sliding piece never repaints the terrain. */
  .printed {
    backface-visibility: hidden;
  }
  .wrong {
    fill: rgb(210 50 30 / 0.4);
    stroke: #8f1608;
    stroke-dasharray: 16 8;
    stroke-width: 8;
  }
  .hex {
    outline: none;
    fill: transparent;
    cursor: pointer;
  }
  @media (hover: hover) {
    .hex:hover {
      fill: rgb(255 244 190 / 0.3);
    }
  }
  .hex:focus-visible {
    stroke: #101010;
    stroke-width: 7;
  }
</style>
