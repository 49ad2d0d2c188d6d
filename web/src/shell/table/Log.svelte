<script lang="ts">
  import { namesAmong } from '../catalogue/succession';
  import type { GameModule, Shapes, Wording } from '../contract';
  import { t } from '../i18n/i18n.svelte';
  import { isGameEvent, wordEvent, type TableEvent } from '../session/events';
  import { followEnd } from '../ui/follow-end';

  interface Props {
    events: TableEvent[];
    module: GameModule;
    wording: Wording<Shapes>;
    /** The seats that a bot plays for their people by the last event. */
    standIns: number[];
  }
  const { events, module, wording, standIns }: Props = $props();

  const PAGE = 150;
  let limit = $state(PAGE);

  const lines = $derived.by(() => {
    const found = [];
    const namesAt = namesAmong(events, wording.names, standIns);
    const opening = module.openingEvent?.(events.filter(isGameEvent), wording) as TableEvent | null;
    for (
      let index = events.length - 1;
      index >= (opening ? -1 : 0) && found.length < limit;
      index--
    ) {
      const event = index < 0 && opening ? opening : events[index];
      const names = namesAt(index);
      const text = wordEvent(event, module, { ...wording, names }, index < 0 ? [event] : events);
      if (!text) continue;
      const color = typeof event.seat === 'number' ? module.seatColor(event.seat, wording) : null;
      found.push({ index, text, color, heading: isGameEvent(event) && module.startsTurn(event) });
    }
    return found.reverse();
  });
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex -->
<section aria-label={t('table.log')} tabindex="0" data-testid="log" {@attach followEnd}>
  {#if lines.length === limit}
    <button class="link" onclick={() => (limit += PAGE)}>{t('table.earlier')}</button>
  {/if}
  <ol>
    {#each lines as { index, text, color, heading } (index)}
      <li class={{ heading }} style:border-color={color}>{text}</li>
    {/each}
  </ol>
  {#if !lines.length}<p class="muted">{t('table.emptyLog')}</p>{/if}
</section>

<style>
  section {
    flex: 1 1 auto;
    height: 100%;
    min-height: 0;
    padding: var(--space-2);
    overflow-y: auto;
    font-size: var(--text-sm);
    line-height: 1.25;
    outline-offset: -3px;
    overflow-wrap: anywhere;
  }
  ol {
    margin: 0;
    padding: 0;
    list-style: none;
  }
  li {
    padding: 2px 0 2px var(--space-2);
    border-left: 3px solid transparent;
    color: var(--text-muted);
  }
  li:last-child,
  .heading {
    color: var(--text);
  }
  .heading {
    margin-top: var(--space-2);
    font-weight: 700;
  }
</style>
