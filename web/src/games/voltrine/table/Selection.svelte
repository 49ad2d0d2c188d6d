<!-- @component The selected card or proposed move: what it would do, and the buttons that go on. -->
<script lang="ts">
  import Lock from '~icons/lucide/lock';
  import X from '~icons/lucide/x';
  import { t } from '$shell';
  import { ICONS } from '../art/icons';
  import type { Move } from '../play/moves';
  import { getPlay } from '../play/play.svelte';
  import { parseSpot, sideOf, valueAt, type Spot } from '../play/spots';
  import { wordAction } from '../words/actions';
  import { cardName, pieceName } from '../words/names';
  import { notesOn, priceOf, type Note } from '../words/preview';

  const play = getPlay();
  const { view, components, explanations } = $derived(play.props);
  const action = $derived(play.previewed);

  function nameOf(spot: Spot): string {
    const { zone, number } = parseSpot(spot);
    if (zone === 'tokens') return t('voltrine.plaque.tokens.name');
    if (zone === 'infiltration') return t('voltrine.decree.infiltration.name');
    if (zone === 'reserve') return pieceName(sideOf(view, 'own').reserve[number - 1]);
    return cardName(components, play.cardAt(spot)?.value ?? valueAt(view, spot));
  }

  const title = $derived.by(() => {
    if (action) return wordAction(action, play.wording, true);
    if (play.selected) return nameOf(play.selected);
    const [kind] = play.narrowed ?? [];
    return t(`voltrine.type.${kind === 'create_hero' ? 'hero' : kind}.name`);
  });

  const price = $derived(!action && play.selected && priceOf(play));

  const notes = $derived.by((): Note[] => {
    if (action) return notesOn(play, action);
    if (play.notice) return [{ text: play.notice, tone: 'bad' }];
    if (play.narrowed) return [{ text: t(`voltrine.dock.from.${play.narrowed[0]}`) }];
    const kinds = play.open.filter(({ to }) => to).map(({ kind }) => kind);
    const kind = kinds.includes('attack') ? 'attack' : kinds[0];
    return kind ? [{ text: t(`voltrine.dock.to.${kind}`) }] : [];
  });

  /** In letters: more than this would climb over the cards in a phone's column beside Confirm. */
  const BRIEF = 90;
  const wordy = $derived(notes.map(({ text }) => text).join('').length > BRIEF);

  /** What the selection can do without a target on the table. Crafting has a dialog of its own. */
  const options = $derived.by(() => {
    const craft = play.open.find(({ kind }) => kind === 'craft');
    return play.selected ? [...play.open.filter(({ to }) => !to), ...(craft ? [craft] : [])] : [];
  });
  const labelOf = ({ kind, action }: Move) =>
    kind === 'spy' ? wordAction(action, play.wording) : t(`voltrine.dock.option.${kind}`);
</script>

