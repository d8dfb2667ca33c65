// The baseline: a screen like the tracker's, that never changes, with a text field, on Ink as it comes.
import { Box, render, Text } from "ink";
import TextInput from "ink-text-input";
import { useState } from "react";

const { columns, rows } = process.stdout;
const times = (count: number) => Array.from({ length: count }, (_, index) => index);

function Screen() {
  const [value, setValue] = useState("");
  return (
    <Box flexDirection="column" width={columns} height={rows - 1}>
      <Text bold> Ambush at the Mill · Habeltop</Text>
      <Box height={17}>
        <Box borderStyle="round" borderDimColor width="56%" flexDirection="column" paddingX={1}>
          {times(8).map((row) => (
            <Text key={row}>
              <Text color="blue">A</Text> Bandit {row} <Text color="green">■■■■■■■■</Text> 9/13
            </Text>
          ))}
        </Box>
        <Box borderStyle="round" borderDimColor flexGrow={1} flexDirection="column" paddingX={1}>
          {times(10).map((row) => (
            <Text key={row}>
              <Text dimColor>Health</Text> <Text bold>{row}/13</Text> (11 CON + 2 level)
            </Text>
          ))}
        </Box>
      </Box>
      <Box borderStyle="round" borderDimColor flexGrow={1} flexDirection="column" paddingX={1}>
        {times(rows - 24).map((row) => (
          <Text key={row}>
            <Text dimColor>{row}</Text> Ada rolls: {row} + 14 DEX = 26 vs 24. <Text color="red">9 → 2.</Text>
          </Text>
        ))}
      </Box>
      <TextInput value={value} onChange={setValue} />
      <Text dimColor> space next a attack u undo ? help</Text>
    </Box>
  );
}

render(<Screen />);
