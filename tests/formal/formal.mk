# Proofs with yosys-smtbmc and z3. Each has covers, which show that it is not empty.
.PHONY: formal
FORMAL := $(BUILD)/formal
PROOFS := fifo pulled-fifo deep-fifo crossing queue credit-4k credit-16k decoder edge

fifo.top := halfway_fifo_proof
pulled-fifo.top := halfway_fifo_proof -GPulled=1
deep-fifo.top := halfway_fifo_proof -GAddressBits=5
crossing.top := halfway_crossing_proof
queue.top := halfway_command_queue_proof
credit-4k.top := halfway_credit_proof -GQueueBits=12
credit-16k.top := halfway_credit_proof -GQueueBits=14
decoder.top := halfway_decoder_proof
edge.top := halfway_edge_proof

# Most are a base case and induction. Two start from any state and end in so many steps.
by_induction := '-t 3' '-i -t 3'
decoder.checks := '-t 82'
edge.checks := '--noincr -t 13:14'
checks = $(or $($*.checks),$(by_induction)) '-c -t 82'

# With two clocks, a step of the proof is any edge of either.
clocking = $(if $(filter crossing,$*),clk2fflogic,async2sync; dffunmap)

$(FORMAL)/%.smt2: $(RTL) $(SHELL_RTL) $(wildcard tests/formal/*.sv) tests/formal/formal.mk $(FPGA_TOOLS)
	@mkdir -p $(@D)
	$(call say,YOSYS) $(call tool,yosys) -q -p \
	    "read_slang -j 1 -DSYNTHESIS --top $($*.top) $(filter %.sv,$^) $(SHELL_CELLS); prep; \
	    memory_map; opt -keepdc; $(clocking); write_smt2 -nomem $@"

$(FORMAL)/%.proved: $(FORMAL)/%.smt2 | $(call setup,formal)
	$(call say,PROVE,$*) for check in $(checks); do \
	    $(call tool,yosys-smtbmc) -s z3 --unroll --noprogress $$check $< > $@.log || \
	    { cat $@.log; exit 1; }; done
	@touch $@

formal: $(PROOFS:%=$(FORMAL)/%.proved) ## prove the queues, credits, resynchronisation and fill rule
