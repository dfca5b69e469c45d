// `senet try` in a real browser. One file gathers the tests, so that they share the browser.

import "./board.js";
import "./company.js";
import "./messages.js";
import "./pace.js";
import "./server.js";
