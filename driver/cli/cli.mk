# `halfway view` runs a second program, the only one that needs SDL. `VIEWER=no` leaves it out.
VIEWER ?= yes
PROGRAMS := $(BUILD)/halfway $(if $(filter no,$(VIEWER)),,$(BUILD)/halfway-view)
VIEW_OBJECTS := $(call objects,driver/cli/view)

all: $(PROGRAMS)

$(VIEW_OBJECTS): | $(call setup,viewer)

$(BUILD)/halfway-view: $(VIEW_OBJECTS) $(filter-out %/main.o,$(call objects,driver/cli)) $(LIBRARIES)
	$(call say,LINK) $(CC) $(LDFLAGS) $^ $(LIBS) $(shell pkg-config --libs sdl2) -o $@
