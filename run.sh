#!/usr/bin/env bash
# Builds Ricochet if it has changed, and runs it on embedded Spark. Needs a JDK (17 or newer) and Maven.
#
#   ./run.sh                                 solves data/sample.jsonl into out/sample, with a report
#   ./run.sh [SPARK OPTIONS] COMMAND ...     see ./run.sh --help
set -euo pipefail

root=$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")
jar=$root/target/ricochet.jar
java=${JAVA_HOME:+$JAVA_HOME/bin/}java

fail() {
    echo "error: $2" >&2
    exit "$1"
}

is_built() {
    [ -f "$jar" ] && [ -f "$root/target/spark.classpath" ] &&
        [ -z "$(find "$root/pom.xml" "$root/src/main" -newer "$jar" -print -quit)" ] &&
        [ -f "$(cut -d : -f 1 "$root/target/spark.classpath")" ]
}

build() {
    command -v mvn >/dev/null || fail 1 "Maven is needed to build Ricochet, and mvn is not on the PATH"
    echo "Building Ricochet (the first time, Maven downloads Spark)..." >&2
    if ! (cd "$root" && mvn --batch-mode -Dquick -Dmaven.test.skip package) >"$root/target/build.log" 2>&1 </dev/null; then
        rm -f "$jar"
        grep '^\[ERROR' "$root/target/build.log" | head -n 20 >&2 || true
        fail 1 "the build failed (it needs a JDK, 17 or newer); see $root/target/build.log"
    fi
}

# An archive of parsed classes halves Spark's start-up. The JVM ignores one that is empty, corrupt or made for other
# jars, but crashes on one that is cut short: hence the check of its size.
is_archived() {
    [ "$archive" -nt "$jar" ] && [ "$(wc -c <"$archive")" = "$(cat "$archive.size" 2>/dev/null)" ]
}

make_archive() {
    local scratch
    scratch=$(mktemp -d "$root/target/archive.XXXXXX") || return 0
    echo "Preparing for faster starts (once after each build)..." >&2
    SPARK_LOCAL_IP=127.0.0.1 "$java" "${jvm[@]}" -XX:ArchiveClassesAtExit="$scratch/classes.jsa" -cp "$class_path" \
        ricochet.cli.Sample "$root/data/sample.jsonl" "$scratch/out" >/dev/null 2>&1 </dev/null || true
    [ -f "$scratch/classes.jsa" ] || : >"$scratch/classes.jsa"
    wc -c <"$scratch/classes.jsa" >"$archive.size" || true
    mv -f "$scratch/classes.jsa" "$archive"
    rm -rf "$scratch"
}

# Under any other locale, Java can't name files beyond ASCII.
case $(locale charmap 2>/dev/null) in
    UTF-8 | ISO* | EUC* | GB*) ;;
    *) export LC_ALL=C.UTF-8 ;;
esac

java=$(command -v "$java") || fail 1 "no Java found; install a JDK, 17 or newer, or set JAVA_HOME"
jvm=("@$root/conf/jvm.options" "-Dlog4j2.configurationFile=$root/conf/log4j2.properties"
    "-Dricochet.localSettings=$root/conf/local.conf")
archive=$root/target/classes-$({ LC_ALL=C ls -lL "$java" && readlink -f "$java" && echo "$root"; } | cksum | cut -d ' ' -f 1).jsa

if ! is_built || ! is_archived; then
    mkdir -p "$root/target"
    # Runs that start together must not build over each other.
    if command -v flock >/dev/null && [ -w "$root/target" ]; then
        exec 9>"$root/target/build.lock" && flock 9
    fi
    is_built || build
fi
class_path=$jar:$(cat "$root/target/spark.classpath")
is_archived || [ ! -w "$root/target" ] || make_archive
exec 9>&-

