import { type Context, createContext, type ReactElement, use, useLayoutEffect, useMemo, useState } from "react";
import { type Span, span } from "../../engine/text";
import type { Preferences } from "../../storage/preferences";
import type { Ends } from "../components/bar";
import { useStore } from "../hooks";
import type { Size } from "../layout";
import { useSharing } from "../share/use-sharing";
import { ScreenStore } from "./screen-store";

/** The rows that a prompt is aimed at. */
export interface Aim {
  readonly at?: string;
  readonly marked: readonly string[];
  /** Whether one who is folded into a group must be shown. By default, only the one aimed at. */
  opens?(id: string): boolean;
  /** What picking that row would mean, such as how far away it is. */
  noteOn?(id: string): Span | undefined;
}

/** `lent` is how many more rows there would be, but for a prompt's options. */
export type Body = (room: Size & { readonly lent: number }, aim?: Aim) => ReactElement;

interface Surroundings {
  readonly store: ScreenStore;
  readonly title: Ends;
  readonly body: Body;
}

export const PreferencesContext: Context<Preferences | undefined> = createContext<Preferences | undefined>(undefined);
const ScreenContext: Context<Surroundings | undefined> = createContext<Surroundings | undefined>(undefined);
/** For each prompt: whether it is on top, and how it steps back. */
const NO_LAYER = { onTop: false, back(): void {} };
export const LayerContext: Context<typeof NO_LAYER> = createContext(NO_LAYER);

export function usePreferences(): Preferences {
  return use(PreferencesContext) as Preferences;
}

/** For a screen: a store of its own. */
export function useScreenStore(): ScreenStore {
  const [store] = useState(() => new ScreenStore());
  const preferences = usePreferences();
  useLayoutEffect(() => {
    const notice = preferences.takeNotice();
    if (notice) store.say({ line: [span(notice, "warn")] });
  }, [store, preferences]);
  return store;
}

export function useScreen(): Surroundings {
  return use(ScreenContext) as Surroundings;
}

export function useBack(): () => void {
  return use(LayerContext).back;
}

interface ScreenProps extends Surroundings {
  /** What an action in progress has asked. */
  readonly questions?: readonly { readonly element: ReactElement; back(): void }[];
  /** The prompt for when nothing else is asked. */
  readonly children: ReactElement;
}

/** Every open prompt stays mounted, and so keeps what was typed in it. Only the one on top draws and takes keys. */
export function Screen({ questions = [], children, ...surroundings }: ScreenProps): ReactElement {
  const { prompts } = useStore(surroundings.store);
  const { share } = useSharing();
  const { title } = surroundings;
  const shared = useMemo(
    () => (share ? { ...title, left: [span("● SHARING ", "warn"), ...title.left] } : title),
    [share, title],
  );
  const layers: { id: string | number; element: ReactElement; back?(): void }[] = [
    { id: "idle", element: children },
    ...prompts.filter(({ manner }) => manner !== "over"),
    ...questions.map((question, index) => ({ id: `question ${index}`, ...question })),
    ...prompts.filter(({ manner }) => manner === "over"),
  ];
  return (
    <ScreenContext value={{ ...surroundings, title: shared }}>
      {layers.map(({ id, element, back = surroundings.store.stepBack }, index) => (
        <LayerContext key={id} value={{ onTop: index === layers.length - 1, back }}>
          {element}
        </LayerContext>
      ))}
    </ScreenContext>
  );
}
