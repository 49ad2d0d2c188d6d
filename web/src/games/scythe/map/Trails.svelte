<!-- @component Arrows for the steps that others have just taken. -->
<svelte:options namespace="svg" />

<script lang="ts">
  import { untrack } from 'svelte';
  import { heraldryOf } from '../art/heraldry';
  import { factionOf, type Event, type EventOf, type View } from '../model';
  import Arrow from './Arrow.svelte';

  const { events, view }: { events: Event[]; view: View } = $props();

  /** Each seat's steps stay until that seat next picks a section, or the viewer does. */
  let steps = $state.raw<EventOf<'step' | 'transfer' | 'automa_move'>[]>([]);
  $effect(() => {
    const { viewer } = untrack(() => view);
    let kept = events.length > 0 ? untrack(() => steps) : [];
    for (const event of events) {
      if (event.kind === 'section' || event.kind === 'automa_card')
        kept = kept.filter(({ seat }) => ![seat, viewer].includes(event.seat));
      else if (
        'origin' in event &&
        event.kind !== 'retreat' &&
        event.kind !== 'automa_blocked' &&
        event.origin !== event.hex &&
        event.seat !== viewer
      )
        kept = [...kept, event];
    }
    steps = kept;
  });
</script>

{#each steps as { seat, origin, hex }, index (index)}
  <g opacity="0.7">
    <Arrow from={origin} to={hex} colour={heraldryOf(factionOf(view, seat)).colour} />
  </g>
{/each}
