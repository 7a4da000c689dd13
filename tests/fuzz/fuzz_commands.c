/* The model's command decoder, and its arithmetic on records that the driver would never send.
 * After any input, NOPs and a flush must bring a reply, and every reply must be whole. */
#include "model/model.h"
#include "protocol/replies.h"

#include <stdlib.h>

/* Gives the number of replies that the bytes bring. */
static size_t feed(const halfway_transport *model, const uint8_t *bytes, size_t count) {
    static hw_crc_table table;
    static hw_reply_reader reader;
    if (!table.of_byte[0][1]) hw_crc_table_init(&table);

    size_t replies = 0;
    for (size_t sent = 0; sent < count;) {
        sent += (size_t)model->send(model->context, bytes + sent, count - sent);
        reader.start = reader.groups_measured = reader.bytes_measured = 0;
        reader.end =
            (size_t)model->receive(model->context, reader.bytes, sizeof reader.bytes, true);
        if (reader.end == 0) continue;
        replies++;

        /* Few of the fuzzer's checksums are right, and the reader refuses those replies. */
        const bool intact = hw_load_word(reader.bytes + reader.end - 8);
        hw_reply reply;
        const halfway_status status = hw_next_reply(&reader, &table, &reply, NULL);
        if (intact != (status == HALFWAY_OK) || (intact && reader.start != reader.end)) abort();
    }
    return replies;
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t count) {
    halfway_transport model;
    if (!hw_model_open(&model)) abort();
    feed(&model, bytes, count / 4 * 4);

    uint8_t ending[4 * (HW_MAX_COMMAND_WORDS + 2)] = {0};
    uint32_t flush = 0;
    hw_pack_control(&(hw_control_record){.opcode = HW_OP_FLUSH, .kind = HW_KIND_CONTROL}, &flush);
    hw_store_word(ending + sizeof ending - 8, flush);
    if (feed(&model, ending, sizeof ending) == 0) abort();
    hw_model_close(model.context);
    return 0;
}
