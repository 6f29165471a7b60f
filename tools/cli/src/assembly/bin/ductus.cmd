@echo off
rem Runs the command line. It needs Java 17 or later; DUCTUS_JAVA_OPTS gives the JVM more options.
setlocal
set "DUCTUS_JAVA=java"
if defined JAVA_HOME set "DUCTUS_JAVA=%JAVA_HOME%\bin\java"
if not defined OMP_WAIT_POLICY set "OMP_WAIT_POLICY=passive"
"%DUCTUS_JAVA%" -Xlog:disable -XX:+DisplayVMOutputToStderr -XX:+UseParallelGC -XX:-UsePerfData ^
  --enable-native-access=ALL-UNNAMED %DUCTUS_JAVA_OPTS% ^
  -cp "%~dp0..\lib\*;%~dp0..\plugins\*" dev.ductus.cli.Main %*
exit /b %ERRORLEVEL%
