#include "analyse/anonymize.h"

#include "base/mem.h"
#include "model/keys.h"

#include <ctype.h>
#include <string.h>

enum { MOST_NAMES = 64 }; /* of each kind, so that time stays linear in a made-up report */

struct secrets {
    struct strings hosts, users;
    const char *home; /* may be NULL */
};

/* An x stands for a hexadecimal digit. */
static const char *const shapes[][2] = {
    {"xxxxxxxx-xxxx-xxxx-xxxx-xxxxxxxxxxxx", ANONYMOUS_UUID},
    {"xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx", ANONYMOUS_UUID},
    {"xxxxxxxx:xx:xx.x", ANONYMOUS_ADDRESS},
    {"xxxx:xx:xx.x", ANONYMOUS_ADDRESS},
    {"xxxx_xx_xx_x", ANONYMOUS_ADDRESS},
    {"xxxx:xx:xx", ANONYMOUS_ADDRESS},
    {"xx:xx.x", ANONYMOUS_ADDRESS},
};

static bool is_word_part(char c)
{
    return isalnum((unsigned char)c) || (unsigned char)c >= 0x80;
}

/* Each of these gives the length of what it matches at `at`, or 0. */
static size_t match_shape(const char *at, const char *shape)
{
    size_t length = 0;
    while (shape[length] && (shape[length] == 'x' ? isxdigit((unsigned char)at[length])
                                                  : at[length] == shape[length]))
        length++;
    return shape[length] || is_word_part(at[length]) ? 0 : length;
}

static size_t match_word(const char *at, const char *word)
{
    return word && str_starts(at, word) && !is_word_part(at[strlen(word)]) ? strlen(word) : 0;
}

static size_t match_any(const char *at, const struct strings *words)
{
    size_t longest = 0;
    for (size_t i = 0; i < words->count; i++)
        longest = MAX(longest, match_word(at, words->items[i]));
    return longest;
}

/* `user` gets the place where the name begins. */
static size_t match_home(const char *at, const char **user)
{
    static const char *const parents[] = {"/home/", "/Users/", "/users/", "\\Users\\"};
    for (size_t i = 0; i < COUNT_OF(parents); i++) {
        if (!str_starts(at, parents[i]))
            continue;
        *user = at + strlen(parents[i]);
        size_t length = strcspn(*user, "/\\ :;,\"')");
        return length ? strlen(parents[i]) + length : 0;
    }
    return 0;
}

static size_t match_secret(const char *at, bool begins_word, bool with_names,
                           const struct secrets *secrets, const char **stand_in)
{
    size_t length = MAX(match_home(at, &(const char *){NULL}), match_word(at, secrets->home));
    *stand_in = "~";
    if (length || !begins_word || (length = match_word(at, "/root")))
        return length;
    for (size_t i = 0; i < COUNT_OF(shapes); i++) {
        *stand_in = shapes[i][1];
        if ((length = match_shape(at, shapes[i][0])))
            return length;
    }
    size_t host = match_any(at, &secrets->hosts), user = match_any(at, &secrets->users);
    *stand_in = host > user ? "HOST" : "USER";
    return with_names ? MAX(host, user) : 0;
}

/* The caller frees the result. */
static char *scrub(const char *text, bool with_names, const struct secrets *secrets)
{
    struct text out = {0};
    for (const char *at = text, *stand_in; *at;) {
        size_t length =
            match_secret(at, at == text || !is_word_part(at[-1]), with_names, secrets, &stand_in);
        text_add_bytes(&out, length ? stand_in : at, length ? strlen(stand_in) : 1);
        at += MAX(length, 1);
    }
    return text_take(&out);
}

/* A host called "haswell" or a user called "nvidia" must not cost the hardware its name. */
static bool may_name_people(const struct fact *fact)
{
    const char *key = fact->about.key;
    return !fact_known(fact) || strchr(fact->text, '/') || fact->about.origin >= FACT_COMPILER ||
           str_starts(key, "host.env.") || str_equal(key, "host.kernel");
}

/* A selection stays, less its addresses: `diff` needs it to tell a lost GPU from one left out. */
static bool identifies(const struct fact *fact)
{
    const char *key = fact->about.key;
    return fact_known(fact) && !str_equal(key, "physical") && !str_equal(key, "report.selection") &&
           ((fact->about.marks & FACT_IDENTIFIES) || strcasestr(key, "serial_n") ||
            strcasestr(key, "serialN"));
}

static void scrub_node(struct node *node, const struct secrets *secrets)
{
    for (size_t i = 0; i < node->fact_count; i++) {
        struct fact fact = *node->facts[i];
        if (identifies(&fact)) {
            node_put_unknown(node, &fact.about, FACT_SKIPPED, "removed by --anonymize");
        } else if (!fact_known(&fact) || fact.about.type == FACT_STRING ||
                   fact.about.type == FACT_NAMES) {
            char *text = scrub(fact.text, may_name_people(&fact), secrets);
            fact.text = text;
            node_put(node, &fact);
            free(text);
        }
    }
    for (size_t i = 0; i < node->finding_count; i++) {
        char *message = scrub(node->findings[i].message, true, secrets);
        free(node->findings[i].message);
        node->findings[i].message = message;
    }
}

static void add_name(struct strings *names, const char *name, size_t length)
{
    char *copy = str_format("%.*s", (int)MIN(length, 255), name);
    if (*copy && names->count < MOST_NAMES && !str_equal(copy, "root") &&
        match_any(copy, names) < strlen(copy))
        strings_add(names, copy);
    free(copy);
}

static void add_host(struct secrets *secrets, const char *name)
{
    add_name(&secrets->hosts, name, strlen(name));
    add_name(&secrets->hosts, name, strcspn(name, "."));
}

static void add_users_in(struct secrets *secrets, const char *text)
{
    for (const char *at = text, *user; (at = strpbrk(at, "/\\")); at++) {
        size_t length = match_home(at, &user);
        if (length)
            add_name(&secrets->users, user, (size_t)(at + length - user));
    }
}

void anonymize(struct node *report, const struct whereabouts *here)
{
    struct secrets secrets = {.home = here->home && strlen(here->home) > 1 ? here->home : NULL};
    add_host(&secrets, node_text(report, "host.name", ""));
    add_host(&secrets, here->host ? here->host : "");
    if (here->user)
        add_name(&secrets.users, here->user, strlen(here->user));
    FOR_EACH_NODE (node, report) {
        for (size_t i = 0; i < node->fact_count; i++)
            add_users_in(&secrets, node->facts[i]->text);
        for (size_t i = 0; i < node->finding_count; i++)
            add_users_in(&secrets, node->findings[i].message);
    }
    FOR_EACH_NODE (node, report)
        scrub_node(node, &secrets);
    node_put_value(report, key_about("report.anonymized"), "true");
    strings_free(&secrets.hosts);
    strings_free(&secrets.users);
}
