# Proofs with yosys-smtbmc and z3. Each is a base case, induction where it needs it, and covers.
.PHONY: formal
FORMAL := $(BUILD)/formal

fifo.read := --top halfway_fifo_proof
pulled-fifo.read := --top halfway_fifo_proof -GPulled=1
deep-fifo.read := --top halfway_fifo_proof -GAddressBits=5
decoder.read := --top halfway_decoder_proof
PROOFS := fifo pulled-fifo deep-fifo decoder

# The decoder's proof starts from any state, so its bounded run is the whole of it.
steps = $(if $(filter decoder,$*),82,3)
checks = '-t $(steps)' '-c -t 82' $(if $(filter decoder,$*),,'-i -t $(steps)')

$(FORMAL)/%.smt2: $(RTL) $(wildcard tests/formal/*.sv) $(FPGA_TOOLS)
	@mkdir -p $(@D)
	$(call say,YOSYS) $(call tool,yosys) -q -p \
	    "read_slang -j 1 -DSYNTHESIS $($*.read) $(filter %.sv,$^); prep; memory_map; \
	    opt -keepdc; async2sync; dffunmap; write_smt2 $@"

$(FORMAL)/%.proved: $(FORMAL)/%.smt2 | $(call setup,formal)
	$(call say,PROVE,$*) for check in $(checks); do \
	    $(call tool,yosys-smtbmc) -s z3 --unroll --noprogress $$check $< > $@.log || { cat $@.log; exit 1; }; done
	@touch $@

formal: $(PROOFS:%=$(FORMAL)/%.proved) ## prove the queue and the decoder's resynchronisation