# Has Spark's own launcher, as spark-submit runs it, turn the options and Spark's defaults into options for the JVM.
add_launcher_options() {
    local given=() word complaint hint='' heap='^-Xmx([0-9]{3,}[mM]|[1-9][0-9]*[gGtT]|[0-9]{6,}[kK]|[0-9]{9,})[bB]?$'
    for word in "$@"; do
        [[ $word =~ ^(--quiet|-V)$ ]] || given+=("$word")
    done
    {
        # The launcher prints its complaint, if it has one, and then a command. A NUL ends each of these and each word.
        read -r -d '' complaint || fail 2 "bad Spark option: ${complaint%%$'\n'*}"
        if [[ $complaint =~ Error:\ ([^[:cntrl:]]*) ]]; then
            [[ $complaint != *Unrecognized* ]] || hint="; a command's own options go after the command"
            fail 2 "bad Spark option: ${BASH_REMATCH[1]}$hint"
        fi
        read -r _
        while IFS= read -r -d '' word && [ "$word" != org.apache.spark.deploy.SparkSubmit ]; do
            case $word in
                env | [!-]*/bin/java | -Xmxunset) ;;
                LD_LIBRARY_PATH=* | DYLD_LIBRARY_PATH=*) export "${word?}" ;;
                # Ricochet needs neither, and the JVM would print a warning about them.
                --add-modules=jdk.incubator.vector | --add-opens=java.base/sun.security.action=*) ;;
                -Xmx*)
                    [[ $word =~ $heap ]] || fail 2 "the driver memory must be a size such as 512m or 4g, not '${word#-Xmx}'"
                    jvm+=("${word%[bB]}")
                    ;;
                *) jvm+=("$word") ;;
            esac
        done
    } < <(
        # SPARK_SQL_TESTING lets the launcher do without a folder of jars, and --help without an application.
        # SPARK_MEM takes the place of its default heap of 1 GB, which is smaller than the JVM's.
        SPARK_HOME=$root SPARK_CONF_DIR=$conf SPARK_SCALA_VERSION=2.13 SPARK_SQL_TESTING=1 SPARK_MEM=unset \
            "$java" -XX:TieredStopAtLevel=1 -cp "$class_path" org.apache.spark.launcher.Main \
            org.apache.spark.deploy.SparkSubmit --help --driver-default-class-path "$class_path" ${given[@]+"${given[@]}"} 2>&1
    )
}

# Whether the options, Spark's defaults or a properties file name the master of a cluster.
names_a_cluster() {
    local words=$* files=("$defaults")
    while [ $# -gt 0 ]; do
        case $1 in
            --properties-file) files+=("${2-}") ;;
            --properties-file=*) files+=("${1#*=}") ;;
        esac
        shift
    done
    grep -qsE '^[^#]*master[[:space:]=:]+(spark:|yarn|k8s:)' - "${files[@]}" <<<"$words"
}

conf=${SPARK_CONF_DIR:-${SPARK_HOME:-$root}/conf}
defaults=$conf/spark-defaults.conf
sample=("$root/data/sample.jsonl" "$root/out/sample")

! is_archived || jvm+=("-XX:SharedArchiveFile=$archive" -XX:+VerifySharedSpaces -Xshare:auto)
if [ -t 1 ]; then jvm+=(-Dricochet.stdout=terminal); else jvm+=(-Dricochet.stdout=other); fi
if [ -t 2 ]; then jvm+=(-Dricochet.stderr=terminal); else jvm+=(-Dricochet.stderr=other); fi
for argument in "$@"; do
    [ "$argument" != --verbose ] || jvm+=(-Dricochet.log=info)
done

# A run that has nothing for Spark to read starts sooner without spark-submit, and without the launcher's JVM.
if [[ ${1-} =~ ^(-h|--help|-V|--version)$ ]]; then
    main=(ricochet.cli.Main "$@")
elif [[ ${1-} = -* || -f $defaults ]]; then
    export SPARK_CONF_DIR=$conf
    main=(ricochet.cli.Embedded "$jar" "${sample[@]}" "$@")
elif [ $# -eq 0 ]; then
    main=(ricochet.cli.Sample "${sample[@]}")
else
    main=(ricochet.cli.Main "$@")
fi
if [[ ${main[0]} = *Embedded || -f $conf/java-opts || -n ${SPARK_DRIVER_MEMORY-}${SPARK_SUBMIT_OPTS-} ]]; then
    add_launcher_options "$@"
else
    for entry in "$conf" "${HADOOP_CONF_DIR-}" "${YARN_CONF_DIR-}" "${SPARK_DIST_CLASSPATH-}"; do
        class_path+=${entry:+:$entry}
    done
    jvm+=(-cp "$class_path")
fi

# The JVM refuses two collectors, so the one in conf/jvm.options gives way to the user's.
if [[ "${jvm[*]} ${JAVA_TOOL_OPTIONS-} ${JDK_JAVA_OPTIONS-}" =~ \+Use(G1|Serial|Shenandoah|Z)GC ]]; then
    jvm+=(-XX:-UseParallelGC)
fi
# A local run stays on loopback, so it works where the machine's own name does not resolve.
if [[ ${main[0]} != *Embedded ]] || ! names_a_cluster "$@"; then
    export SPARK_LOCAL_IP=${SPARK_LOCAL_IP:-127.0.0.1}
fi

exec "$java" "${jvm[@]}" "${main[@]}"
