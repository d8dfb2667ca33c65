// The bundler copies a CommonJS module's exports for each file that imports it. Through this, React's are copied once.
export * from "react";
export { default } from "react";
