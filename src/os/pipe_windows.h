/* The parent's end of a pipe, which never blocks. */
#pragma once

#include "os/windows.h"

struct pipe;
/* Gives the child's end too, which may be inherited. NULL on failure. */
struct pipe *pipe_open(HANDLE *childs_end);
/* It is set when there is something to drain. */
HANDLE pipe_event(const struct pipe *pipe);
/* Reads what there is, but a bounded amount. False at its end. */
bool pipe_drain(struct pipe *pipe, struct text *into);
bool pipe_send(struct pipe *pipe, const void *bytes, size_t length, double deadline);
void pipe_close(struct pipe *pipe);
