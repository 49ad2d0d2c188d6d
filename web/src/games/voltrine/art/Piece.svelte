<!-- @component A Poison, a Disguise or a Mask. -->
<script lang="ts">
  import { parsePiece, signed } from '../model';
  import Coin from './Coin.svelte';

  const { piece }: { piece: string } = $props();
  const { kind, amount } = $derived(parsePiece(piece));
  const text = $derived({ poison: signed(amount), disguise: `${amount}`, mask: '' }[kind]);
</script>

<Coin {kind} {text} />
