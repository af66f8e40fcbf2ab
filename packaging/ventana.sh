#!/bin/sh
# The `ventana` command of an installed app, on Linux and macOS: the app's own executable, run as Node.
resources=$(dirname "$(dirname "$(readlink -f "$0")")")
app=$resources/../ventana-desktop
[ -x "$app" ] || app=$resources/../MacOS/Ventana
ELECTRON_RUN_AS_NODE=1 exec "$app" "$resources/app.asar/out/cli.js" "$@"
