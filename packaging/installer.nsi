; The installer for Windows. installer.py defines the names in capitals.

; NSIS for Windows comes with 32-bit parts only, and a 64-bit Wine cannot run those.
!if /FileExists "${NSISDIR}\Stubs\lzma_solid-amd64-unicode"
  Target amd64-unicode
!else
  Target x86-unicode
!endif
SetCompressor /SOLID ${COMPRESSOR}
!if ${COMPRESSOR} == lzma
  SetCompressorDictSize 32
!endif
RequestExecutionLevel user
ManifestDPIAware true

!include LogicLib.nsh
!include MUI2.nsh
!include WinVer.nsh
!include x64.nsh

!define APP_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Yatzy"
!define EXTENSION_KEY "Software\Classes\.yatzy"
!define FILE_TYPE "Yatzy.Game"
!define FILE_TYPE_KEY "Software\Classes\${FILE_TYPE}"
!define PROGRAM "$INSTDIR\yatzy.exe"
!define SHORTCUT "$APPDATA\Microsoft\Windows\Start Menu\Programs\Yatzy.lnk"

Name "Yatzy"
OutFile "${INSTALLER}"
InstallDir "$LOCALAPPDATA\Programs\Yatzy"
InstallDirRegKey HKCU "${APP_KEY}" InstallLocation
BrandingText "Yatzy ${VERSION}"

VIProductVersion "${VERSION_NUMBERS}"
VIAddVersionKey /LANG=0 ProductName "Yatzy"
VIAddVersionKey /LANG=0 FileDescription "Yatzy Setup"
VIAddVersionKey /LANG=0 ProductVersion "${VERSION}"
VIAddVersionKey /LANG=0 FileVersion "${VERSION}"
VIAddVersionKey /LANG=0 LegalCopyright "The Yatzy authors, MIT licence"

!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_WELCOMEFINISHPAGE_BITMAP "${PICTURE}"
!define MUI_WELCOMEPAGE_TEXT "$(Welcome)$\r$\n$\r$\n$_CLICK"
!define MUI_FINISHPAGE_RUN "${PROGRAM}"
!define MUI_FINISHPAGE_NOREBOOTSUPPORT
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(Removal)"
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES

!include installer-texts.nsh

; Windows lets nobody write to a program that is running. Nothing is touched until it has ended.
!macro RequireEnded
  ${DoWhile} ${FileExists} "${PROGRAM}"
    ClearErrors
    FileOpen $0 "${PROGRAM}" a
    ${IfNot} ${Errors}
      FileClose $0
      ${Break}
    ${EndIf}
    ${IfNot} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION $(Running) /SD IDCANCEL IDRETRY`
      SetErrorLevel 2
      Quit
    ${EndIf}
  ${Loop}
!macroend

; By name, since /D= may have chosen a folder that holds other things too.
!macro RemoveFiles
  RMDir /r "$INSTDIR\_internal"
  RMDir /r "$INSTDIR\licences"
  Delete "${PROGRAM}"
  Delete "$INSTDIR\uninstall.exe"
!macroend

!macro RefreshFileTypes
  System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)" ; SHCNE_ASSOCCHANGED
!macroend

Function .onInit
  ; What Qt needs. A 32-bit installer would otherwise put in a program that cannot start.
  ${IfNot} ${AtLeastBuild} 17763
  ${OrIfNot} ${RunningX64}
    MessageBox MB_ICONSTOP $(TooOld) /SD IDOK
    Abort
  ${EndIf}
FunctionEnd

Section
  !insertmacro RequireEnded
  ${If} ${FileExists} "${PROGRAM}"
  ${OrIf} ${FileExists} "$INSTDIR\_internal\yatzy\*.*"
    !insertmacro RemoveFiles
  ${EndIf}
  SetOutPath $INSTDIR
  File /r "${FILES}"
  WriteUninstaller "$INSTDIR\uninstall.exe"

  ; The game's own shortcut carries the id by which the taskbar knows its window.
  nsExec::Exec /TIMEOUT=60000 '"${PROGRAM}" --install-launcher'
  Pop $0
  ${If} $0 != 0
    CreateShortcut "${SHORTCUT}" "${PROGRAM}"
  ${EndIf}

  WriteRegStr HKCU "${EXTENSION_KEY}" "" "${FILE_TYPE}"
  WriteRegStr HKCU "${FILE_TYPE_KEY}" "" $(GameFile)
  WriteRegStr HKCU "${FILE_TYPE_KEY}\DefaultIcon" "" "${PROGRAM},0"
  WriteRegStr HKCU "${FILE_TYPE_KEY}\shell\open\command" "" '"${PROGRAM}" "%1"'
  !insertmacro RefreshFileTypes

  WriteRegStr HKCU "${APP_KEY}" DisplayName "Yatzy"
  WriteRegStr HKCU "${APP_KEY}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${APP_KEY}" DisplayIcon "${PROGRAM},0"
  WriteRegStr HKCU "${APP_KEY}" Publisher "The Yatzy authors"
  WriteRegStr HKCU "${APP_KEY}" InstallLocation $INSTDIR
  WriteRegStr HKCU "${APP_KEY}" UninstallString '"$INSTDIR\uninstall.exe"'
  WriteRegStr HKCU "${APP_KEY}" QuietUninstallString '"$INSTDIR\uninstall.exe" /S'
  WriteRegDWORD HKCU "${APP_KEY}" EstimatedSize ${KILOBYTES}
  WriteRegDWORD HKCU "${APP_KEY}" NoModify 1
  WriteRegDWORD HKCU "${APP_KEY}" NoRepair 1
SectionEnd

; Games and settings are in $LOCALAPPDATA\yatzy, and stay.
Section Uninstall
  !insertmacro RequireEnded
  !insertmacro RemoveFiles
  RMDir $INSTDIR
  Delete "${SHORTCUT}"

  ReadRegStr $0 HKCU "${EXTENSION_KEY}" ""
  ${If} $0 == "${FILE_TYPE}"
    DeleteRegKey HKCU "${EXTENSION_KEY}"
  ${EndIf}
  DeleteRegKey HKCU "${FILE_TYPE_KEY}"
  !insertmacro RefreshFileTypes
  DeleteRegKey HKCU "${APP_KEY}"
SectionEnd
