/** The script of every page but the table. */

import { keepOffline } from "./register.js";

keepOffline(new URL(/** @type {HTMLScriptElement} */ (document.currentScript).src));
