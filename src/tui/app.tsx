import { type ReactElement, useLayoutEffect, useMemo, useState } from "react";
import type { Encounter } from "../app/encounter";
import type { Follower } from "../app/follower";
import { Session } from "../app/session";
import type { Sharing } from "../phones/sharing";
import type { Preferences } from "../storage/preferences";
import { Home } from "./home/home";
import { PreferencesContext } from "./screen/screen";
import { SharingContext } from "./share/use-sharing";
import { useTerminal } from "./terminal/context";
import { Timeline } from "./timeline/timeline";
import { Tracker } from "./tracker/tracker";
import { Watch } from "./watch/watch";

export type Route =
  | { readonly to: "home" }
  | { readonly to: "tracker" | "timeline"; readonly encounter: Encounter; readonly showsLink?: boolean }
  | { readonly to: "watch"; readonly follower: Follower };

interface AppProps {
  readonly first: Route;
  readonly preferences: Preferences;
  readonly sharing: Sharing;
}

export function App({ first, preferences, sharing }: AppProps): ReactElement {
  const { quit } = useTerminal();
  const [route, go] = useState(first);
  const session = useMemo(
    () => ("encounter" in route ? new Session(route.encounter, preferences.chosen.dice) : undefined),
    [route, preferences],
  );
  useLayoutEffect(() => {
    sharing.follow(route.to === "tracker" ? session : undefined);
    return () => session?.encounter.close();
  }, [route, session, sharing]);
  const play = (encounter: Encounter): void => go({ to: "tracker", encounter });
  return (
    <PreferencesContext value={preferences}>
      <SharingContext value={sharing}>
        {route.to === "home" && <Home onPlay={play} />}
        {route.to === "tracker" && session && (
          <Tracker
            key={route.encounter.file}
            onPlay={play}
            session={session}
            showsLink={route.showsLink}
            onHome={() => go({ to: "home" })}
          />
        )}
        {route.to === "timeline" && session && <Timeline session={session} onLeave={quit} />}
        {route.to === "watch" && <Watch follower={route.follower} />}
      </SharingContext>
    </PreferencesContext>
  );
}
