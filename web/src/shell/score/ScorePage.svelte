<!-- @component `/score`: a game's help for those who play it with the box. -->
<script lang="ts">
  import { api, ApiError, wordError } from '../api/client';
  import { loadKit } from '../catalogue/catalogue';
  import { loadRealTable } from '../catalogue/games';
  import { gameOptions, playerRange } from '../catalogue/options';
  import type { Finisher, Shapes, RealTableProps } from '../contract';
  import { t } from '../i18n/i18n.svelte';
  import Page from '../layout/Page.svelte';
  import { obstacleTo, switchesNeeded, wordObstacle } from '../setup/clashes';
  import OptionField from '../setup/OptionField.svelte';
  import { deal, playOn, type Position } from '../study/requests';
  import Loader from '../ui/Loader.svelte';
  import Keeping from './Keeping.svelte';
  import SavedResults from './SavedResults.svelte';

  type Options = Record<string, unknown>;
  const { path }: { path: string[] } = $props();

  const loading = $derived(
    loadRealTable(path[0]).then(async (found) => {
      if (!found) throw new ApiError(404, 'no_page');
      return { RealTable: found.RealTable, kit: await loadKit(found.game) };
    }),
  );

  const engineOf = (game: string): RealTableProps<Shapes>['engine'] => ({
    deal: (options) => deal(game, options),
    playOn: (position, actions) => playOn(position as Position, actions, {}),
    addUp: (pad) => api('POST', '/study/score', { body: { game, pad } }),
    wordError,
  });
</script>

<Page title={t('study.rooms.score.title')} width="40rem">
  <Loader promise={loading}>
    {#snippet children({ RealTable, kit })}
      {#snippet option(name: string, options: Options, onchange: (value: unknown) => void)}
        {#each gameOptions(kit).filter((one) => one.name === name) as schema (schema.name)}
          <OptionField
            game={kit.name}
            option={schema}
            whyNot={(value) => {
              const obstacle = obstacleTo(kit, options, [name, value]);
              return obstacle ? wordObstacle(kit.name, [name, value], obstacle) : '';
            }}
            bind:value={() => options[name] ?? schema.default, onchange}
          />
        {/each}
      {/snippet}
      {#snippet keeping(id: string, players: Finisher[])}
        <Keeping {kit} {id} {players} />
      {/snippet}
      {#snippet saved()}<SavedResults {kit} />{/snippet}
      <RealTable
        components={kit.components}
        seats={playerRange(kit)}
        switchesNeeded={(options) => switchesNeeded(kit, options)}
        engine={engineOf(kit.name)}
        pieces={{ option, keeping, saved }}
      />
    {/snippet}
  </Loader>
</Page>
