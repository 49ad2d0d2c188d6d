<!-- @component A card, `--w` wide. It is a picture: whatever holds it gives it a label. -->
<script lang="ts">
  import Eye from '~icons/lucide/eye';
  import EyeOff from '~icons/lucide/eye-off';
  import { t } from '$shell';
  import type { CardFace } from '../types';
  import { ICONS } from './icons';
  import Notebook from './Notebook.svelte';
  import Piece from './Piece.svelte';
  import { portraitOf } from './portraits';

  interface Props {
    /** Without one, the card shows its back. */
    face?: CardFace | null;
    /** Face down, though the viewer knows it. */
    veiled?: boolean;
    /** Open if both players know the card, and shut if only its owner does. */
    eye?: 'open' | 'shut' | null;
    pieces?: string[];
    notebook?: number[] | null;
    /** Every face, for the notebook to show which are ruled out. */
    deck?: CardFace[];
    /** The value to mark in the notebook. */
    sought?: number | null;
    /** Whether a caption will lie on its foot, where a narrow card has its name. */
    captioned?: boolean;
  }
  const {
    face,
    veiled,
    eye = veiled ? 'shut' : null,
    pieces = [],
    notebook,
    deck = [],
    sought,
    captioned,
  }: Props = $props();
  /** Numbered pieces would hide the notebook's figures, which the card's tooltip also lists. */
  const numbered = $derived(pieces.some((piece) => piece !== 'mask'));
</script>

<span class="card" aria-hidden="true">
  {#if face}
    {const Group = $derived(ICONS[face.group])}
    <span class={['face', { veiled }]} data-group={face.group}>
      <span class="niche"><img src={portraitOf(face.name)} alt="" draggable="false" /></span>
      <span class="index"><Group /><b>{face.value}</b></span>
      <span class={['name', { captioned }]}>{t(`voltrine.card.name.${face.name}`)}</span>
      {#if eye}
        <span class={['facing', eye]}>
          {#if eye === 'open'}<Eye />{:else}<EyeOff />{/if}
        </span>
      {/if}
    </span>
  {:else}
    <span class="back">
      {#if notebook && !numbered}<Notebook values={notebook} {deck} {sought} />{/if}
    </span>
  {/if}
  {#if pieces.length}
    <span class={['pins', { aside: !face && !numbered }]}>
      {#each pieces.toReversed() as piece (piece)}<Piece {piece} />{/each}
    </span>
  {/if}
</span>

<style>
  .card {
    position: relative;
    display: block;
    flex: none;
    width: var(--w);
    aspect-ratio: 5 / 7;
    container-type: inline-size;
    line-height: 1;
    user-select: none;
  }
  .face,
  .back {
    position: absolute;
    inset: 0;
    overflow: hidden;
    border-radius: 7cqw;
    box-shadow:
      0 0 0 1px rgb(0 0 0 / 0.55),
      0 3cqw 6cqw rgb(0 0 0 / 0.55);
  }
  .back {
    border: 1px solid #6f5a3a;
    background: url('./back.svg') center / cover #1d1838;
  }
  .face {
    --stock: var(--ivory);
    background: var(--stock);
    color: var(--ink);
  }
  .veiled {
    --stock: #262046;
    border: 1px solid #8d7fc4;
    color: var(--ivory);
  }
  .niche {
    position: absolute;
    inset: 4.5cqw 4.5cqw 22cqw;
    overflow: hidden;
    border-radius: 4cqw 44cqw 1cqw 1cqw;
    outline: 1.2cqw solid #c4952f;
    outline-offset: -1.2cqw;
    background: radial-gradient(circle at 62% 48%, var(--lit), var(--deep) 68%);
  }
  img {
    position: absolute;
    right: -7cqw;
    bottom: 0;
    width: 88cqw;
  }
  .veiled .niche::after {
    position: absolute;
    inset: 0;
    background: repeating-linear-gradient(
      135deg,
      rgb(24 19 52 / 0.5) 0 2.5cqw,
      rgb(24 19 52 / 0.28) 2.5cqw 5cqw
    );
    content: '';
  }
  .index {
    position: absolute;
    top: 0;
    left: 0;
    display: grid;
    justify-items: center;
    width: 34cqw;
    padding: 4cqw 0 3cqw;
    border-radius: 0 0 12cqw;
    background: var(--stock);
    box-shadow: 1cqw 1cqw 0 #c4952f;
    color: var(--deep);
    font-size: 19cqw;
  }
  .veiled .index {
    color: var(--tint);
  }
  b {
    color: var(--ink);
    font: 800 29cqw / 1 var(--font-serif);
    font-variant-numeric: lining-nums;
    letter-spacing: -0.05em;
  }
  .veiled b {
    color: var(--ivory);
  }
  .name {
    position: absolute;
    inset: auto 0 0;
    font: 700 15cqw / 22cqw var(--font-serif);
    text-align: center;
    white-space: nowrap;
  }
  .facing {
    position: absolute;
    top: 3cqw;
    right: 3cqw;
    display: flex;
    padding: 2.5cqw;
    border-radius: 50%;
    background: #262046;
    color: #d9d0ff;
    font-size: 14cqw;
  }
  .facing.open {
    background: #ffc857;
    color: var(--ink);
  }
  .pins {
    position: absolute;
    top: 22cqw;
    right: -7cqw;
    display: flex;
    flex-direction: column-reverse;
    --coin: max(34cqw, min(1.35rem, 48cqw));
  }
  /* Each overlaps the top of the next, so that every number stays above the card's caption. */
  .pins > :global(* + *) {
    margin-bottom: min(0px, 29cqw - var(--coin));
  }
  .aside {
    top: -20cqw;
    right: -12cqw;
    --coin: 36cqw;
  }
  @container (width < 56px) {
    .captioned {
      display: none;
    }
  }
  @container (width < 64px) {
    .name {
      font-size: 17cqw;
    }
    .index {
      width: 40cqw;
    }
    b {
      font-size: 35cqw;
    }
  }
  @container (width < 42px) {
    .name {
      display: none;
    }
    .facing {
      top: auto;
      bottom: 3cqw;
      font-size: 22cqw;
    }
    .niche {
      bottom: 4.5cqw;
    }
    .index {
      width: 56cqw;
      font-size: 24cqw;
    }
    b {
      font-size: 50cqw;
    }
  }
</style>
