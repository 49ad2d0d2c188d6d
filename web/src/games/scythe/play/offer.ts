import { t } from '$shell';

/** Something on the table that can be picked now. */
export interface Offer {
  /** The action that it plays, or the start of the actions that it leads to. */
  key: string;
  press: () => void;
  hinted: boolean;
  /** Whether it has been picked up. Only for things that can be. */
  held?: boolean;
  /** Whether it cannot be undone. It then bears a lock. */
  final?: boolean;
  /** A quicker way to what another control also leads to. It does not glow. */
  shortcut?: boolean;
}

/** The attributes that make an element glow, which the keyboard's focus also looks for. */
export function marks(offer: Offer | null | undefined) {
  return {
    [offer?.shortcut ? 'data-shortcut' : 'data-offer']: offer?.key,
    'data-final': offer?.final ? '' : undefined,
    'aria-description': offer?.final ? t('scythe.outcome.final') : undefined,
    'data-hinted': offer?.hinted ? '' : undefined,
    'aria-pressed': offer?.held,
  };
}

/** A button's attributes. Without an offer it stays, out of the tab order, for its tooltip. */
export function pick(offer: Offer | null | undefined) {
  return {
    ...marks(offer),
    type: 'button' as const,
    'aria-disabled': !offer,
    tabindex: offer && !offer.shortcut ? 0 : -1,
    onclick: offer?.press,
  };
}

/** Whether an action fits a pattern, in which `*` stands for any text. */
export function fits(action: string, pattern: string | undefined): boolean {
  const source = pattern?.replaceAll('+', '\\+').replaceAll('*', '.*');
  return source !== undefined && new RegExp(`^${source}$`).test(action);
}
