<!-- @component A pair at auction. A press lays its mats on the table. -->
<script lang="ts">
  import { t, tooltip } from '$shell';
  import Emblem from '../art/Emblem.svelte';
  import { wordPair } from '../words/names';

  interface Props {
    faction: string;
    mat: string;
    note?: string;
    shown: boolean;
    onshow: () => void;
  }
  const { faction, mat, note, shown, onshow }: Props = $props();
</script>

<button
  type="button"
  class="scythe-spot"
  aria-current={shown}
  onclick={onshow}
  {@attach tooltip(() => ({
    title: wordPair(faction, mat),
    text: `${t(`scythe.faction.${faction}.strength`)}\n${t(`scythe.mat.${mat}.strength`)}`,
    rule: faction,
  }))}
>
  <Emblem {faction} size={1.8} />
  <span>
    <b>{wordPair(faction, mat)}</b>
    {#if note}<small class="muted" data-layout="shortens">{note}</small>{/if}
  </span>
</button>

<style>
  .scythe-spot {
    flex: 1;
    justify-content: start;
    gap: var(--space-2);
    min-width: 0;
    min-height: 1.75rem;
    overflow-wrap: anywhere;
  }
  small {
    display: block;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  span {
    min-width: 0;
  }
</style>
