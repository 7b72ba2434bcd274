// The page as the server sends it. `offline_app.js` starts the built app instead.

import { startPage } from "./start.js";

startPage();
