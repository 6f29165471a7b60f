# shellcheck shell=sh
# Starts the JVM, for the launchers of the checkout and of the release archive. They set:
: "${home:?the folder with examples/}" "${lib:?the folder of jars}" "${main:?the main class}"

java=$(command -v "${JAVA_HOME:+$JAVA_HOME/bin/}java") || {
  echo "ductus: needs Java 17 or later, on the PATH or in JAVA_HOME" >&2
  exit 1
}

# libtorch's idle threads otherwise spin, which halves training speed on a few cores.
export OMP_WAIT_POLICY="${OMP_WAIT_POLICY-passive}"
# Java 17 decodes arguments and file names by the locale, and the C locale loses non-ASCII ones.
case ${LC_ALL:-${LC_CTYPE:-${LANG:-C}}} in C | POSIX) export LC_ALL=C.UTF-8 ;; esac

jars=
for jar in "$lib"/*.jar; do jars=${jars:+$jars:}$jar; done

# A class-data archive holds the classes of a sample job, parsed and verified. It suits one JVM and
# one class path, and is named after them. An empty one means that this JVM could not make it.
# shellcheck disable=SC2012 # The listing is only summed.
suits=$({ echo "$jars" && LC_ALL=C TZ=UTC ls -lLn "$java" "$lib"/*.jar; } | cksum)
archive=$lib/classes-${suits%% *}.jsa
if [ ! -e "$archive" ] && [ -w "$lib" ]; then
  (
    draft=$archive.$$
    trap 'rm -f "$draft" "$draft.list"' EXIT
    trap exit HUP INT TERM
    "$java" -XX:DumpLoadedClassList="$draft.list" -XX:+UseParallelGC -XX:-UsePerfData -cp "$jars" \
      "$main" verify "$home/examples/letter.txt" --known "$home/examples/known" --classic --json
    "$java" -Xshare:dump -XX:SharedClassListFile="$draft.list" -XX:SharedArchiveFile="$draft" \
      -XX:-UsePerfData -cp "$jars" && mv -f "$draft" "$archive" || : >"$archive"
  ) </dev/null >/dev/null 2>&1 || true
fi
set -- -cp "$jars${plugins:+:$plugins/*}" "$main" "$@"
set -f
# shellcheck disable=SC2086 # Each word is an option.
set -- ${DUCTUS_JAVA_OPTS-} "$@"
if [ -s "$archive" ]; then set -- -XX:SharedArchiveFile="$archive" "$@"; fi

# The JVM's own messages would go to standard output, among the results. The optimising compiler
# waits for twenty times the usual work, or a short job would spend a third of its time there.
exec "$java" -Xlog:disable -XX:+DisplayVMOutputToStderr -XX:+UseParallelGC -XX:-UsePerfData \
  -XX:Tier4InvocationThreshold=100000 -XX:Tier4MinInvocationThreshold=12000 \
  -XX:Tier4CompileThreshold=300000 -XX:Tier4BackEdgeThreshold=800000 \
  --enable-native-access=ALL-UNNAMED "$@"
