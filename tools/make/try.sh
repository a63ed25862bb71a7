#!/bin/sh
# Usage: sh try.sh FIGURE. Runs the figure's experiments under the settings on make's command
# line, and draws it, in a folder of its own under $B/try. It shares only the compiled
# programs with the main build. A failed check or an empty panel is a result, and no error.
#
# An experiment gets LAB_TRY=yes, and LAB_NAME=value for each given setting that it declares.
# It exits with status 2 for a bad value, and writes "# NAME: value" above each table's
# header.
set -eu
. tools/make/common.sh
figure=$1
runs=$(listed runs "$figure")
start_draft try
mkdir "$draft/inputs"

refuse() {
    echo "try-$figure takes: $(listed settings "$figure") SEED=1" >&2
    exit 2
}
given() { # EXPERIMENT; prints the names of its settings that the user gave
    for name in $GIVEN; do
        case " $(listed declares "$1")" in *" $name="*) echo "$name" ;; esac
    done
}

# An experiment reads only plain tables, so the program converts the user's points.
export SPHERE_POINTS=
for run in $runs; do
    for input in $(listed reads "$run"); do
        case $input in */*) continue ;; esac
        sh "tools/make/$input.sh" >"$draft/inputs/$input"
    done
done
usual_points=$(listed settings "$figure" | tr ' ' '\n' | sed -n 's/^POINTS=//p')
case " $GIVEN " in *' POINTS '*)
    [ "$POINTS" = "$usual_points" ] ||
        "$B/freqbias" weights -- "$POINTS" >"$draft/inputs/try-points" || refuse ;;
esac

# The folder is named for the settings, so that tries can be laid side by side.
folder=$figure
for name in $(for run in $runs; do given "$run"; done | sort -u); do
    value=$(printenv "$name")
    folder=${folder}_$name=$(printf %.40s "${value##*/}" | tr -c 'A-Za-z0-9.,+-' _)
done
[ "$SEED" = 1 ] || folder=${folder}_SEED=$SEED
folder=$(printf %.200s "$folder")

# The runs are kept, under a digest of all that decides them, and not by any file's date.
for run in $runs; do (
    forget_settings
    export LAB_TRY=yes
    for name in $(given "$run"); do export "LAB_$name=$(printenv "$name")"; done
    [ "${LAB_POINTS:-}" != "$usual_points" ] || unset LAB_POINTS
    digest=$({
        echo "$SEED $SCALE"
        env | grep '^LAB_' | sort
        contents "$draft/inputs"
        for input in $(listed reads "$run"); do case $input in */*) cat "$input" ;; esac; done
        cat "$B/bin/$run"
    } | sha256sum | cut -c 1-32)
    kept=$B/tried/$digest
    if [ ! -e "$kept.tar" ]; then
        echo "run     $run"
        run_experiment "$run" "$draft/results" "$draft/inputs" || {
            [ $? != 2 ] || refuse
            exit 1
        }
        mkdir -p "$B/tried"
        (cd "$draft/results" && tar -cf - "$run".*) >"$kept.$$"
        mv "$kept.$$" "$kept.tar"
    fi
    tar -xmf - -C "$draft/results" <"$kept.tar"
) done
rm -r "$draft/inputs"

set --
for run in $runs; do
    set -- "$@" "$draft/results/$run.claims.tsv"
    spread=$draft/results/$run.spread.tsv
    [ ! -e "$spread" ] || cp "$spread" "$draft/spread.tsv"
done
cat "$@" | awk 'NR == 1 || $1 != "id"' >"$draft/claims.tsv"
tally=$(awk 'NR > 1 { checks++; failed += $NF == "fail" }
    END { printf "%d of %d claims fail", failed, checks }' "$draft/claims.tsv")

echo "draw    $figure"
{
    echo "# Made by make try-$figure, under the settings in the stamp."
    echo "trying = 1"
    # Bytes that are not UTF-8, as in a file's name, would spoil the whole stamp.
    cat "$draft"/results/*.tsv |
        NAMES="$(listed settings "$figure") SEED=" TALLY=$tally awk -f tools/make/stamp.awk |
        { iconv -c -f UTF-8 -t UTF-8 || true; }
} | draw_alone "$figure" "$draft"

failed_checks "$figure" "$draft/results" | head -n 8 | sed 's/^/fail    /'
echo "$tally; claims.tsv has them all."
hand_over "$draft" "try/$folder"
