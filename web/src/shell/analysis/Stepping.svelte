<!-- @component The buttons that move through the tree. -->
<script lang="ts">
  import StepBack from '~icons/lucide/chevron-left';
  import Step from '~icons/lucide/chevron-right';
  import TurnBack from '~icons/lucide/chevrons-left';
  import Turn from '~icons/lucide/chevrons-right';
  import { t } from '../i18n/i18n.svelte';
  import ToolButton from '../ui/ToolButton.svelte';
  import type { Analysis } from './analysis.svelte';
  import { go, leadsOn } from './ways';
  import * as tree from './tree.svelte';

  const { analysis }: { analysis: Analysis } = $props();

  const BUTTONS = [
    { icon: TurnBack, label: 'turnBack', key: '↑', way: tree.turnBack },
    { icon: StepBack, label: 'stepBack', key: '←', way: tree.stepBack },
    { icon: Step, label: 'step', key: '→', way: tree.stepOn },
    { icon: Turn, label: 'turn', key: '↓', way: tree.turnOn },
  ];
</script>

{#each BUTTONS as { icon, label, key, way } (label)}
  <ToolButton
    {icon}
    label={t(`study.analysis.${label}`)}
    tip="{t(`study.analysis.${label}`)} ({key})"
    compact
    disabled={!leadsOn(analysis, way)}
    onclick={() => go(analysis, way)}
  />
{/each}
