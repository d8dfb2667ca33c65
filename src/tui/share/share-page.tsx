import { Box, Text } from "ink";
import { type ReactElement, useEffect } from "react";
import { type Line, span } from "../../engine/text";
import { counted } from "../../engine/words";
import type { Claim } from "../../phones/seats";
import { TextPanel } from "../components/panel";
import { useStore } from "../hooks";
import { bindKeys } from "../keymap";
import { PANEL_INSET, type Size } from "../layout";
import { Prompt } from "../screen/prompt";
import { useBack } from "../screen/screen";
import { wrap } from "../typesetting";
import { useSharing } from "./use-sharing";

const LEAST_BESIDE = 28;

/** The link to the players' page, and who has a seat. Opening it is what starts the sharing. */
export function SharePage(): ReactElement {
  const { sharing, share, seated, asking, pages } = useSharing();
  const { problem } = useStore(sharing);
  const back = useBack();
  useEffect(() => void sharing.start(), [sharing]);
  const [request] = asking;

  const keys = bindKeys("Phones", {
    allow: request && (() => share?.seats.allow()),
    refuse: request && (() => share?.seats.release(request.phone)),
    free: seated.length > 0 && (({ name }) => share?.seats.release(seated[Number(name) - 1]?.phone ?? "")),
    stop:
      share &&
      (() => {
        sharing.stop();
        back();
      }),
    back,
  });
  const lines: Line[] = [
    [span("Players on this network scan the code, or open the link below. A television can show it too.")],
    [],
    [span(`${counted(pages.length, "page")} open`, "strong")],
    ...seated.map(({ phone, name }, index) => [
      span(`${index + 1} `, "accent"),
      span(name),
      pages.includes(phone) ? span(" is here", "good") : span(" is asleep or away", "faint"),
    ]),
    ...(request ? [[], requestLine(request, seated, "y")] : []),
    [],
    [span(share?.notice ?? "It is plain HTTP, for a network that the table trusts.", share?.notice ? "warn" : "faint")],
  ];
  const body = ({ width, height }: Size): ReactElement => {
    const code = share?.code ?? [];
    const fits = code.length <= height && (code[0]?.length ?? 0) + LEAST_BESIDE <= width;
    const beside = fits ? width - (code[0]?.length ?? 0) : width;
    const shown = share
      ? [...(fits ? [] : [[span("The QR code needs a larger window.", "warn")]]), ...lines]
      : [[problem ? span(problem, "bad") : span("Starting…")]];
    return (
      <Box>
        {/* A camera wants dark on light, whatever the terminal's own colours. */}
        {share && fits && (
          <Text color="black" backgroundColor="whiteBright">
            {code.join("\n")}
          </Text>
        )}
        <TextPanel
          width={beside}
          height={height}
          title="Phones"
          rows={shown.flatMap((line) => wrap(line, beside - PANEL_INSET))}
        />
      </Box>
    );
  };
  return <Prompt label={[span(share?.link ?? "", "strong")]} context={[]} body={body} keys={keys} />;
}

export function requestLine({ name, member }: Claim, seated: readonly Claim[], key: string): Line {
  const instead = seated.some((claim) => claim.member === member) ? ", in place of the one that does" : "";
  return [span(`A phone asks to play ${name}${instead}. `, "warn"), span(key, "accent"), span(" allows it.", "warn")];
}
