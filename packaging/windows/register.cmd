@echo off
rem Makes this folder's Annotator open packs and projects, for this user. Run it again if the folder moves.
set "classes=HKCU\Software\Classes"
reg add "%classes%\.annopack" /ve /d Annotator.File /f
reg add "%classes%\.annoproj" /ve /d Annotator.File /f
reg add "%classes%\Annotator.File" /ve /d "Annotator file" /f
reg add "%classes%\Annotator.File\DefaultIcon" /ve /d "%~dp0annotator.exe,0" /f
reg add "%classes%\Annotator.File\shell\open\command" /ve /d "\"%~dp0annotator.exe\" \"%%1\"" /f
