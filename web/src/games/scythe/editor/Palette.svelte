<!-- @component The pieces to place. One that is on the map bears a tick, or their number. -->
<script lang="ts">
  import Check from '~icons/lucide/check';
  import Eraser from '~icons/lucide/eraser';
  import { screen, t, tooltip } from '$shell';
  import Icon from '../art/Icon.svelte';
  import { RESOURCES } from '../model';
  import { factionAt, type SheetProps } from './model';
  import { glyphOfTool, placesOf, STRUCTURES } from './tools';
  import { abilityOf, wordTool } from './words';

  interface Props extends SheetProps {
    tool: string;
    erasing: boolean;
  }
  let {
    draft,
    outline,
    components,
    seat,
    tool = $bindable(),
    erasing = $bindable(),
  }: Props = $props();

  const drafting = $derived({ draft, outline, components });
  const token = $derived(outline.seats[seat].token);
  const rows = $derived([
    ['character', ...draft.seats[seat].mechs.map((_, slot) => `mech${slot + 1}`)],
    ['worker', ...(draft.options.mats[seat] ? STRUCTURES : []), ...(token ? [token] : [])],
    [...RESOURCES, 'encounter'],
  ]);
  const name = $derived(wordTool(tool, seat, drafting));
  const piles = (each: string) => ['worker', 'flag', 'trap'].includes(each);
  const help = $derived(
    erasing
      ? 'erase'
      : tool === 'encounter'
        ? 'encounter'
        : tool === 'worker' || rows[2].includes(tool)
          ? 'pile'
          : 'single',
  );
</script>

<p class="muted">{t(`scythe.editor.help.${help}`, { name })}</p>
<div class={['palette', screen.shape]} role="group" aria-label={t('scythe.editor.palette')}>
  {#each rows as row, index (index)}
    <div class="row">
      {#each row as each (each)}
        {const count = $derived(placesOf(draft.seats[seat], each).length)}
        {const ability = $derived(abilityOf(each, seat, drafting))}
        <button
          class={['paper', { ability }]}
          aria-label={wordTool(each, seat, drafting) + (piles(each) ? `: ${count}` : '')}
          aria-pressed={each === tool && !erasing}
          data-tool={each}
          data-pick
          onclick={() => ([tool, erasing] = [each, false])}
          {@attach tooltip(() => wordTool(each, seat, drafting))}
        >
          <Icon
            name={glyphOfTool(each)}
            faction={factionAt(draft, seat)}
            size={ability ? 1.1 : 1.6}
          />
          {#if ability}<small>{ability}</small>{/if}
          {#if count > 0}<b>
              {#if piles(each)}{count}{:else}<Check />{/if}
            </b>{/if}
        </button>
      {/each}
      {#if index === rows.length - 1}
        <button
          class="paper"
          aria-label={t('scythe.editor.eraser')}
          aria-pressed={erasing}
          data-tool="eraser"
          data-pick
          onclick={() => (erasing = !erasing)}
          {@attach tooltip(() => t('scythe.editor.eraser'))}
        >
          <Eraser aria-hidden="true" />
        </button>
      {/if}
    </div>
  {/each}
</div>

<style>
  p {
    margin-bottom: 2px;
    font-size: var(--text-sm);
    line-height: 1.15;
  }
  /* Two lines always, so that the map keeps its size. */
  @media (width < 900px) {
    p {
      display: grid;
      align-items: center;
      min-height: 2.3em;
    }
  }
  .palette,
  .row {
    display: flex;
    gap: 3px;
  }
  .palette {
    flex-wrap: wrap;
  }
  .row {
    flex: 1 1 16rem;
  }
  .row:first-child {
    flex-basis: 23rem;
  }
  :is(.phone, .sideways) .row {
    flex-basis: 100%;
  }
  button {
    position: relative;
    display: grid;
    flex: 1 1 0;
    place-content: center;
    justify-items: center;
    min-width: 2.25rem;
    min-height: 2.25rem;
    padding: 1px 2px;
    border: 2px solid transparent;
    border-radius: var(--radius);
    background: var(--bg);
    touch-action: manipulation;
  }
  .row:first-child button {
    flex-basis: auto;
    min-height: 3rem;
  }
  .row:first-child .ability {
    flex: 3 1 min-content;
    min-width: min-content;
  }
  small {
    font-size: var(--text-xs);
    font-weight: 600;
    line-height: 1;
  }
  b {
    position: absolute;
    top: 0;
    right: 2px;
    display: flex;
    color: var(--text);
    font-size: var(--text-xs);
    line-height: 1;
  }
  [aria-pressed='true'] {
    border-color: #2a2216;
    outline: 2px solid var(--glow);
    background: var(--glow);
  }
  .sideways button {
    min-height: 2rem;
  }
</style>
