/* Messages between the parent and a worker. Both ends are the same program, so numbers travel as
 * they lie in memory; but a driver may have scribbled on the worker, so nothing is trusted.
 *
 *     message = u32 length, u8 type, field...       field = u32 length, bytes, NUL */
#pragma once

#include "model/fact.h"

enum {
    WIRE_MAX_FIELDS = 12,
    WIRE_MAX_PAYLOAD = 20 << 20,
    WIRE_MAX_MESSAGE = WIRE_MAX_PAYLOAD + 4096
};

enum wire_type {
    WIRE_ENTER = 'N',
    WIRE_STEP = 'S',
    WIRE_FACT = 'F',
    WIRE_FINDING = 'G',
    WIRE_DONE = 'D',
    WIRE_FAULT = 'X',
    WIRE_REQUEST = 'Q',
    WIRE_REPLY = 'R',
};

struct wire_field {
    const void *bytes;
    size_t length;
};
#define WIRE_OBJECT(object) ((struct wire_field){&(object), sizeof(object)})
struct wire_field wire_string(const char *string);

/* Its fields point into the buffer that it was read from, and each ends in a NUL. */
struct wire_message {
    enum wire_type type;
    struct wire_field fields[WIRE_MAX_FIELDS];
    size_t count;
};

#define WIRE_ADD(out, type, ...)                            \
    wire_add(out, type, (struct wire_field[]){__VA_ARGS__}, \
             sizeof((struct wire_field[]){__VA_ARGS__}) / sizeof(struct wire_field))
void wire_add(struct text *out, enum wire_type type, const struct wire_field *fields, size_t count);
void wire_add_fact(struct text *out, const struct fact *fact);

enum wire_result { WIRE_COMPLETE, WIRE_PARTIAL, WIRE_GARBLED };
/* Reads the message at `*offset`, and moves past it if it is complete. */
enum wire_result wire_read(const struct text *in, size_t *offset, struct wire_message *message);
/* Copies a field out, if it is there and has exactly that size. */
bool wire_get(const struct wire_message *message, size_t index, void *object, size_t size);
/* "" for a field that is not there. */
const char *wire_get_string(const struct wire_message *message, size_t index);
/* The fact's strings point into the message. */
bool wire_get_fact(const struct wire_message *message, struct fact *fact);
/* In a worker: waits for the parent's next message, which is good until the next call. False when
 * there will be none. */
bool wire_await(struct wire_message *message);
/* In a worker: sends the messages, and empties the text. Ends the worker if the parent is gone. */
void wire_flush(struct text *out);
