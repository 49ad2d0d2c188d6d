<!-- @component A fresh deal to analyse: how many play, and the game's options. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { Kit } from '../catalogue/catalogue';
  import { gameOptions, playerRange, soloOption } from '../catalogue/options';
  import { t } from '../i18n/i18n.svelte';
  import { obstacleTo, switchesNeeded, wordObstacle } from '../setup/clashes';
  import OptionField from '../setup/OptionField.svelte';
  import { analyse } from '../study/handover';
  import { deal } from '../study/requests';
  import Dialog from '../ui/overlays/Dialog.svelte';
  import Form from '../ui/forms/Form.svelte';
  import Segments from '../ui/forms/Segments.svelte';

  const props: { kit: Kit; onclose: () => void } = $props();

  const kit = untrack(() => props.kit);
  const { fewest, most, usual } = playerRange(kit);
  const counts = Array.from({ length: most - fewest + 1 }, (_, index) => fewest + index);
  const offered = gameOptions(kit).filter(
    ({ name, type }) => type !== 'array' && name !== soloOption(kit)?.name,
  );
  const options: Record<string, unknown> = $state({
    ...Object.fromEntries(gameOptions(kit).map((one) => [one.name, one.default])),
    players: usual,
  });

  $effect(() => {
    for (const name of switchesNeeded(kit, options)) options[name] = true;
  });

  function whyNot(name: string, value: unknown): string {
    const obstacle = obstacleTo(kit, options, [name, value]);
    return obstacle ? wordObstacle(kit.name, [name, value], obstacle) : '';
  }

  const start = async () => analyse({ position: await deal(kit.name, options) });
</script>

<Dialog
  title={t('study.analysis.dealOf', { game: kit.title })}
  width="34rem"
  onclose={props.onclose}
>
  <Form action={t('study.analysis.deal')} submit={start} primary>
    {#if counts.length > 1}
      <Segments
        label={t('study.analysis.players')}
        choices={counts}
        word={String}
        barred={(count) => Boolean(whyNot('players', count))}
        bind:value={() => Number(options.players), (count) => (options.players = count)}
      />
    {/if}
    <details>
      <summary>{t('setup.options')}</summary>
      <div class="stack">
        {#each offered as option (option.name)}
          <OptionField
            game={kit.name}
            {option}
            whyNot={(value) => whyNot(option.name, value)}
            bind:value={options[option.name]}
          />
        {/each}
      </div>
    </details>
  </Form>
</Dialog>

<style>
  summary {
    padding-block: var(--space-1);
    font-weight: 600;
    cursor: pointer;
  }
</style>
