# Builds everything from paper.nw. tools/README.md is the map, and tools/make
# holds the scripts that these rules call. Try `make help`.

SEED   ?= 1
SETUP  ?= yes
CFLAGS ?= -O2
PREFIX ?= /usr/local
B      := build
SCALE  := full

# Paths reach the scripts through the environment, so no shell reads them as code.
# Taking the $(value) of each keeps make from expanding a dollar sign in it.
PATHS := SPHERE_POINTS MNIST_DIR PYTHON PREFIX DESTDIR
$(foreach name,$(PATHS),$(eval override $(name) := $$(value $(name))))

# Libraries outside /usr are found through CPPFLAGS and LDFLAGS, or through pkg-config.
PACKAGES := gsl lapacke openblas fftw3 qhull_r icu-i18n icu-uc zlib
PLACES := $(sort $(shell for package in $(PACKAGES); do PKG_CONFIG_PATH='$(PKG_CONFIG_PATH)' \
    pkg-config --cflags-only-I --libs-only-L $$package; done 2>/dev/null))
LIBRARY_FOLDERS := $(filter-out /usr/lib%,$(patsubst -L%,%,$(filter -L%,$(PLACES))))
LANGUAGE_FLAGS := -std=c11 -D_XOPEN_SOURCE=700 -fno-math-errno -fno-trapping-math -fopenmp \
    $(CPPFLAGS) $(filter -I%,$(PLACES))
LDLIBS := $(foreach folder,$(LIBRARY_FOLDERS),-L$(folder) -Wl,-rpath,$(folder)) \
    -lgsl -llapacke -lopenblas -lfftw3 -llbfgs -lqhull_r -lcsv -lmagic -licui18n -licuuc -lz -lm

export $(PATHS) B SCALE SEED SETUP RUN CC CFLAGS LDFLAGS LANGUAGE_FLAGS LDLIBS
export LC_ALL := C
export TZ := UTC
export SOURCE_DATE_EPOCH := 1767225600
export FORCE_SOURCE_DATE := 1

MAKEFLAGS += --no-builtin-rules --no-print-directory
# Use every core, unless the caller chose a number of jobs, or `clean` must come first.
# The caller's options stand before " -- " in the environment's MAKEFLAGS.
CHOSEN_JOBS := $(filter -j%,$(shell echo "$${MAKEFLAGS%% -- *}"))
ifeq ($(MAKELEVEL),0)
ifeq ($(CHOSEN_JOBS)$(filter clean,$(MAKECMDGOALS)),)
MAKEFLAGS += -j$(shell nproc 2>/dev/null || getconf _NPROCESSORS_ONLN)
endif
endif
.DEFAULT_GOAL := all
.SILENT:
.DELETE_ON_ERROR:
.PHONY: all quick check figures tangle program test lint bench compare mutants \
        expected points install uninstall dist clean help setup binaries ready rehearsal FORCE

