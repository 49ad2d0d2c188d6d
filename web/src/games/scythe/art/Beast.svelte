<!-- @component The animal that goes with a faction's character, as an ornament. -->
<script lang="ts">
  import Bear from '~icons/game-icons/bear-head';
  import Bison from '~icons/game-icons/bison';
  import Boar from '~icons/game-icons/boar';
  import Eagle from '~icons/game-icons/eagle-head';
  import Monkey from '~icons/game-icons/monkey';
  import Tiger from '~icons/game-icons/tiger-head';
  import Wolf from '~icons/game-icons/wolf-head';

  const BEASTS: Record<string, typeof Bear> = {
    nordic: Bison,
    rusviet: Tiger,
    crimea: Eagle,
    saxony: Wolf,
    polania: Bear,
    albion: Boar,
    togawa: Monkey,
  };
  const { faction }: { faction: string } = $props();
  const Animal = $derived(BEASTS[faction]);
</script>

<Animal width="1em" height="1em" aria-hidden="true" />
