/* The host's side of local.kernel and private.kernel: which elements they visit, and what they
 * must then have summed. */
#pragma once

#include "probe/kit/limit.h"

/* Runs the limit's kernel over `size` elements, with that many work-items. */
enum compute_status array_trial(struct session *session, const struct limit *limit, uint32_t size,
                                uint32_t group, enum extra_argument extra);
