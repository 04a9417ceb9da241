"""The browser front end: route, call `app`, render."""
