@echo off
rem Starts Dagor on Windows with a double click. Any arguments go to run.py.
setlocal
title Dagor

rem Without Python, "python" may be a stub that opens the Store, so each name is tried out.
set "DAGOR_PYTHON=py -3"
%DAGOR_PYTHON% -c "pass" >nul 2>&1 && goto found
set "DAGOR_PYTHON=python"
%DAGOR_PYTHON% -c "pass" >nul 2>&1 && goto found
echo Dagor needs Python 3.11 or newer. Install it from https://www.python.org/downloads/
goto failed

:found
if exist "%~dp0run.py" goto launch
echo Extract the whole zip file first, and then open Dagor.bat in the new folder.
goto failed

:launch
%DAGOR_PYTHON% "%~dp0run.py" %* && exit /b 0

:failed
rem The window would close before the cause could be read.
pause
exit /b 1
