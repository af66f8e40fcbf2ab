import { contextBridge, ipcRenderer, webUtils } from 'electron';
import type { Bridge, BridgeChannel } from '../../runtime/contracts/window.ts';

const bridge: Bridge<File> = {
  request: (id, request) => ipcRenderer.invoke('ventana:request' satisfies BridgeChannel, id, request),
  cancel: (id) => ipcRenderer.send('ventana:cancel' satisfies BridgeChannel, id),
  listen(listener) {
    ipcRenderer.on('ventana:notice' satisfies BridgeChannel, (_event, notice) => listener(notice));
  },
  async acceptDrop(files) {
    // A File that the page made up has no path, so only what the user really dropped gets through.
    const paths = files.map((file) => webUtils.getPathForFile(file)).filter((path) => path !== '');
    await ipcRenderer.invoke('ventana:dropped' satisfies BridgeChannel, paths);
    return paths;
  },
};

contextBridge.exposeInMainWorld('ventana', bridge);