# The tangle writes deps.mk: the ROOTS that paper.nw holds, and what each run and plot reads.
GOALS := $(or $(MAKECMDGOALS),all)
ifneq ($(filter-out clean help uninstall,$(GOALS)),)
include $(B)/deps.mk
endif
names = $(patsubst $(1)/%.$(2),%,$(filter $(1)/%.$(2),$(ROOTS)))
objects = $(foreach dir,$(1),$(patsubst %,$(B)/obj/$(dir)/%.o,$(call names,$(dir),c)))
EXPERIMENTS := $(call names,experiments,c)
PLOTS := $(call names,plots,gp)
# The long runs start first, so that the short ones fill the end. A new one may be long.
LONGEST_FIRST := $(filter $(EXPERIMENTS),$(shell cut -f 1 data/seconds.tsv 2>/dev/null))
RUN_ORDER := $(filter-out $(LONGEST_FIRST),$(EXPERIMENTS)) $(LONGEST_FIRST)
RESULTS := $(RUN_ORDER:%=$(B)/results/%.claims.tsv)
tool_objects = $(patsubst %.c,$(B)/obj/%.o,$(sort $(wildcard $(1:%=tools/%/*.c))))
PROGRAM := $(if $(wildcard tools/program),$(B)/freqbias)
LIBRARIES := $(B)/obj/liblab.a $(B)/libfreqbias.a
SCRIPTS := tools/make

all: $(B)/claims.tsv $(B)/paper.pdf figures $(PROGRAM) ## run, check, draw and weave everything
	echo "paper:  $(B)/paper.pdf"; awk -f $(SCRIPTS)/judge.awk $(B)/claims.tsv
quick: ## the same with fewer cases and steps, in build/quick
	$(MAKE) B=$(B)/quick SCALE=quick
check: $(B)/claims.tsv ## the claims, without gnuplot or LaTeX
	awk -f $(SCRIPTS)/judge.awk $<
## check-NAME: run one experiment, and print its claims
$(EXPERIMENTS:%=check-%): check-%: $(B)/results/%.claims.tsv
	awk -v every=1 -f $(SCRIPTS)/judge.awk $<
check-%: FORCE
	$(call unknown,experiment,$(EXPERIMENTS))
compare: $(B)/claims.tsv ## hold the claims against data/expected/claims.tsv
	awk -v report=$(B)/compare.tsv -f $(SCRIPTS)/compare.awk data/expected/claims.tsv $<
mutants: tangle ## plant faults in a copy, and see that a claim or a test catches each
	sh tests/mutants/mutants.sh
figures: $(PLOTS:%=figures/%.png) ## every figure; for one, make figures/NAME.png
## export-NAME: one figure with its tables and script, in build/export/NAME
$(PLOTS:%=export-%): export-%: $(B)/figures/%.pdf FORCE
	sh $(SCRIPTS)/export.sh $*
export-%: FORCE
	$(call unknown,figure,$(PLOTS))
tangle: $(B)/deps.mk ## extract the sources into build/src
program: $(PROGRAM) $(B)/libfreqbias.a $(B)/libfreqbias.so.1 $(B)/include/freqbias.h ## the program and the library
test: tangle ## the unit, property, program and build tests
	$(MAKE) B=$(B)/sanitize SOURCE=lines test-programs LDFLAGS="$$LDFLAGS -no-pie" \
	    CFLAGS='-O1 -g -fsanitize=address,undefined -fno-sanitize-recover=all'
	sh tests/run.sh $(B)/sanitize
lint: tangle ## clang-format, clang-tidy, shellcheck and the compiler's warnings
	sh $(SCRIPTS)/lint.sh
expected: all ## refresh data/expected and data/seconds.tsv from this run
	sh $(SCRIPTS)/expected.sh
points: $(PROGRAM) ## remake data/sphere-2500.tsv (minutes)
	$< points --kind maxdet --count 2500 --seed 1 >$(B)/points.part
	mv $(B)/points.part data/sphere-2500.tsv
install: program ## install the program, library, header and manual under PREFIX
	sh $(SCRIPTS)/install.sh install
uninstall: ## remove them again
	sh $(SCRIPTS)/install.sh uninstall
dist: tangle ## a tarball that builds the program without noweb or TeX
	sh $(SCRIPTS)/dist.sh
bench: $(B)/timer ## time a step beside a dense one, and PyTorch if PYTHON is set
	sh tests/bench/bench.sh
clean: ## delete everything in build
	rm -rf build/*
help: ## print this list
	sed -n 's/^\([a-z-]*\):.*## /\1\t/p; s/^## \([^:]*\): /\1\t/p' Makefile | expand -t 13
	echo
	echo 'To run:     SEED=N  SPHERE_POINTS=FILE  MNIST_DIR=FOLDER  RUN=PREFIX (with -j N)'
	echo 'To compile: CC  CFLAGS  CPPFLAGS  LDFLAGS  PKG_CONFIG_PATH'
	echo 'Others:     PREFIX  DESTDIR  PYTHON  SETUP=no (name missing packages, install none)'

# `$(call unknown,KIND,NAMES)` refuses a target's NAME, and lists those that there are.
unknown = { echo 'No $(1) has that name. There are:'; echo $(sort $(2)) | fmt; } >&2; exit 1
# `$(call keep,COMMAND)` writes the command's output to the target only if it differs.
keep = mkdir -p $(@D) && { $(1); } >$@.part && { cmp -s $@.part $@ && rm $@.part || mv $@.part $@; }

# Set-up and tangling.
$(B)/paper.nw: FORCE
	if grep -q "$$(printf '\r')$$" paper.nw; then \
	    echo 'paper.nw has Windows line ends (CRLF). Convert it with dos2unix, or clone again.' >&2; \
	    exit 1; \
	fi
	$(call keep,cat paper.nw)
setup:
	sh $(SCRIPTS)/setup.sh $(GOALS)
$(B)/deps.mk: $(B)/paper.nw $(SCRIPTS)/tangle.sh $(SCRIPTS)/deps.awk | setup
	sh $(SCRIPTS)/tangle.sh
SOURCE := src

# Compiling. A program keeps its date unless its bytes change.
$(B)/stamps/compiler: FORCE | setup
	$(call keep,echo "$$CC $$LANGUAGE_FLAGS $$CFLAGS $$LDFLAGS $$LDLIBS"; \
	    $(CC) --version; cksum <Makefile)
$(B)/obj/%.o: $(B)/$(SOURCE)/%.c $(B)/stamps/compiler $(SCRIPTS)/compile.sh
	sh $(SCRIPTS)/compile.sh $(SOURCE) $*
$(B)/obj/tools/%.o: tools/%.c $(B)/stamps/compiler $(SCRIPTS)/compile.sh
	sh $(SCRIPTS)/compile.sh $(SOURCE) tools/$*
-include $(shell find $(B)/obj -name '*.d' 2>/dev/null)
LIBRARY_OBJECTS := $(call objects,numerics geometry theory learning comparison) \
    $(call tool_objects,support reader library library/commands)
$(B)/libfreqbias.a: $(LIBRARY_OBJECTS)
$(B)/obj/liblab.a: $(call objects,lab)
$(LIBRARIES):
	mkdir -p $(@D) && rm -f $@.part && $(AR) rcsD $@.part $^ && mv $@.part $@
link = mkdir -p $(@D) && $(CC) $(LANGUAGE_FLAGS) $(CFLAGS) $(LDFLAGS) -o $@.part $(1) $(LDLIBS) && mv $@.part $@
$(B)/include/freqbias.h: tools/library/freqbias.h tools/support/status.h
	$(call keep,sed -e '/^#include "support/{r tools/support/status.h' -e 'd;}' $<)
$(B)/exports.map: $(B)/include/freqbias.h $(SCRIPTS)/exports.sh
	$(call keep,sh $(SCRIPTS)/exports.sh)
# The library stays loaded after dlclose, since its idle threads still run its code.
SHARED_FLAGS := -shared -Wl,-z,nodelete -Wl,-soname,libfreqbias.so.1,--version-script,$(B)/exports.map
$(B)/libfreqbias.so.1: $(LIBRARY_OBJECTS) $(B)/exports.map
	$(call link,$(SHARED_FLAGS) $(LIBRARY_OBJECTS))
$(B)/obj/%.linked: $(B)/obj/%.o $(LIBRARIES)
	$(call link,$^)
$(B)/bin/%: $(B)/obj/experiments/%.linked
	$(call keep,cat $<) && { [ -x $@ ] || chmod +x $@; }
$(B)/freqbias: $(call tool_objects,program) $(B)/libfreqbias.a
	$(call link,$^)
$(B)/timer: $(wildcard tests/bench/*.c) $(LIBRARIES)
	$(call link,-O3 -march=native -ffp-contract=fast -I$(B)/src -Itools -Itests $^)
.PHONY: test-programs
test-programs: $(patsubst %.c,$(B)/%,$(wildcard tests/*.c)) $(PROGRAM)
$(B)/tests/%: tests/%.c $(wildcard tests/*.h) $(LIBRARIES)
	$(call link,-I$(B)/$(SOURCE) -Itools $< $(LIBRARIES) -lcmocka)

# Running, drawing and weaving.
$(B)/stamps/settings: FORCE
	$(call keep,echo "$$SEED $$SCALE")
$(B)/results/%.claims.tsv: $(B)/bin/% $(B)/stamps/settings $(SCRIPTS)/run.sh
	sh $(SCRIPTS)/run.sh $*
# make puts off a run that cannot start yet, so for their order to hold all must be ready.
ifneq ($(filter all check compare expected web% test-web %/paper.pdf,$(GOALS)),)
$(RESULTS): | ready
endif
# Naming the objects here keeps make from deleting them as mere steps on the way.
binaries: $(EXPERIMENTS:%=$(B)/bin/%) $(call objects,experiments) \
    $(EXPERIMENTS:%=$(B)/obj/experiments/%.linked)
ready: binaries $(INPUTS) $(B)/stamps/settings
$(B)/inputs/points: $(if $(SPHERE_POINTS),$(PROGRAM)) FORCE
	$(call keep,sh $(SCRIPTS)/points.sh)
$(B)/inputs/images: $(SCRIPTS)/images.sh FORCE
	$(call keep,sh $<)
$(B)/claims.tsv: $(RESULTS) FORCE
	$(call keep,awk 'FNR > 1 || NR == 1' $(EXPERIMENTS:%=$(B)/results/%.claims.tsv))
$(B)/figures/%.pdf: $(B)/src/plots/%.gp $(SCRIPTS)/figure.gp $(SCRIPTS)/draw.sh
	sh $(SCRIPTS)/draw.sh $*
$(PLOTS:%=figures/%.png): figures/%.png: $(B)/figures/%.pdf $(SCRIPTS)/publish.sh FORCE
	sh $(SCRIPTS)/publish.sh $*
rehearsal:
	sh $(SCRIPTS)/rehearse.sh
$(B)/paper.pdf: $(B)/paper.nw $(B)/claims.tsv $(RESULTS) $(PLOTS:%=$(B)/figures/%.pdf) \
    $(addprefix $(SCRIPTS)/,paper.sty macros.tex values.awk highlight.awk weave.sh) \
    $(wildcard tests/mutants/mutants.txt) | rehearsal
	sh $(SCRIPTS)/weave.sh $(EXPERIMENTS)

# The web edition. It is made from the PDF's build, and nothing above needs it.
.PHONY: web test-web web-picture
web: $(B)/web/index.html ## the document as a site, in build/web
	echo "site:   $<"; awk -f $(SCRIPTS)/judge.awk $(B)/claims.tsv
test-web: $(B)/web/index.html ## try that site in Chromium
	$(BROWSING) -m unittest discover --start-directory tests/web
web-picture: $(B)/web/index.html ## refresh data/expected/web.png, the README's picture of it
	$(BROWSING) tests/web/picture.py data/expected/web.png
# Debian's Selenium is installed for Debian's Python, which may not be the first on the PATH.
BROWSING := /usr/bin/python3 -B
WEB_SOURCES := $(shell find tools/web tools/support -type f 2>/dev/null)
$(B)/live.wasm: $(addprefix $(B)/src/,$(filter %.c %.h,$(ROOTS))) $(WEB_SOURCES)
	sh tools/web/live.sh
$(B)/web/index.html: $(B)/paper.pdf $(B)/live.wasm
	sh tools/web/web.sh
