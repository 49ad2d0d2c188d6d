<!-- @component A fight: the attacker, its target and the outcome. -->
<script lang="ts">
  import { t } from '$shell';
  import PlayingCard from '../art/PlayingCard.svelte';
  import type { EventOf } from '../model';
  import type { Components } from '../types';

  interface Props {
    fight: Pick<EventOf<'fought'>, 'value' | 'power' | 'target_value' | 'outcome'>;
    components: Components;
  }
  const { fight, components }: Props = $props();
  const { value, power, target_value: target, outcome } = $derived(fight);
</script>

<div class="clash {outcome}">
  <span class="attacker"><PlayingCard face={components.cards[value - 1]} /></span>
  <p>
    <strong>{t(`voltrine.stage.outcome.${outcome}`)}</strong>
    {t('voltrine.stage.against', { power, target: target ?? '?' })}
  </p>
  <span class="defender"><PlayingCard face={target ? components.cards[target - 1] : null} /></span>
</div>

<style>
  .clash {
    --w: var(--clash-w, 4rem);
    display: flex;
    align-items: center;
    justify-content: center;
    gap: calc(var(--w) * 0.3);
  }
  p {
    font-size: clamp(0.625rem, var(--w) * 0.3, 0.875rem);
    line-height: 1.15;
    text-align: center;
  }
  strong {
    display: block;
    color: var(--glow);
    font: 700 1.2em var(--font-display);
    animation: stamp 500ms 250ms backwards;
  }
  .win strong {
    color: #a5e69a;
  }
  .attacker {
    rotate: -7deg;
    animation: charge var(--slide);
  }
  .defender {
    rotate: 7deg;
  }
  .win .defender,
  .repelled .attacker {
    filter: grayscale(0.8);
    rotate: 16deg;
  }
  @keyframes charge {
    from {
      translate: -120%;
    }
  }
  @keyframes stamp {
    from {
      opacity: 0;
      scale: 2;
    }
  }
  @container small (width) {
    @container room (height < 446px) {
      .clash {
        gap: 3px;
      }
      strong {
        font: 700 1em var(--font-body);
      }
    }
  }
</style>
