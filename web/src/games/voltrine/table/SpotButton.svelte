<!-- @component Anything on the table that can be pressed, dragged or dropped on. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { tooltip, withoutFling, type Tip } from '$shell';
  import { beginDrag } from '../play/drag';
  import { getPlay } from '../play/play.svelte';
  import type { Spot } from '../play/spots';
  import { notesOn, tagsOn, type Note } from '../words/preview';
  import Tags from './Tags.svelte';

  interface Props {
    spot: Spot;
    tip: Required<Tip>;
    /** `area` fills its parent, beneath whatever else lies there. */
    shape?: 'card' | 'round' | 'plate' | 'area';
    /** Shown when no move has anything to say. */
    tags?: Note[];
    children?: Snippet;
  }
  const { spot, tip, shape = 'card', tags = [], children }: Props = $props();
  const play = getPlay();

  const move = $derived(play.moveTo(spot));
  const selected = $derived(play.selected === spot);
  /** A target of the selection calls louder than what could merely be picked up. */
  const target = $derived(Boolean(move && (move.from || move.kind === 'victim')));
  const source = $derived(play.isSource(spot));
  const offered = $derived(!play.selected && !target && (play.invites(spot) || Boolean(move)));
  const discard = $derived(
    play.moves.find(({ kind, from }) => kind === 'discard' && from === spot),
  );
  /** Once a move is proposed, the other targets' tags would only crowd it. */
  const passedOver = $derived(play.proposed && play.proposed.to !== spot);
  const tagged = $derived(target ? !passedOver && move : discard);
  const description = $derived(`${tip.title}. ${tip.text}`);
  const outlook = $derived(
    move && target && move.kind !== 'craft'
      ? notesOn(play, move.action).map(({ text }) => ` ${text}`)
      : [],
  );

  async function explain(): Promise<Tip | null> {
    if (target || selected) return null;
    const reason = await play.whyNot(spot);
    if (play.selected && reason) return { title: tip.title, text: reason, rule: tip.rule };
    return { ...tip, text: `${tip.text} ${reason}`.trim() };
  }

  const point = () => (play.pointed = (move?.kind !== 'craft' && move?.action) || null);
  const leave = () => (play.pointed = null);
</script>

<button
  class={[
    `spot ${shape}-shaped`,
    {
      offered,
      target,
      selected,
      source,
      proposed: play.proposed?.to === spot,
      hinted: play.hintedSpot === spot,
    },
  ]}
  data-spot={spot}
  tabindex={offered || target || selected ? 0 : -1}
  aria-pressed={play.proposed?.to === spot || (source ? selected : undefined)}
  onclick={() => play.press(spot, description)}
  onpointerdown={(event) => beginDrag(play, spot, event)}
  onpointerenter={point}
  onpointerleave={leave}
  onfocus={point}
  onblur={leave}
  {@attach withoutFling((button) => button.hasAttribute('data-dragged'))}
  {@attach tooltip(explain)}
>
  <span class="sr-only">{description + outlook.join('')}</span>
  {@render children?.()}
  <Tags notes={tagged ? tagsOn(play, tagged) : tags} />
</button>

<style>
  .spot {
    /* The height of a card's name, which the smallest cards leave out. */
    --foot: clamp(0px, (var(--w) - 41px) * 20, var(--w) * 0.24);
    position: relative;
    display: block;
    flex: none;
    padding: 0;
    border: 0;
    border-radius: calc(var(--w) * 0.08);
    background: none;
    cursor: default;
    transition:
      translate var(--quick),
      box-shadow var(--quick);
    -webkit-touch-callout: none;
  }
  .round-shaped {
    display: flex;
    border-radius: 2rem;
  }
  .plate-shaped {
    border-radius: var(--radius);
  }
  .area-shaped {
    position: absolute;
    inset: 0;
    border-radius: inherit;
  }
  .source {
    cursor: grab;
    touch-action: none;
  }
  .offered {
    box-shadow:
      0 0 0 1px var(--ink),
      0 0 0 2.5px #f0b93c,
      0 0 9px 3px rgb(255 176 50 / 0.5);
  }
  .offered:not(.source),
  .target {
    cursor: pointer;
  }
  .target {
    background: rgb(255 212 94 / 0.13);
    box-shadow:
      0 0 0 1px var(--ink),
      0 0 0 3px var(--glow),
      0 0 16px 4px rgb(255 196 80 / 0.6);
  }
  .selected,
  .proposed {
    box-shadow:
      0 0 0 1px var(--ink),
      0 0 0 4px #fff,
      0 0 20px 5px rgb(255 226 150 / 0.75);
  }
  /* In a fanned hand it would bury the next card. */
  .selected:not([data-spot*='hand']) {
    z-index: 4;
  }
  .hinted {
    filter: none;
  }
  .spot:not(.area-shaped):is(.hinted, :focus-visible) {
    z-index: 3;
  }
  .spot:global([data-dragged]) {
    opacity: 0.35;
  }
  @media (hover: hover) {
    .offered.card-shaped:hover {
      translate: 0 -3%;
    }
    .target:hover {
      background: rgb(255 212 94 / 0.28);
    }
  }
</style>
