; The Windows installer. scripts/windows/package defines VERSION, COPYRIGHT, OUTPUT, PICTURE, FILES (the folder to
; install), SIZE (of that, in KiB) and REMOVAL (a script that deletes exactly those files).

Target amd64-unicode
ManifestDPIAware true
RequestExecutionLevel user
SetCompressor /SOLID lzma

!include FileFunc.nsh
!include LogicLib.nsh
!include MUI2.nsh
!include WinVer.nsh

!define PROGRAM "$INSTDIR\memory-game.exe"
!define APP_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\MemoryGame"

!macro AddFileType SUFFIX TYPE TITLE
    WriteRegStr HKCU "Software\Classes\${SUFFIX}" "" "${TYPE}"
    WriteRegStr HKCU "Software\Classes\${TYPE}" "" "${TITLE}"
    WriteRegStr HKCU "Software\Classes\${TYPE}\DefaultIcon" "" "${PROGRAM},0"
    WriteRegStr HKCU "Software\Classes\${TYPE}\shell\open\command" "" '"${PROGRAM}" "%1"'
!macroend

!macro RemoveFileType SUFFIX TYPE
    ReadRegStr $0 HKCU "Software\Classes\${SUFFIX}" ""
    ${If} $0 == "${TYPE}"
        DeleteRegKey HKCU "Software\Classes\${SUFFIX}"
    ${EndIf}
    DeleteRegKey HKCU "Software\Classes\${TYPE}"
!macroend

Name "$(Game)"
OutFile "${OUTPUT}"
BrandingText "$(Game) ${VERSION}"
InstallDir "$LOCALAPPDATA\Programs\Memory Game"
InstallDirRegKey HKCU "${APP_KEY}" InstallLocation

VIProductVersion "${VERSION}.0"
VIAddVersionKey /LANG=0 ProductName "Memory Game"
VIAddVersionKey /LANG=0 ProductVersion "${VERSION}"
VIAddVersionKey /LANG=0 FileDescription "Memory Game Setup"
VIAddVersionKey /LANG=0 FileVersion "${VERSION}"
VIAddVersionKey /LANG=0 LegalCopyright "${COPYRIGHT}"

!define MUI_ICON "../icons/memory-game.ico"
!define MUI_UNICON "../icons/memory-game.ico"
!define MUI_WELCOMEFINISHPAGE_BITMAP "${PICTURE}"
!define MUI_WELCOMEPAGE_TEXT "$(Welcome)"
!define MUI_FINISHPAGE_RUN "${PROGRAM}"
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(DataStays)"
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!include installer-texts.nsh

; Nothing is touched while the game is open. Run silently, it then ends with the code 2.
!macro WaitForGameToClose FILE
    ${Do}
        ${IfNot} ${FileExists} "$INSTDIR\${FILE}"
            ${Break}
        ${EndIf}
        ClearErrors
        FileOpen $0 "$INSTDIR\${FILE}" a
        ${IfNot} ${Errors}
            FileClose $0
            ${Break}
        ${EndIf}
        ${If} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONINFORMATION "$(CloseFirst)" /SD IDCANCEL IDCANCEL`
            SetErrorLevel 2
            Quit
        ${EndIf}
    ${Loop}
!macroend

!macro TellExplorerOfDecks
    System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)"
!macroend

Function .onInit
    ${IfNot} ${AtLeastBuild} 17763 ; Windows 10, version 1809, which Qt 6.8 needs
        MessageBox MB_ICONSTOP "$(TooOld)" /SD IDOK
        Abort
    ${EndIf}
FunctionEnd

Section
    !insertmacro WaitForGameToClose memory-game.exe
    !insertmacro WaitForGameToClose memory-game.com
    ; Only the old version knows its files. A plugin that it left behind could be loaded into the new one.
    ${If} ${FileExists} "${PROGRAM}"
    ${AndIf} ${FileExists} "$INSTDIR\uninstall-memory-game.exe"
        ExecWait '"$INSTDIR\uninstall-memory-game.exe" /S /UPGRADE _?=$INSTDIR'
    ${EndIf}

    SetOutPath "$INSTDIR"
    File /r "${FILES}/*"
    WriteUninstaller "$INSTDIR\uninstall-memory-game.exe"
    ReadRegStr $0 HKCU "${APP_KEY}" DisplayName
    ${If} $0 != "$(Game)" ; it was installed in another language
        Delete "$SMPROGRAMS\$0.lnk"
    ${EndIf}
    CreateShortcut "$SMPROGRAMS\$(Game).lnk" "${PROGRAM}"

    !insertmacro AddFileType .memorydeck MemoryGame.Deck "$(Deck)"
    !insertmacro AddFileType .memorybackup MemoryGame.Backup "$(Game)"
    !insertmacro TellExplorerOfDecks

    WriteRegStr HKCU "${APP_KEY}" DisplayName "$(Game)"
    WriteRegStr HKCU "${APP_KEY}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${APP_KEY}" DisplayIcon "${PROGRAM},0"
    WriteRegStr HKCU "${APP_KEY}" InstallLocation "$INSTDIR"
    WriteRegStr HKCU "${APP_KEY}" UninstallString '"$INSTDIR\uninstall-memory-game.exe"'
    WriteRegStr HKCU "${APP_KEY}" QuietUninstallString '"$INSTDIR\uninstall-memory-game.exe" /S'
    WriteRegDWORD HKCU "${APP_KEY}" EstimatedSize ${SIZE}
    WriteRegDWORD HKCU "${APP_KEY}" NoModify 1
    WriteRegDWORD HKCU "${APP_KEY}" NoRepair 1
SectionEnd

; Decks, games and settings are in another folder, and stay.
Section Uninstall
    !insertmacro WaitForGameToClose memory-game.exe
    !insertmacro WaitForGameToClose memory-game.com
    !include "${REMOVAL}"

    ${GetParameters} $0
    ClearErrors
    ${GetOptions} $0 /UPGRADE $1
    ${IfNot} ${Errors} ; the shortcut may be pinned, and would lose its place
        SetErrorLevel 0
        Return
    ${EndIf}

    Delete "$INSTDIR\uninstall-memory-game.exe"
    RMDir "$INSTDIR"
    ReadRegStr $0 HKCU "${APP_KEY}" DisplayName
    Delete "$SMPROGRAMS\$0.lnk"
    !insertmacro RemoveFileType .memorydeck MemoryGame.Deck
    !insertmacro RemoveFileType .memorybackup MemoryGame.Backup
    DeleteRegKey HKCU "${APP_KEY}"
    !insertmacro TellExplorerOfDecks
SectionEnd
