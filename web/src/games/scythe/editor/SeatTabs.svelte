<!-- @component Chooses whose pieces, mats and cards are being entered. -->
<script lang="ts">
  import Play from '~icons/lucide/play';
  import User from '~icons/lucide/user-round';
  import { screen, t, tooltip } from '$shell';
  import Emblem from '../art/Emblem.svelte';
  import { wordFaction } from '../words/names';
  import { factionAt, type Finding, type SheetProps } from './model';

  interface Props extends SheetProps {
    problems: Finding[];
    onchoose: (seat: number) => void;
  }
  const { draft, seat, problems, onchoose }: Props = $props();

  const named = $derived(draft.seats.length <= (screen.phone ? 3 : 5));
</script>

<div role="group" aria-label={t('scythe.editor.faction')}>
  {#each draft.seats.keys() as each (each)}
    {const name = $derived(
      draft.options.mats[each] ? wordFaction(factionAt(draft, each)) : t('scythe.editor.automa'),
    )}
    {const label = $derived(
      t('scythe.editor.seat', { name, you: each === draft.viewer, turn: each === draft.active }),
    )}
    <button
      class={['button', 'small', { wrong: problems.some((problem) => problem.seat === each) }]}
      aria-label={label}
      aria-pressed={each === seat}
      data-seat={each}
      onclick={() => onchoose(each)}
      {@attach tooltip(() => label)}
    >
      <Emblem faction={factionAt(draft, each)} size={1.5} />{#if named}{name}{/if}
      <span class="marks" aria-hidden="true">
        {#if each === draft.viewer}<User />{/if}{#if each === draft.active}<Play />{/if}
      </span>
    </button>
  {/each}
</div>

<style>
  div {
    display: flex;
    gap: 3px;
  }
  .button.small {
    flex: 1 1 0;
    gap: 3px;
    min-width: 0;
    padding: 0 2px;
  }
  .wrong {
    border-color: var(--cost);
    border-style: dashed;
  }
  [aria-pressed='true'] {
    background: var(--text);
    color: var(--bg);
  }
  .marks {
    display: grid;
    font-size: 0.65rem;
  }
</style>
