// Preloaded into the real program. While FRAY_HOME holds a file named "fault", saving fails in the way that it names.
import fs from "node:fs";
import path from "node:path";

const flag = path.join(process.env.FRAY_HOME, "fault");
const fault = () => fs.existsSync(flag) && fs.readFileSync(flag, "utf8");
const failure = (code) => Object.assign(new Error(code), code === "bug" ? {} : { code });
const { openSync, writeSync } = fs;

fs.openSync = (file, flags, ...rest) => {
  if (flags === "r+" && ["EROFS", "bug"].includes(fault())) throw failure(fault());
  return openSync(file, flags, ...rest);
};

fs.writeSync = (descriptor, bytes, offset, length, position) => {
  if (typeof position !== "number" || fault() !== "ENOSPC")
    return writeSync(descriptor, bytes, offset, length, position);
  writeSync(descriptor, bytes, offset, Math.floor(length / 2), position);
  throw failure("ENOSPC");
};
