# Installing, the source archive, and the FuseSoC description of the core.
PREFIX ?= /usr/local
BINDIR ?= $(PREFIX)/bin
LIBDIR ?= $(PREFIX)/lib
UDEVDIR ?= $(PREFIX)/lib/udev/rules.d
NM ?= nm
OBJCOPY ?= objcopy
.PHONY: install uninstall dist core-library generate-core-file

VERSION := $(shell sed -n 's/^.define HALFWAY_VERSION "\(.*\)"/\1/p' driver/include/halfway.h)
RELEASE := $(firstword $(subst -, ,$(VERSION)))
# Structs grow from one minor version to the next, so that number is part of a library's name.
ABI := $(basename $(RELEASE))

# ---- What users link with. libhalfway holds the core library too. ----

PUBLIC := $(BUILD)/lib
LIBRARY_NAMES := halfway halfway-core
PUBLIC_LIBRARIES := $(foreach name,$(LIBRARY_NAMES),$(addprefix $(PUBLIC)/lib$(name),.a .so.$(ABI)))
halfway.libs = $(filter-out -lpopt,$(LIBS))
halfway-core.libs := -lm
halfway.about := Driver of the Halfway FPGA rasterizer, with simulators and file loading
halfway-core.about := Driver of the Halfway FPGA rasterizer, for a transport of your own

all: $(PUBLIC_LIBRARIES) $(BUILD)/halfway.1

# One object in which only halfway_* is global, so that no other name can clash with a user's.
# C++'s unique symbols can be made local only once they are weak.
$(PUBLIC)/halfway.o: $(LIBRARIES)
$(PUBLIC)/halfway-core.o: $(BUILD)/libhalfway-core.a
$(LIBRARY_NAMES:%=$(PUBLIC)/%.o):
	@mkdir -p $(@D)
	$(call say,LD) $(LD) -r --force-group-allocation --whole-archive $^ -o $@
	@$(NM) --defined-only --extern-only --format=just-symbols $@ | grep -v ^halfway_ > $@.inner
	@$(OBJCOPY) --weaken-symbols=$@.inner $@
	@$(OBJCOPY) --wildcard --keep-global-symbol='halfway_*' $@

$(PUBLIC)/lib%.a: $(PUBLIC)/%.o
	$(call say,AR) rm -f $@ && $(AR) rcs $@ $<

$(PUBLIC)/lib%.so.$(ABI): $(PUBLIC)/%.o
	$(call say,LINK) $(CC) -shared $(LDFLAGS) -Wl,-soname,$(@F) -Wl,--no-undefined $< $($*.libs) -o $@

$(BUILD)/halfway.1: driver/install/halfway.1.in driver/install/help_to_man.sed $(BUILD)/halfway
	$(call say,MAN) $(BUILD)/halfway --help | sed -E -f $(word 2,$^) | \
	    sed -e 's/@VERSION@/$(VERSION)/' -e '/^@HELP@/{r /dev/stdin' -e 'd}' $< > $@

# The core library needs no package, so asked for alone it skips the set-up.
core-library: $(BUILD)/libhalfway-core.a ## only build/libhalfway-core.a, for any CC and AR
ifeq ($(MAKECMDGOALS),core-library)
C_OPTIONS := -std=c11 -Idriver/include -Idriver
$(call setup,build): ;
endif

# ---- Installing ----

INCLUDEDIR ?= $(PREFIX)/include
MANDIR ?= $(PREFIX)/share/man
DOCDIR ?= $(PREFIX)/share/doc/halfway

# Calls $1 with a folder, a mode and files, for all that is copied as it is.
define for_each_folder
$(call $1,$(BINDIR),755,$(PROGRAMS))
$(call $1,$(LIBDIR),644,$(PUBLIC_LIBRARIES))
$(call $1,$(INCLUDEDIR),644,driver/include/halfway.h)
$(call $1,$(MANDIR)/man1,644,$(BUILD)/halfway.1)
$(call $1,$(UDEVDIR),644,$(wildcard boards/*.rules))
$(call $1,$(DOCDIR),644,$(wildcard LICENSE docs/*.md))
$(call $1,$(DOCDIR)/images,644,$(wildcard docs/images/*))
$(call $1,$(DOCDIR)/examples,644,$(wildcard driver/examples/*.c))
endef
copy_to = $(call say,INSTALL,$1) install -D -m $2 -t '$(DESTDIR)$1' $3
remove_from = $(call say,REMOVE,$1) rm -f $(foreach file,$3,'$(DESTDIR)$1/$(notdir $(file))')

link_of = '$(DESTDIR)$(LIBDIR)/lib$1.so'
pkgconfig_of = '$(DESTDIR)$(LIBDIR)/pkgconfig/$1.pc'
define describe_library
@ln -sf lib$1.so.$(ABI) $(call link_of,$1)
@printf '%s\n' 'Name: $1' 'Description: $($1.about)' 'Version: $(VERSION)' \
    'Cflags: -I$(INCLUDEDIR)' 'Libs: -L$(LIBDIR) -l$1 -lm' 'Libs.private: $($1.libs)' | \
    install -D -m 644 /dev/stdin $(call pkgconfig_of,$1)

endef
refresh_loader = @if [ -z '$(DESTDIR)' ] && [ -w /etc/ld.so.cache ]; then ldconfig; fi

install: all ## install the programs, libraries, header and manual under PREFIX
	$(call for_each_folder,copy_to)
	$(foreach name,$(LIBRARY_NAMES),$(call describe_library,$(name)))
	$(refresh_loader)

uninstall: ## remove them again
	$(call for_each_folder,remove_from)
	@rm -f $(foreach name,$(LIBRARY_NAMES),$(call link_of,$(name)) $(call pkgconfig_of,$(name)))
	@rmdir $(foreach folder,images examples,'$(DESTDIR)$(DOCDIR)/$(folder)') '$(DESTDIR)$(DOCDIR)' \
	    2>/dev/null || true
	$(refresh_loader)

dist: ## pack the last commit as build/halfway-VERSION.tar.gz
	@mkdir -p $(BUILD)
	git archive --prefix=halfway-$(VERSION)/ -o $(BUILD)/halfway-$(VERSION).tar.gz HEAD

# ---- FuseSoC ----

$(BUILD)/halfway.core: driver/install/halfway.core.in $(RTL) rtl/rtl.mk driver/include/halfway.h
	@mkdir -p $(@D)
	@printf '      - %s\n' $(RTL:rtl/%=%) | \
	    sed -e 's/@RELEASE@/$(RELEASE)/' -e '/^@FILES@/{r /dev/stdin' -e 'd}' $< > $@

generate: generate-core-file
generate-core-file: $(BUILD)/halfway.core
	cp $< rtl/halfway.core
