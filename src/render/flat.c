#include "render/render.h"

#include <string.h>

void render_flat_matching(const struct node *report, const char *word, struct text *out)
{
    FOR_EACH_NODE (node, report) {
        for (size_t i = 0; i < node->fact_count; i++) {
            const struct fact *fact = node->facts[i];
            if (strcasestr(fact->about.key, word))
                text_addf(out, fact_known(fact) ? "%s\t%s\t%s\n" : "%s\t%s\tunknown (%s)\n",
                          node->id, fact->about.key, fact->text);
        }
        for (size_t i = 0; !*word && i < node->finding_count; i++)
            text_addf(out, "%s\tfinding.%s\t%s\n", node->id, node->findings[i].code,
                      node->findings[i].message);
    }
}

void render_flat(const struct node *report, struct text *out)
{
    render_flat_matching(report, "", out);
}
