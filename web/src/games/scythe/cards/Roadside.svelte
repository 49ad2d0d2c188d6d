<!-- @component The picture on an encounter: a character meets country folk, on the land where it stands. -->
<script lang="ts">
  import Shape from '../art/Shape.svelte';
  import { LOOKS } from '../map/scenery';
  import { range, type Terrain } from '../model';

  const { terrain, faction }: { terrain: Terrain; faction: string } = $props();

  const { ground, motif } = $derived(LOOKS[terrain]);
  const scenery = $derived(
    range(12)
      .filter((index) => index < 4 || index > 7)
      .flatMap((index) => motif(12 + index * 31, index % 2 ? 68 : 56, 1.1 + (index % 3) * 0.15)),
  );
</script>

<svg
  viewBox="0 0 360 80"
  preserveAspectRatio="xMidYMax slice"
  aria-hidden="true"
  stroke-linejoin="round"
  stroke-linecap="round"
>
  <path d="M0 0h360v80H0z" fill="#e6cf9f" />
  <circle cx="252" cy="27" r="17" fill="#faf0cf" />
  <path d="M0 36q45-20 95-3t85-4t90 5t90-9v55H0z" fill="#b3ab92" />
  <path d="M0 46q90-10 180-2t180-3v39H0z" fill={ground} />
  <path d="M172 43q-8 18-56 37h130q-52-16-62-36z" fill="#ead9ae" />
  {#each scenery as stroke, index (index)}<path {...stroke} />{/each}
  <Shape name="character" {faction} x={158} y={48} size={54} />
  <Shape name="worker" x={200} y={58} size={30} />
  <Shape name="worker" x={225} y={65} size={22} />
</svg>

<style>
  svg {
    width: 100%;
    height: 5rem;
    border: 1px solid var(--line-strong);
    border-radius: 4px;
  }
  @media (width < 900px) and (height < 740px) {
    svg {
      height: 2.5rem;
    }
  }
  @media (width >= 560px) and (height < 500px) {
    svg {
      display: none;
    }
  }
</style>
