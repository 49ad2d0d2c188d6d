<!-- @component A turn's sentence, after its label and the key to its arrows. -->
<script lang="ts">
  import type { ToldTurn } from '../api/types';
  import type { Drawing, GameModule, Shapes, Wording } from '../contract';
  import { sketchOf } from '../table/sketch';
  import SketchKey from '../table/SketchKey.svelte';

  interface Props {
    label: string;
    style: Drawing['style'];
    turn: ToldTurn;
    module: GameModule;
    wording: Wording<Shapes>;
  }
  const { label, style, turn, module, wording }: Props = $props();
</script>

<p data-turn={style}>
  <SketchKey {style} />
  <strong>{label}</strong>
  {sketchOf(module, turn, wording).sentence}.
</p>
