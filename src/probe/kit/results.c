/* How probes put their results, and the reasons for having none, on a device. */
#include "probe/kit/session.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

void session_put_number(struct session *session, const char *key, uint64_t value)
{
    node_put_value(session->device, key_about(key), "%" PRIu64, value);
}

void session_put_stat(struct session *session, const char *key, int64_t value)
{
    if (value == STAT_UNKNOWN)
        node_put_unknown(session->device, key_about(key), FACT_UNSUPPORTED,
                         "the compiler does not say");
    else
        session_put_number(session, key, (uint64_t)value);
}

void session_put_real(struct session *session, const char *key, double value)
{
    /* Further digits would be noise. */
    char digits[32];
    snprintf(digits, sizeof digits, "%.3g", value);
    node_put_value(session->device, key_about(key), value < 100 ? "%g" : "%.0f",
                   strtod(digits, NULL));
}

struct missing {
    struct node *device;
    const char *probe, *prefix;
    enum fact_status status;
    struct text reason;
    bool overwrite;
};

static void mark_missing(const struct key_info *key, void *context)
{
    const struct missing *missing = context;
    if (key->source && str_starts(key->about.key, missing->prefix) &&
        (!missing->probe || str_equal(key->source, missing->probe)) &&
        (missing->overwrite || !fact_known(node_get(missing->device, key->about.key))))
        node_put_unknown(missing->device, &key->about, missing->status, "%s", missing->reason.data);
}

void session_put_missing(struct session *session, const char *probe, const char *prefix,
                         enum fact_status status, const char *format, ...)
{
    struct missing missing = {session->device, probe, prefix, status, {0}, false};
    TEXT_ADD_ARGUMENTS(&missing.reason, format);
    key_visit_own(mark_missing, &missing);
    text_free(&missing.reason);
}

void session_put_inapplicable(struct session *session, const char *prefix, enum ability ability,
                              const char *what)
{
    struct text only = {0};
    unsigned able = 0;
    FOR_EACH_API (api)
        able |= api->abilities & ability ? api_bit(api) : 0;
    api_add_only(&only, able);
    session_put_missing(session, NULL, prefix, FACT_UNSUPPORTED, "%s%s", only.data, what);
    text_free(&only);
}

void session_reset(struct session *session, const char *probe)
{
    struct missing missing = {session->device, probe, "", FACT_SKIPPED, {0}, true};
    text_add(&missing.reason, "not measured");
    key_visit_own(mark_missing, &missing);
    text_free(&missing.reason);
}

void session_put_failure(struct session *session, const char *probe, const char *prefix,
                         enum compute_status failure)
{
    enum fact_status status = failure == COMPUTE_CRASH     ? FACT_CRASHED
                              : failure == COMPUTE_TIMEOUT ? FACT_TIMEOUT
                              : failure == COMPUTE_BUDGET  ? FACT_SKIPPED
                                                           : FACT_ERROR;
    session_put_missing(session, probe, prefix, status, "%s: %s", compute_status_names[failure],
                        session->compute->error);
}
