import { fitPlates } from "./plates.js";

fitPlates();
document.addEventListener("redrawn", fitPlates);