<div class={['selection', { proposed: play.proposed, wordy }]} data-layout="floats">
  <div class="words" role="status" data-part="preview">
    <h3>
      {title}
      {#if price}<small class={price.tone}>{price.text}</small>{/if}
    </h3>
    <p>
      {#each notes as { text, tone, icon } (text)}
        {const Icon = $derived(icon && ICONS[icon])}
        <span class={tone} data-group={icon}>
          {#if Icon}<Icon aria-hidden="true" />{/if}
          {text}
        </span>
      {/each}
      {#if action && explanations[action]?.blocks_undo}
        <span class="muted"><Lock aria-hidden="true" /> {t('voltrine.dock.final')}</span>
      {/if}
    </p>
  </div>
  <div class="buttons">
    {#if play.proposed}
      {const { action } = $derived(play.proposed)}
      <button
        class={[
          `button confirm ${explanations[action]?.may_end?.includes('loss') ? 'danger' : 'primary'}`,
          { hinted: play.hinted?.action === action },
        ]}
        data-action="confirm"
        data-pick
        onclick={() => play.commit(action)}
      >
        {t('voltrine.dock.confirm')}
      </button>
    {:else}
      {#each options as move (move.action)}
        <button
          class={[
            'button',
            { hinted: !move.to && !play.hinted?.to && play.hinted?.action === move.action },
          ]}
          data-pick
          data-action={move.kind === 'craft' ? 'craft' : move.action}
          onclick={() => play.choose(move)}
          onpointerenter={() => (play.pointed = move.to ? null : move.action)}
          onpointerleave={() => (play.pointed = null)}
        >
          {labelOf(move)}
        </button>
      {/each}
    {/if}
  </div>
  <button
    class="button icon cancel"
    data-action="cancel"
    aria-label={t('shell.cancel')}
    onclick={() => play.cancel()}
  >
    <X />
  </button>
</div>

<style>
  /* It grows upwards when it has much to say, so that the cards never move. */
  .selection {
    position: absolute;
    inset: auto 0 0;
    display: grid;
    grid-template: 'words buttons cancel' / 1fr auto auto;
    align-items: center;
    gap: var(--space-2);
    min-height: calc(100% + 1px);
    padding: 4px var(--space-3);
    border-top: 1px solid var(--accent);
    background: var(--surface-raised);
  }
  .words {
    grid-area: words;
  }
  h3 {
    color: #f3d795;
    font-size: var(--text-lg);
  }
  small {
    margin-left: 0.4em;
    padding: 0 0.6em;
    border: 1px solid var(--line-strong);
    border-radius: 1em;
    color: var(--text);
    font: 600 0.8em var(--font-body);
    white-space: nowrap;
  }
  p {
    font-size: 0.9375rem;
    line-height: 1.2;
  }
  span {
    margin-right: 0.35em;
  }
  span > :global(svg) {
    font-size: 0.8em;
    vertical-align: -0.15em;
  }
  [data-group] {
    color: var(--tint);
    font-weight: 700;
  }
  .muted {
    white-space: nowrap;
  }
  .good {
    color: #a5e69a;
    font-weight: 700;
  }
  .bad {
    color: #ffa79b;
    font-weight: 700;
  }
  .buttons {
    display: flex;
    grid-area: buttons;
    gap: var(--space-2);
  }
  .cancel {
    grid-area: cancel;
  }
  .confirm {
    min-width: 9rem;
    min-height: 3.25rem;
    font: 700 var(--text-lg) var(--font-serif);
  }
  @container tablet (width) {
    .selection {
      grid-template: 'words cancel' 1fr 'buttons buttons' / 1fr auto;
      padding-block: var(--space-2);
    }
    .buttons .button {
      flex: 1;
    }
  }
  @container small (width) {
    .selection {
      grid-template: 'words cancel' 1fr 'buttons buttons' / 1fr auto;
      gap: 2px 4px;
      padding: 3px 5px 4px 8px;
      --control: 2.25rem;
    }
    .proposed {
      grid-template: 'words cancel buttons' / 1fr auto auto;
      gap: 8px;
      padding: 7px 8px;
    }
    :global(.phone) .proposed.wordy {
      grid-template: 'words cancel buttons' auto '. . .' auto / 1fr auto auto;
      gap: 1px 8px;
      padding-block: 3px 2px;
      .words {
        display: grid;
        grid-area: 1 / 1 / -1 / -1;
        grid-template: subgrid / subgrid;
        align-items: center;
      }
      p {
        grid-column: 1 / -1;
      }
    }
    .cancel {
      justify-self: end;
    }
    h3 {
      font-size: 0.9375rem;
    }
    p {
      font-size: 0.8125rem;
      line-height: 1.12;
    }
    .buttons {
      align-self: stretch;
      gap: 4px;
    }
    .buttons .button {
      flex: 1;
      padding: 0 4px;
      font-size: var(--text-xs);
    }
    .buttons .confirm {
      min-width: 5.5rem;
      min-height: var(--control);
      font-size: var(--text-md);
    }
  }
  @container sideways (width) {
    .selection {
      grid-template: 'words words' 1fr 'buttons cancel' / 1fr auto;
      gap: 4px;
      padding: 4px 5px 4px 8px;
    }
  }
</style>
