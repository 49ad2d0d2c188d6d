/** One icon for each idea, wherever it appears. */
import Anvil from '~icons/game-icons/anvil';
import Draw from '~icons/game-icons/card-draw';
import Redeploy from '~icons/game-icons/card-exchange';
import Deploy from '~icons/game-icons/card-play';
import Reorder from '~icons/game-icons/card-random';
import Cloak from '~icons/game-icons/cloak-dagger';
import Swords from '~icons/game-icons/crossed-swords';
import Crown from '~icons/game-icons/crown';
import Mask from '~icons/game-icons/domino-mask';
import Disguise from '~icons/game-icons/hood';
import Laurels from '~icons/game-icons/laurel-crown';
import Keyhole from '~icons/game-icons/lock-spy';
import Dove from '~icons/game-icons/peace-dove';
import Dagger from '~icons/game-icons/plain-dagger';
import Poison from '~icons/game-icons/poison-bottle';
import Rose from '~icons/game-icons/rose';
import Shield from '~icons/game-icons/checked-shield';
import Eye from '~icons/lucide/eye';
import Star from '~icons/game-icons/round-star';
import Sun from '~icons/lucide/sun';

export const ICONS = {
  protagonist: Crown,
  protector: Shield,
  conspirator: Dagger,
  draw: Draw,
  deploy: Deploy,
  redeploy: Redeploy,
  reorder: Reorder,
  conspire: Cloak,
  hero: Laurels,
  total_war: Swords,
  peace_treaty: Dove,
  infiltration: Keyhole,
  poison: Poison,
  disguise: Disguise,
  mask: Mask,
  workshop: Anvil,
  gardens: Rose,
  token: Eye,
  bonus: Star,
  main: Sun,
};
