import { createRoot } from "react-dom/client";
import { Page } from "./page";

createRoot(document.getElementById("page") as HTMLElement).render(<Page />);
