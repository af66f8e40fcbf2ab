# Adds this folder to the user's PATH, or takes it out. NSIS's own strings would cut a long PATH short.
param([switch]$Remove)
$key = Get-Item 'HKCU:\Environment'
$folders = @($key.GetValue('Path', '', 'DoNotExpandEnvironmentNames') -split ';' | Where-Object { $_ -and $_ -ne $PSScriptRoot })
if (-not $Remove) { $folders += $PSScriptRoot }
Set-ItemProperty 'HKCU:\Environment' -Name Path -Value ($folders -join ';') -Type ExpandString
