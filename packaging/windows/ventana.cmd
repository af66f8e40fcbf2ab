@echo off
rem The `ventana` command of an installed app: its own executable, run as Node.
setlocal
set ELECTRON_RUN_AS_NODE=1
"%~dp0..\..\Ventana.exe" "%~dp0..\app.asar\out\cli.js" %*
