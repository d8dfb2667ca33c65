import type { ReactElement } from "react";
import { type Addition, draftOf, previewOf, questionFor } from "../../app/drafts";
import { cardFor } from "../../app/library-offers";
import type { PendingParam } from "../../app/pending";
import { contextOf } from "../../app/sources";
import { Problem } from "../../engine/problem";
import { span } from "../../engine/text";
import type { Param } from "../../engine/verb";
import { optionsFor } from "../../language/completion";
import { hintOf, usageOf } from "../../language/usage";
import { useLoaded } from "../hooks";
import { FilePrompt } from "../prompts/file-prompt";
import { ListPrompt } from "../prompts/list-prompt";
import { TextPrompt } from "../prompts/text-prompt";
import type { Body } from "../screen/screen";
import { orComplain, useBoard } from "./board";
import { CardPanel } from "./sheet-panel";

export function ParamPrompt({ pending }: { pending: PendingParam }): ReactElement {
  const { session } = useBoard();
  const { encounter } = session;
  const { name } = pending;
  const draft = draftOf(encounter, pending);
  const param = draft.verb.params[name] as Param;
  const loaded = useLoaded(() => optionsFor(contextOf(encounter), name, param, draft.scene), [pending]);

  const supply = (addition: Addition): void => orComplain(session.supply(addition));
  const supplyTyped = (text: string): void => {
    if (!text) throw new Problem(`Type ${hintOf(name, param)}, or press Esc.`);
    supply(["text", "file", "newcomer", "entry"].includes(param.kind) ? { value: text } : { typed: text });
  };
  const label = questionFor(draft, name);
  if (param.kind === "file") return <FilePrompt label={label} onSubmit={supplyTyped} />;
  const usage = [span(param.invent ? draft.verb.summary : usageOf(draft.verb), "faint")];
  if (loaded?.ok && loaded.value.length > 0) {
    const submit = (value: string, typed: boolean, text: string): void => {
      if (value === param.invent) supply({ args: { [name]: null, invented: text } });
      else if (typed || param.kind === "fields") supplyTyped(value);
      else {
        const { means = value, pairs } = loaded.value.find((option) => option.value === value) ?? {};
        supply({ value: means, pairs });
      }
    };
    const preview = (value: string | undefined): Body | undefined => {
      const card = param.kind === "entry" ? cardFor(encounter, `${name}s`, value) : undefined;
      return card && (({ width, height }) => <CardPanel width={width} height={height} card={card} />);
    };
    return (
      <ListPrompt
        label={label}
        options={loaded.value}
        last={param.invent ? { value: param.invent, detail: "made here, and kept in the library" } : undefined}
        preview={preview}
        free={!param.oneOf && param.kind !== "entry"}
        context={usage}
        onSubmit={submit}
      />
    );
  }
  const showsOutcome = (param.kind === "dice" || param.kind === "number") && draft.verb.group !== "History";
  return (
    <TextPrompt
      label={label}
      initial={pending.typed}
      context={(typed) => (typed && showsOutcome ? previewOf(encounter, pending, { typed }) : usage)}
      onSubmit={supplyTyped}
    />
  );
}
