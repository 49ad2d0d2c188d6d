<!-- @component The action types, each with what it would cost now. -->
<script lang="ts">
  import { t, tooltip } from '$shell';
  import { ICONS } from '../art/icons';
  import type { ActionType } from '../model';
  import { firstPlace, heroAction, intended } from '../play/moves';
  import { getPlay } from '../play/play.svelte';
  import { nearSeat, sideOf } from '../play/spots';

  const play = getPlay();
  const { view, explanations } = $derived(play.props);
  const TYPES: ActionType[] = ['draw', 'deploy', 'redeploy', 'reorder', 'conspire', 'hero'];
  const RULES: Record<string, string> = { conspire: 'conspiracy', hero: 'heroes' };

  const kindsOf = (type: ActionType) =>
    type === 'hero' ? ['create_hero', 'replace_hero'] : [type];
  const moveOf = (type: ActionType) => play.moves.find(({ kind }) => kindsOf(type).includes(kind));

  /** One action of a type, about which the engine can say why the type is not on offer. */
  function example(type: ActionType): string {
    const zone = sideOf(view, 'own').walls.some(Boolean) ? 'walls' : 'backstage';
    if (type === 'deploy') return intended(view, 'own.hand1') ?? '';
    if (type === 'redeploy') return `redeploy:${firstPlace(view, zone, true)}:gardens`;
    return type === 'hero' ? heroAction(view, firstPlace(view, 'court', true)) : type;
  }

  const whyNot = async (type: ActionType) =>
    moveOf(type) || !play.deciding ? '' : play.props.whyNot(example(type));

  async function press(type: ActionType) {
    const move = moveOf(type);
    if (!move) play.say(await whyNot(type));
    else if (move.from) play.narrow(kindsOf(type));
    else await play.choose(move);
  }

  function status(type: ActionType): { text: string; tone: string } {
    const move = moveOf(type);
    const cost = move && explanations[move.action]?.cost;
    if (cost) return { text: t(`voltrine.cost.${cost}.tile`), tone: cost };
    if (move) return { text: t('voltrine.dock.left', { count: view.decision.left }), tone: 'free' };
    const used = view.active === nearSeat(view) && view.used.includes(type);
    return { text: used ? t('voltrine.dock.used') : '—', tone: '' };
  }
</script>

<div class="tiles" data-part="tiles">
  {#each TYPES.filter((type) => type !== 'hero' || view.options.heroes) as type (type)}
    {const Icon = $derived(ICONS[type])}
    {const move = $derived(moveOf(type))}
    {const { text, tone } = $derived(status(type))}
    <button
      class={['tile', { hinted: play.hinted?.action === type }]}
      data-action={type}
      data-pick={move ? '' : undefined}
      aria-disabled={!move}
      tabindex={move ? 0 : -1}
      onclick={() => press(type)}
      onpointerenter={() => (play.pointed = move && !move.from ? move.action : null)}
      onpointerleave={() => (play.pointed = null)}
      {@attach tooltip(async () => ({
        title: t(`voltrine.type.${type}.name`),
        text: `${t(`voltrine.type.${type}.help`)} ${await whyNot(type)}`,
        rule: RULES[type] ?? type,
      }))}
    >
      <Icon aria-hidden="true" />
      <b>{t(`voltrine.type.${type}.name`)}</b>
      <small class={tone}>{text}</small>
    </button>
  {/each}
</div>

<style>
  .tiles {
    display: grid;
    flex: 1;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    gap: var(--space-2);
    container: tiles / inline-size;
  }
  .tile {
    display: grid;
    grid-template-columns: auto 1fr;
    align-content: center;
    align-items: center;
    column-gap: 0.5rem;
    padding: 0 0.2rem 0 0.6rem;
    border: 1px solid var(--line-strong);
    border-radius: 8px;
    background: linear-gradient(#4a2332, #31161f);
    line-height: 1.15;
    text-align: left;
    white-space: nowrap;
  }
  .tile > :global(svg) {
    grid-row: span 2;
    color: var(--accent);
    font-size: 1.5rem;
  }
  .tile:hover {
    border-color: var(--glow);
  }
  .tile[aria-disabled='true'] {
    border-color: var(--line);
    background: none;
    cursor: default;
    opacity: 0.55;
  }
  b {
    font: 700 1.0625rem / 1.15 var(--font-serif);
  }
  small {
    font-size: 0.8125rem;
  }
  .free {
    color: #a5e69a;
    font-weight: 700;
  }
  .bonus {
    color: var(--glow);
  }
  @media (max-width: 1199px) {
    .tiles {
      gap: 3px;
    }
  }
  /* Their own width counts, since a panel may stand beside the table. */
  @container tiles (width < 44rem) {
    .tile {
      column-gap: 2px;
      padding: 0 0 0 3px;
    }
    .tile > :global(svg) {
      font-size: 0.8125rem;
    }
    b {
      font: 700 0.75rem / 1.15 var(--font-body);
    }
    small {
      font-size: 0.6875rem;
    }
  }
  @container narrow (width) {
    .tiles {
      grid-auto-flow: row;
      grid-template-columns: repeat(3, minmax(0, 1fr));
      gap: 3px;
    }
  }
  @container tablet (width) {
    .tiles {
      gap: 6px;
    }
    .tile {
      column-gap: 4px;
      padding-left: 6px;
    }
    .tile > :global(svg) {
      font-size: 1.125rem;
    }
    b {
      font-size: 0.9375rem;
    }
    small {
      font-size: 0.8125rem;
    }
  }
  @container sideways (width) {
    .tiles {
      grid-template-columns: repeat(2, minmax(0, 1fr));
    }
    .tile {
      column-gap: 5px;
      padding-left: 6px;
    }
  }
</style>
