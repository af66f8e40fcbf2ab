!macro changePath FLAGS
  nsExec::Exec 'powershell -NoProfile -ExecutionPolicy Bypass -File "$INSTDIR\resources\bin\path.ps1" ${FLAGS}'
  Pop $0
  SendMessage ${HWND_BROADCAST} ${WM_SETTINGCHANGE} 0 "STR:Environment" /TIMEOUT=5000
!macroend

!macro customInstall
  !insertmacro changePath ""
!macroend

!macro customUnInstall
  !insertmacro changePath "-Remove"
!macroend
