// The peer for the window's start: an Electron app that only shows a box to type in.
const { app, BrowserWindow } = require('electron');

app.setPath('userData', process.env.VENTANA_HOME);
app.once('ready', () => {
  void new BrowserWindow({ width: 1240, height: 820 }).loadURL('data:text/html,<input autofocus placeholder="Ask">');
});
