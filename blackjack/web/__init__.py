"""The only code that touches the browser. It binds, draws and waits; it decides nothing."""
