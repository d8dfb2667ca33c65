// The bundle puts this between Ink and its layout engine, whose top-level await would rule out a code cache.
import { loadYoga } from "yoga-layout/load";

const Yoga = {};

export default Yoga;

/** Nothing may be drawn before this. */
export const layoutIsReady: Promise<unknown> = loadYoga().then((loaded) => Object.assign(Yoga, loaded));
