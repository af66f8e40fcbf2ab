# Run through `npm run dist`, which first builds the app and gathers the model and the licences in release/staged.
appId: app.ventana.desktop
productName: Ventana
copyright: Copyright © the Ventana maintainers
artifactName: ventana-${version}-${os}-${arch}.${ext}
icon: packaging/icon.png
directories:
  output: release
  buildResources: packaging
publish: null

# Every native package is an N-API prebuild, which Electron loads as it is.
npmRebuild: false
electronLanguages: [en-US, en-GB, en, es, es-419]

files:
  - out/**
  - "!out/**/*.map"
  - "!**/node_modules/better-sqlite3/{deps,src}/**"
  - "!**/node_modules/better-sqlite3/prebuilds/!(${platform}-${arch}).node"
  - "!**/node_modules/@duckdb/node-bindings-!(${platform}-${arch})/**"
  # llama.cpp's sources, which are only for building it anew.
  - "!**/node_modules/node-llama-cpp/llama/{gitRelease.bundle,addon,cmake,toolchains,xpack}{,/**}"
  - "!**/node_modules/node-llama-cpp/templates/**"
  # CUDA's builds take 540 MB; Vulkan's and Metal's serve the same GPUs.
  - "!**/node_modules/@node-llama-cpp/!(${os}-${arch}|${os}-${arch}-vulkan|${os}-${arch}-metal)/**"
asarUnpack:
  - "**/node_modules/better-sqlite3/prebuilds/**"
  - "**/node_modules/@duckdb/node-bindings-*/**"
  - "**/node_modules/@node-llama-cpp/**"
  - "**/node_modules/@napi-rs/keyring-*/**"
extraResources:
  - from: release/staged
    to: .
  - from: resources/reader
    to: reader

electronFuses:
  # The `ventana` command, a hub with no window and the model's process are this same executable, run as Node.
  runAsNode: true
  enableNodeOptionsEnvironmentVariable: false
  enableNodeCliInspectArguments: false
  enableEmbeddedAsarIntegrityValidation: true
  onlyLoadAppFromAsar: true
  grantFileProtocolExtraPrivileges: false
  # The window keeps no cookies, and encrypting them would ask for the system's key store at each start.
  enableCookieEncryption: false
  resetAdHocDarwinSignature: true

linux:
  target: [deb, AppImage]
  # `ventana` is the command.
  executableName: ventana-desktop
  category: Office
  maintainer: The Ventana maintainers
  extraResources:
    - from: packaging/ventana.sh
      to: bin/ventana
deb:
  depends: [libgtk-3-0 | libgtk-3-0t64, libnss3, libasound2 | libasound2t64, libgbm1]
  afterInstall: packaging/linux/postinst
  afterRemove: packaging/linux/postrm

mac:
  target: dmg
  category: public.app-category.business
  extraResources:
    - from: packaging/ventana.sh
      to: bin/ventana

win:
  target: nsis
  extraResources:
    - from: packaging/windows
      to: bin
      filter: [ventana.cmd, path.ps1]
nsis:
  oneClick: false
  include: packaging/windows/installer.nsh
  deleteAppDataOnUninstall: false
