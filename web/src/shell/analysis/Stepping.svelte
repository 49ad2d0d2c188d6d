<!-- @component The buttons and keys that move through the tree. -->
<script lang="ts">
  import StepBack from '~icons/lucide/chevron-left';
  import Step from '~icons/lucide/chevron-right';
  import TurnBack from '~icons/lucide/chevrons-left';
  import Turn from '~icons/lucide/chevrons-right';
  import { t } from '../i18n/i18n.svelte';
  import { shortcuts } from '../ui/pressing/shortcuts';
  import { attempt } from '../ui/toast.svelte';
  import ToolButton from '../ui/ToolButton.svelte';
  import type { Analysis } from './analysis.svelte';
  import * as tree from './tree.svelte';

  const { analysis }: { analysis: Analysis } = $props();

  type Way = (place: tree.Place) => tree.Place;

  const BUTTONS = [
    { icon: TurnBack, label: 'turnBack', key: '↑', way: tree.turnBack },
    { icon: StepBack, label: 'stepBack', key: '←', way: tree.stepBack },
    { icon: Step, label: 'step', key: '→', way: tree.stepOn },
    { icon: Turn, label: 'turn', key: '↓', way: tree.turnOn },
  ];

  function leadsOn(way: Way): boolean {
    const { turn, played } = way(analysis.place);
    return turn !== analysis.place.turn || played !== analysis.place.played;
  }

  const go = (way: Way) => () => leadsOn(way) && attempt(() => analysis.goTo(way(analysis.place)));

  const onkeydown = shortcuts({
    ArrowUp: go(tree.turnBack),
    ArrowLeft: go(tree.stepBack),
    ArrowRight: go(tree.stepOn),
    ArrowDown: go(tree.turnOn),
    Home: go(() => tree.endOf(analysis.root)),
    End: go(({ turn }) => tree.endOf(tree.mainLineFrom(turn).at(-1) ?? turn)),
    v: go(tree.nextVariation),
  });
</script>

<svelte:window {onkeydown} />

{#each BUTTONS as { icon, label, key, way } (label)}
  <ToolButton
    {icon}
    label={t(`study.analysis.${label}`)}
    tip="{t(`study.analysis.${label}`)} ({key})"
    compact
    disabled={!leadsOn(way)}
    onclick={go(way)}
  />
{/each}
